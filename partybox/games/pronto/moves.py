"""What the table can do. The dealer puts the theme into a Reveal or SkipCard before it applies."""

from partybox.games.pronto.state import Theme
from partybox.games.pronto.track import Space
from partybox.games.table import Case


class Reveal(Case, frozen=True):
    theme: Theme | None = None


class TurnTimer(Case, frozen=True):
    pass


class StepTo(Case, frozen=True):
    space: Space


class StepBack(Case, frozen=True):
    pass


class SkipLetter(Case, frozen=True):
    pass


class CancelSkip(Case, frozen=True):
    pass


class SkipCard(Case, frozen=True):
    theme: Theme | None = None


class Help(Case, frozen=True):
    member: int


class CancelHelp(Help, frozen=True):
    """Takes that member's help back before the word is given."""


class Stop(Case, frozen=True):
    pass


class HandOver(Case, frozen=True):
    pass


Joker = SkipLetter | CancelSkip | SkipCard | Help | CancelHelp
Move = Reveal | TurnTimer | StepTo | StepBack | Joker | Stop | HandOver
