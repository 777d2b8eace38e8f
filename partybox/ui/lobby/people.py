"""The lobby's first page: a field for names, over the people who have gathered."""

from collections.abc import Callable

from PySide6.QtGui import QKeyEvent

from partybox.language import tr
from partybox.ui.game.setup_tab import SetupTab
from partybox.ui.host.screen import HostScreen
from partybox.ui.kit.controls.button import Button
from partybox.ui.kit.controls.field import Field
from partybox.ui.kit.controls.guard import guard_of
from partybox.ui.kit.keyboard.keys import key_name
from partybox.ui.kit.layout.layouts import row, sized
from partybox.ui.lobby.gathering import NAMES, Gathering
from partybox.ui.system.phone_link import PhoneLink

_LONGEST_ROW = 1000  # Of names, with commas between them.


class PeoplePage(SetupTab):
    """The lobby's page for adding guests.

    The field outlasts the rebuilds below it, so that nobody's arrival disturbs the typing.
    """

    def __init__(self, lobby: HostScreen, link: PhoneLink, invite: Callable[[], object]) -> None:
        super().__init__()
        self._lobby, self._link, self._invite = lobby, link, invite

    def build(self) -> None:
        self._names = _Names(self)
        add = Button.of_icon("plus", tr("Add"), self._add_or_ask)
        self.arrange(row(self._names, sized(add, 74), gap=10), NAMES)
        self._gathering = self.add_layer(
            Gathering(self._lobby, self._link, self._invite, self._names.setFocus)
        )

    def refresh(self) -> None:
        if not self._gathering.is_busy:
            self._gathering.rebuild()

    def typed(self, text: str) -> None:
        """Put text into the field, so that a name can be typed without a click into it."""
        self._names.setFocus()
        self._names.insert(text)

    def finish(self) -> None:
        """Let in the names that are still in the field.

        Raises a Refusal at the first name that cannot come in, which stays in the field.
        """
        names = [name for name in self._names.text().split(",") if name.strip()]
        while names:
            self._lobby.party.guests.add(names.pop(0))
            self._names.setText(",".join(names).strip())

    def add(self) -> None:
        guard_of(self).hold()  # So that one Enter too many does not start the game.
        self._lobby.attempt(self.finish)

    def _add_or_ask(self) -> None:
        self._lobby.attempt(self.finish)
        self._names.setFocus()


class _Names(Field):
    def __init__(self, page: PeoplePage) -> None:
        super().__init__("", tr("Name"), _LONGEST_ROW, 32)
        self._page = page
        self.setPlaceholderText(tr("Type a name, then Enter"))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """While it is empty, Enter belongs to the lobby."""
        key = key_name(event)
        if not self.text().strip() and key == "Enter":
            event.ignore()
        elif key == "Enter":
            self._page.add()
        else:
            super().keyPressEvent(event)
