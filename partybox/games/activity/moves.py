"""What the table can do. The dealer puts the card into a Draw or Replace before it is applied."""

from partybox.games.activity.cards import Card, Colour
from partybox.games.activity.state import Verdict
from partybox.games.table import Case


class Draw(Case, frozen=True):
    value: int
    card: Card | None = None


class Replace(Case, frozen=True):
    card: Card | None = None


class Pick(Case, frozen=True):
    colour: Colour


class Start(Case, frozen=True):
    pass


class SkipLeadIn(Case, frozen=True):
    pass


class Stop(Case, frozen=True):
    pass


class Advance(Case, frozen=True):
    pass


Move = Draw | Replace | Pick | Start | SkipLeadIn | Stop | Verdict | Advance
