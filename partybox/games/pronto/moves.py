"""What the table can do. The dealer puts the theme into a Reveal or SkipCard before it applies."""

from partybox.games.pronto.state import Theme
from partybox.games.pronto.track import Space
from partybox.games.table import Case


class Reveal(Case):
    theme: Theme | None = None


class TurnTimer(Case):
    pass


class StepTo(Case):
    space: Space


class StepBack(Case):
    pass


class SkipLetter(Case):
    pass


class CancelSkip(Case):
    pass


class SkipCard(Case):
    theme: Theme | None = None


class Help(Case):
    member: int


class Stop(Case):
    pass


class HandOver(Case):
    pass


Joker = SkipLetter | CancelSkip | SkipCard | Help
Move = Reveal | TurnTimer | StepTo | StepBack | Joker | Stop | HandOver
