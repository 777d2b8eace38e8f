"""Gives a turn's controls their commands and buttons, which rest when their meaning changes."""

from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from partybox.ui.game.crowd import Crowd, paint_crowd
from partybox.ui.kit.controls.button import Button
from partybox.ui.kit.controls.guard import Spot, guard_of
from partybox.ui.kit.controls.label import Label
from partybox.ui.kit.keyboard.command import Command
from partybox.ui.kit.layout.stage import Box, PaintCache, box_of, painting, show_if
from partybox.ui.kit.paint import art, theme
from partybox.ui.kit.paint.text import elided
from partybox.ui.kit.screens.screen import Screen


class Control(NamedTuple):
    """Describes a command of the turn and its button. Without a box it has no button."""

    key: str
    text: str
    act: Callable[[], object]
    colour: QColor = theme.QUIET
    icon: str = ""
    pawn: int | None = None
    box: Box | None = None
    size: int = 32
    urgent: bool = False
    release: Callable[[], object] | None = None  # Set on a control that is held, not clicked.
    on_board: bool = False  # The board shows it, so its button shows nothing but the focus.
    meaning: Hashable = None  # When it changes, the spot rests. None for what is harmless.
    crowd: Crowd | None = None  # Portraits beside its words.
    is_main_answer: bool = False  # It answers the question that fills the screen.
    name: Hashable = None  # Tells it from the others, if it has no key.
    detail: str = ""  # What a screen reader adds to its text.
    also: Sequence[str] = ()  # Further keys.
    looks: int = 1  # How many it has in turn. A picture of each is kept.


class _ControlButton(Button):
    """It stands on a board, so it is repainted whenever the board is."""

    def __init__(self, control: Control) -> None:
        super().__init__("", control.act, key=control.key, also=control.also)
        self.control = control
        self._cache = PaintCache()
        self.pressed.connect(self._pressed)
        self.released.connect(self._released)

    def show_control(self, control: Control) -> None:
        before, self.control = self._look(), control
        self.colour, self.symbol, self.pawn = control.colour, control.icon, control.pawn
        self.text_size, self._cache.kept = control.size, control.looks
        self.setAccessibleDescription(control.detail)
        # What is held on the board follows the mouse itself.
        passes_mouse = control.on_board and control.release is not None
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, passes_mouse)
        if control.text != self.caption or self._look() != before:
            self.set_caption(control.text)

    def parts_that_fit(self, face: QRectF) -> tuple[bool, bool, str]:
        """A pawn keeps its name, even if that costs the key's cap or the name's end."""
        parts = super().parts_that_fit(face)
        if self.pawn is None or (parts[2] and self.fits(face, *parts)):
            return parts
        if self.fits(face, False, True, self.caption):
            return False, True, self.caption
        return False, True, elided(self.caption, self.room_for_words(face, False, True))

    def paint_face(self, painter: QPainter, face: QRectF, ink: QColor) -> None:
        if crowd := self.control.crowd:
            # A narrow button has them under its words.
            if face.width() > 4 * face.height():
                row = face.adjusted(face.width() * 0.6, 8, -16, -8)
                face = QRectF(face.topLeft(), row.bottomLeft() + QPointF(0, 8))
            else:
                row = face.adjusted(16, face.height() * 0.57, -16, -5)
                face = QRectF(face.topLeft() + QPointF(0, 8), QPointF(face.right(), row.top()))
            paint_crowd(painter, row, *crowd)
        super().paint_face(painter, face, ink)

    def hideEvent(self, event: QHideEvent) -> None:
        self._cache.drop()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.control.on_board:
            if self.hasFocus():
                with painting(self) as painter:
                    for line in (art.pen(theme.INK, 18), art.pen(theme.CREAM, 9)):
                        art.outline(painter, art.inset(box_of(self), 9), 22, line)
            return
        state = (self.isDown(), self.underMouse(), self.hasFocus(), self.shows_cap())
        picture = self._cache.of(self, (self._look(), state), self.paint_button)
        with QPainter(self) as painter:
            painter.setOpacity(theme.RESTING_OPACITY if self.resting else 1)
            painter.drawPixmap(0, 0, picture)

    def _look(self) -> object:
        c = self.control
        return c.text, c.icon, c.colour, c.pawn, c.size, c.crowd, c.on_board

    def _clicked(self) -> None:
        if not self.control.release:
            self.command.trigger()

    def _pressed(self) -> None:
        if self.control.release:
            self.command.trigger()

    def _released(self) -> None:
        if self.control.release:
            self.control.release()


class ControlScreen(Screen):
    """Keeps one command and button for each key, so that a held one survives a refresh."""

    is_menu = False

    def __init__(self) -> None:
        super().__init__()
        self.controls: Sequence[Control] = ()
        self._declared: dict[Command | None, Control] = {}
        self._gone: dict[Box | None, Hashable] = {}  # What each spot meant before.

    def build(self) -> None:
        self._buttons: dict[Hashable, _ControlButton] = {}
        self._without_button: dict[str, Command] = {}
        self.headline = self.place(Label("", 60, heavy=True), (60, 22, 1376, 78))

    def show_controls(self, controls: Sequence[Control]) -> None:
        self._rest_what_changed(controls)
        self.controls, before = controls, self._declared
        self._declared = {self._declare(c): c for c in controls if c.key or c.box}
        for command in self._without_button.values():
            command.setEnabled(command in self._declared)
        for kept in self._buttons.values():
            was, now = before.get(kept.command), self._declared.get(kept.command)
            # A press that began on another meaning must not end on this one.
            if not (was and now and was.meaning == now.meaning):
                kept.setDown(False)
            show_if(kept, now is not None)
        # Raising repaints, and in Pronto this runs between a key and its letters.
        buttons = [button for control in controls if (button := self.button_of(control))]
        stacked = [w for w in self.children() if isinstance(w, QWidget) and not w.isHidden()]
        if stacked[-len(buttons) :] != buttons:
            for button in buttons:
                button.raise_()
        self.show_rests()

    def control(self, key: str) -> Control | None:
        return next((control for control in self.controls if key and control.key == key), None)

    def control_under(self, key: str) -> Control | None:
        """Return the control whose command that key triggers now."""
        return self._declared.get(self.command_for(key))

    def focused_control(self) -> Control | None:
        button = self.focused_button()
        return self._declared.get(button.command) if button else None

    def button_of(self, control: Control) -> Button | None:
        return self._buttons.get(control.key or control.name) if control.box else None

    def _rest_what_changed(self, controls: Sequence[Control]) -> None:
        """There is one mouse. So after its own click, nobody is aiming at any other spot."""
        guard, kept = guard_of(self), {(control.box, control.meaning) for control in controls}
        gone = {
            c.box: c.meaning for c in self.controls if c.meaning and (c.box, c.meaning) not in kept
        }
        for box, meaning in kept:
            if box and meaning and self._gone.get(box) == meaning:  # It is back as it was.
                guard.wake(Spot(self.window(), QRectF(*box)))
        self._gone |= gone
        spots = [Spot(self.window(), QRectF(*box)) for box in gone if box]
        if guard.clicked:
            spots = [spot for spot in spots if spot.box.intersects(guard.clicked.box)]
        if self.isVisible():
            guard.rest(spots)

    def _declare(self, control: Control) -> Command:
        """Return the control's command, up to date. It is its button's own, if it has a button."""
        key, name = control.key, control.key or control.name
        if control.box:
            if name not in self._buttons:
                self._buttons[name] = _ControlButton(control)
            self._buttons[name].show_control(control)
            command = self.place(self._buttons[name], control.box).command
        else:
            if key not in self._without_button:
                self._without_button[key] = Command(self, "", control.act, key, *control.also)
            command = self._without_button[key]
            command.setText(control.text)
        command.act, command.urgent = control.act, control.urgent
        return command
