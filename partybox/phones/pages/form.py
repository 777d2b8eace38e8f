"""What one phone's page lets it do, outside the game's own offers. It can do nothing else."""

from collections.abc import Callable, Hashable
from functools import partial

from partybox.drawing import Sheet
from partybox.language import tr
from partybox.phones.pages.page import Button, Field, Page
from partybox.phones.pages.tickets import new_ticket

Subpage = Callable[[], Page | None]  # None once it has nothing to show any more.


class Form:
    def __init__(self) -> None:
        self.subpage: Subpage | None = None  # What the guest has opened over their usual page.
        self.sheet: Sheet | None = None  # What they draw on there.
        self.seat: object = None  # For whom it was opened.
        self.sent = 0  # Counts the texts that were taken from a field that stays.
        self.calls = 0
        self.way_back = ""  # The ticket of the page's Back.
        self._call: Hashable = None
        self.taps: dict[str, Callable[[], object]] = {}
        self.texts: dict[str, Callable[[str], object]] = {}
        self._tickets: dict[Hashable, str] = {}
        self._earlier: dict[Hashable, str] = {}

    def begin(self) -> None:
        """Begin a page. What was on the last one too keeps its ticket."""
        self._earlier, self._tickets, self.taps, self.texts = self._tickets, {}, {}, {}
        self.way_back = ""

    def follow(self, call: Hashable) -> None:
        """Close what the guest has opened once something new is asked of them."""
        if call and call != self._call:
            self.interrupt()
        self._call = call

    def interrupt(self) -> None:
        if self.subpage:
            self.open(None)
            self.calls += 1

    def ticket(self, *subject: Hashable) -> str:
        return self._tickets.setdefault(subject, self._earlier.get(subject) or new_ticket())

    def button(
        self,
        text: str,
        act: Callable[[], object],
        look: str = "quiet",
        icon: str = "",
        *,
        detail: str = "",
        pawn: int | None = None,
        about: Hashable = None,
    ) -> Button:
        """Return a button that calls `act`.

        `about` tells it from a later button that reads the same.
        """
        self.taps[ticket := self.ticket(text, detail, about)] = act
        return Button(text, ticket, look, icon, detail, pawn)

    def field(
        self,
        label: str,
        send: str,
        act: Callable[[str], object],
        about: Hashable = None,
        text: str = "",
    ) -> Field:
        """Return a text field that hands its text to `act`. A new `about` empties it."""
        self.texts[ticket := self.ticket(label, about)] = act
        return Field(ticket, label, send, text)

    def opens(self, text: str, subpage: Subpage, icon: str = "", look: str = "quiet") -> Button:
        return self.button(text, partial(self.open, subpage), look, icon)

    def closes(self, deed: Callable[..., object]) -> Callable[..., None]:
        """Wrap a deed so that it closes the subpage, unless it is refused."""

        def act(*typed: str) -> None:
            deed(*typed)
            self.open(None)

        return act

    def back(
        self, act: Callable[[], object] | None = None, about: Hashable = None
    ) -> tuple[Button]:
        """Return the page's Back button. Without `act`, it closes the subpage."""
        button = self.button(tr("Back"), act or partial(self.open, None), icon="left", about=about)
        self.way_back = button.ticket
        return (button,)

    def open(self, subpage: Subpage | None) -> None:
        self.subpage, self.sheet = subpage, None
