"""Screens are laid out on a 1920 by 1080 stage, which is scaled to fit the window."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import ParamSpec, TypeVar, cast

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QPaintDevice,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QShowEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from partybox.ui.kit.keyboard.command import Command
from partybox.ui.kit.layout.layouts import Box as Box
from partybox.ui.kit.layout.layouts import Group, Part, boxes_in, is_hidden, widgets_in
from partybox.ui.kit.paint import art, theme

W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound="Layer")
A = TypeVar("A", bound=Part)
P = ParamSpec("P")

BODY = (60, 156, 1800, 810)  # Between a screen's title and its bar.
_DIRECT = Qt.FindChildOption.FindDirectChildrenOnly


def stage_transform(window: QWidget) -> QTransform:
    """Return the transform from stage units to the window's.

    It keeps inside the margin for a TV that crops.
    """
    room = 1 - 2 * (window.property("margin_percent") or 0) / 100
    unit = room * min(window.width() / theme.STAGE_WIDTH, window.height() / theme.STAGE_HEIGHT)
    left = (window.width() - theme.STAGE_WIDTH * unit) / 2
    top = (window.height() - theme.STAGE_HEIGHT * unit) / 2
    return QTransform(unit, 0, 0, unit, round(left), round(top))


def unit_of(widget: QWidget) -> float:
    """Return the size of one stage unit on screen."""
    return stage_transform(widget.window()).m11()


def place_of(widget: QWidget) -> QRectF:
    """Return where on the stage the widget has been placed or arranged."""
    return cast(QRectF, widget.property("stage_box"))


def box_of(widget: QWidget) -> QRectF:
    """Return the widget's own rectangle in stage units."""
    return QRectF(QPointF(), place_of(widget).size())


def in_units(widget: QWidget, position: QPointF) -> QPointF:
    return position / unit_of(widget)


@contextmanager
def painting(widget: QWidget, device: QPaintDevice | None = None) -> Iterator[QPainter]:
    """Provide a painter for a placed widget, or for a picture of it, in stage units."""
    with QPainter(widget if device is None else device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        box = box_of(widget)
        painter.scale(widget.width() / box.width(), widget.height() / box.height())
        yield painter


class PaintCache:
    """Keeps a widget's picture, which is painted again only when its state or its size changes.

    At 4K Qt draws large letters as outlines, which costs far more than copying them.
    """

    def __init__(self) -> None:
        self.kept = 1  # How many pictures to keep; more if a few states take turns.
        self.drop()

    def drop(self) -> None:
        """Forget the pictures, which only take up memory while the widget is hidden."""
        self._pictures: list[tuple[object, QPixmap]] = []

    def of(self, widget: QWidget, state: object, paint: Callable[[QPainter], object]) -> QPixmap:
        """Return the widget's picture, painted anew only if need be.

        `state` is everything that `paint` depends on.
        """
        ratio = widget.devicePixelRatio()
        wanted = (state, widget.size(), ratio)
        for painted, picture in self._pictures:
            if painted == wanted:
                return picture
        size = widget.size() * ratio
        oldest = self._pictures.pop()[1] if len(self._pictures) >= self.kept else QPixmap()
        # Fresh memory takes longer to clear than most pictures take to paint.
        picture = oldest if oldest.size() == size else QPixmap(size)
        picture.setDevicePixelRatio(ratio)
        picture.fill(Qt.GlobalColor.transparent)
        with painting(widget, picture) as painter:
            paint(painter)
        self._pictures.insert(0, (wanted, picture))
        return picture

    def show(self, widget: QWidget, state: object, paint: Callable[[QPainter], object]) -> None:
        picture = self.of(widget, state, paint)
        with QPainter(widget) as painter:
            painter.drawPixmap(0, 0, picture)


def paint_backdrop(window: QWidget, event: QPaintEvent) -> None:
    with QPainter(window) as painter:
        art.draw_backdrop(painter, QRectF(window.rect()), QRectF(event.rect()))


def release_focus(widget: QWidget) -> None:
    """Take the focus from a widget that is to go, or Qt would pass it on to any other button."""
    focused = widget.window().focusWidget()
    if focused and widget.isAncestorOf(focused):
        widget.window().setFocus()


def show_if(part: Part, shown: bool) -> None:
    """Show or hide a widget or a group. `Layer.rearrange` then makes room, or closes the gap."""
    for widget in widgets_in(part):
        if not shown:
            release_focus(widget)
            widget.hide()
        elif widget.parent():  # Without one it would open as a window.
            widget.show()


def enable_if(widget: QWidget, enabled: bool) -> None:
    """Enable or disable a widget, without handing its focus to another."""
    if not enabled:
        release_focus(widget)
    widget.setEnabled(enabled)


def discard(widget: QWidget) -> None:
    """Hide a widget now, and delete it once its own event has been handled."""
    widget.blockSignals(True)
    show_if(widget, False)
    widget.setObjectName("")
    widget.setProperty("discarded", True)
    widget.deleteLater()


class Layer(QWidget):
    """A transparent sheet the size of the window, whose children have boxes on the stage."""

    whole = False  # Its last build ran to the end.
    filled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._arranged: list[tuple[Part, Box]] = []
        self._unclaimed: set[QWidget] = set()  # During a rebuild: named, and not yet placed again.

    def keep(self, name: str, kind: Callable[P, W], *args: P.args, **options: P.kwargs) -> W:
        """Return the widget of that name, and make it only if there is none yet.

        The name is an id, never a translated text. The caller brings the widget up to date.
        """
        widget = self.findChild(QWidget, name, _DIRECT)
        if widget is None or widget.property("kind") != repr(kind):
            widget = kind(*args, **options)
            widget.setObjectName(name)
            widget.setProperty("kind", repr(kind))
        return cast(W, widget)

    def arrange(self, part: A, box: Box = BODY) -> A:
        """Adopt the widgets of a row or column, and lay them out in that part of the stage."""
        self._arranged.append((part, box))
        self._place_part(part, box)
        return part

    def fill(self, group: Group, *parts: Part | None) -> None:
        """Give an arranged group other parts. Widgets that are among them again stay."""
        before = list(widgets_in(group))
        group.parts = parts
        for widget in set(before) - set(widgets_in(group)):
            discard(widget)
        self.rearrange()
        for widget in widgets_in(group):
            widget.raise_()  # Or a new ground would cover what has stayed.
        self.filled.emit()

    def rearrange(self) -> None:
        """Lay out again, after widgets have been shown or hidden, or a button has other words."""
        for part, box in self._arranged:
            self._place_part(part, box)
        self._order_tab_key()

    def place(self, widget: W, box: Box | QRectF) -> W:
        """Adopt a widget at a fixed box, or move it there. That is for what lies on a board."""
        adopted, hidden = widget.parent() is not self, is_hidden(widget)
        wanted = box if isinstance(box, QRectF) else QRectF(*box)
        if adopted:
            widget.setParent(self)
        if adopted or place_of(widget) != wanted:
            widget.setProperty("stage_box", wanted)
            self._fit(widget)
        if adopted and not hidden:
            widget.show()
        if widget in self._unclaimed:
            self._unclaimed.remove(widget)
            widget.raise_()
        return widget

    def _place_part(self, part: Part, box: Box) -> None:
        boxes = dict(boxes_in(part, box))
        for widget in widgets_in(part):
            self.place(widget, boxes.get(widget, box))

    def add_layer(self, page: L) -> L:
        """Build another layer, or bring a kept one up to date, and spread it behind this one."""
        if page.parent() is not self:
            page.setParent(self)
        page.rebuild()
        return self.spread(page)

    def spread(self, widget: W) -> W:
        """Adopt a widget that fills the window behind the placed ones, such as another page."""
        if widget.parent() is not self:
            widget.setParent(self)
        self._unclaimed.discard(widget)
        self._fit(widget)
        widget.lower()
        widget.show()
        return widget

    def build(self) -> None:
        """Make and arrange the widgets. Later changes update them in place."""

    def rebuild(self) -> None:
        """Build again, for a page whose shape has changed. What `keep` has made stays."""
        self._unclaimed = {widget for widget in self._widgets() if widget.objectName()}
        for widget in set(self._widgets()) - self._unclaimed:
            discard(widget)
        for command in self.findChildren(Command, options=_DIRECT):
            command.setEnabled(False)
            command.deleteLater()
        self._arranged, self.whole = [], False
        self.build()
        self.whole = True
        while self._unclaimed:
            discard(self._unclaimed.pop())
        self._order_tab_key()

    def _order_tab_key(self) -> None:
        widgets = (widget for part, _ in self._arranged for widget in widgets_in(part))
        for first, second in pairwise(widget for widget in widgets if widget.focusPolicy()):
            QWidget.setTabOrder(first, second)

    def lay_out(self) -> None:
        for widget in self._widgets():
            self._fit(widget)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out()

    def showEvent(self, event: QShowEvent) -> None:
        self.lay_out()

    def _widgets(self) -> list[QWidget]:
        children = self.findChildren(QWidget, options=_DIRECT)
        return [w for w in children if not w.isWindow() and not w.property("discarded")]

    def _fit(self, widget: QWidget) -> None:
        box = widget.property("stage_box")
        if box is None:
            widget.setGeometry(self.rect())
        else:
            widget.setGeometry(stage_transform(self.window()).mapRect(box).toRect())
