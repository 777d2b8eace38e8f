"""What the table can do. The dealer puts the card into a Draw or Replace before it is applied."""

from partybox.games.activity.cards import Card, Colour
from partybox.games.activity.state import Verdict
from partybox.games.table import Case


class Draw(Case):
    value: int
    card: Card | None = None


class Replace(Case):
    card: Card | None = None


class Pick(Case):
    colour: Colour


class Start(Case):
    pass


class SkipLeadIn(Case):
    pass


class Stop(Case):
    pass


class Advance(Case):
    pass


Move = Draw | Replace | Pick | Start | SkipLeadIn | Stop | Verdict | Advance
