"""Everything that is agreed before a game, and is kept for a rematch."""

from partybox.games.activity import state as activity
from partybox.games.pronto import state as pronto
from partybox.games.pronto.board import Board
from partybox.games.table import Case, Team


class ActivitySetup(Case, frozen=True):
    teams: tuple[Team, ...]
    packs: tuple[str, ...]
    options: activity.Options = activity.Options()


class ProntoSetup(Case, frozen=True):
    teams: tuple[Team, ...]
    packs: tuple[str, ...]
    handicaps: tuple[pronto.Handicap, ...]
    board: Board
    options: pronto.Options = pronto.Options()


Setup = ActivitySetup | ProntoSetup
