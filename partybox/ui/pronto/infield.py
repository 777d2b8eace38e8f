"""What the runner reads from the sofa: the letters within reach, and the rows at stake."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from partybox.language import tr
from partybox.match.prompts.prompt import Letter
from partybox.ui.kit.controls.guard import click
from partybox.ui.kit.controls.label import Picture
from partybox.ui.kit.layout.stage import PaintCache, box_of, in_units
from partybox.ui.kit.paint import art, theme
from partybox.ui.kit.paint.text import draw_text, text_width
from partybox.ui.pronto.pieces import draw_letters

_GAP = 10
_AHEAD = 216
_POINT = 24
_BESIDE = 0.72  # The size of a step to the side, against one ahead.


class Reach(QWidget):
    """Shows the letters in reach as the pawn sees them.

    Steps ahead are tall and gold, and steps to the side lower and paler.
    """

    clicked = Signal(int)  # The letter's place, from the left.

    def __init__(self) -> None:
        super().__init__()
        self.setMouseTracking(True)
        self.letters: Sequence[Letter] = ()
        self.marked: int | None = None
        self._cache = PaintCache()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (at := self._under(event)) is not None:
            click(self, event, lambda: self.clicked.emit(at))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click, as the next letters arrive between its two halves."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        beside = self._under(event) is None
        self.setCursor(shapes.ArrowCursor if beside else shapes.PointingHandCursor)

    def _under(self, event: QMouseEvent) -> int | None:
        at, found = in_units(self, event.position()), tiles(self.letters, box_of(self))
        return next((index for index, tile in enumerate(found) if tile.contains(at)), None)

    def show_letters(self, letters: Sequence[Letter], marked: int | None) -> None:
        # With no letters up, a click is for the theme card underneath.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not letters)
        if (letters, marked) != (self.letters, self.marked):
            self._update_tiles()
            self.letters, self.marked = letters, marked
            self.setAccessibleName(", ".join(letter.text for letter in letters))
            self._update_tiles()

    def _update_tiles(self) -> None:
        """Not the whole widget, as the board behind it would be painted again too."""
        for tile in tiles(self.letters, box_of(self)):
            unit = self.width() / box_of(self).width()
            left, width = (tile.left() - 2) * unit, (tile.width() + 4) * unit
            self.update(QRectF(left, 0, width, self.height()).toAlignedRect())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.letters:
            self._cache.show(self, (self.letters, self.marked, tr("sideways")), self._paint_tiles)

    def _paint_tiles(self, painter: QPainter) -> None:
        for index, tile in enumerate(tiles(self.letters, box_of(self))):
            _paint_tile(painter, art.inset(tile, 3), self.letters[index])
            if index == self.marked:
                shape = _tile_shape(art.inset(tile, 7), _POINT)
                painter.strokePath(shape, art.pen(theme.INK, 14))
                painter.strokePath(shape, art.pen(theme.CREAM, 7))
            elif not self.letters[index].rows:
                above = QRectF(tile.left(), 0, tile.width(), tile.top())
                _paint_sideways(painter, above, "right" if index else "left")


def _paint_sideways(painter: QPainter, box: QRectF, side: str) -> None:
    word = tr("sideways")
    if text_width(word, theme.SMALLEST_TEXT) + 4 < box.width():
        draw_text(painter, box.adjusted(0, box.height() - 34, 0, 0), word, theme.SMALLEST_TEXT)
        box = box.adjusted(0, 0, 0, -28)
    art.draw_icon(painter, art.around(box.center(), min(48, box.height())), side, theme.CREAM)


def tiles(letters: Sequence[Letter], box: QRectF) -> list[QRectF]:
    """Return a box for each letter.

    The steps ahead keep to the middle, so that the eye need not hunt for them.
    """
    ahead = [n for n, letter in enumerate(letters) if letter.rows]
    if not ahead:
        return []
    sides = 2 * (len(ahead) < len(letters))
    room = box.width() - _GAP * (len(ahead) + sides - 1)
    width = min(_AHEAD, room / (len(ahead) + sides * _BESIDE))
    x = box.center().x() - (len(ahead) * (width + _GAP) - _GAP) / 2
    x -= ahead[0] * (width * _BESIDE + _GAP)
    found = []
    for letter in letters:
        share = 1 if letter.rows else _BESIDE
        found.append(QRectF(x, box.height() * (1 - share), width * share, box.height() * share))
        x += width * share + _GAP
    return found


def _paint_tile(painter: QPainter, box: QRectF, letter: Letter) -> None:
    colour, point = (theme.GOLD, _POINT) if letter.rows else (theme.CREAM, 0)
    face = box.adjusted(0, 0, 0, -8)
    for shape, fill in ((box, colour.darker(145)), (face, colour)):
        painter.fillPath(_tile_shape(shape, point), fill)
    face.setTop(face.top() + point * 0.7)
    if len(letter.text) == 1:
        size = round(min(face.height() * 1.02, face.width() * 1.15))
        draw_letters(painter, art.inset(face, 8), letter.text, size, theme.INK)
    else:
        # One above the others, so that each is half as tall as the tile.
        half = QRectF(face.left() + 8, face.top() + 8, face.width() - 16, face.height() / 2 - 10)
        size = round(min(half.height() * 1.17, face.width() * 0.7))
        draw_letters(painter, half, letter.text[0], size, theme.INK)
        lower = half.translated(0, half.height() + 4)
        draw_letters(painter, lower, "\N{THIN SPACE}".join(letter.text[1:]), size, theme.INK)
    if letter.rows > 1:
        badge = QRectF(box.right() - 56, box.top(), 56, 40)
        art.fill_round(painter, badge, 20, theme.INK)
        draw_text(painter, badge, f"+{letter.rows}", 30, theme.GOLD, heavy=True)


def _tile_shape(box: QRectF, point: float) -> QPainterPath:
    """Pointed like the spaces of the track, if it leads ahead."""
    round_, left, right, top = 18, box.left(), box.right(), box.top() + point
    shape = QPainterPath(QPointF(box.center().x(), box.top()))
    slope = point * round_ / (box.width() / 2)
    shape.lineTo(right - round_, top - slope)
    shape.quadTo(right, top, right, top + round_)
    shape.lineTo(right, box.bottom() - round_)
    shape.quadTo(right, box.bottom(), right - round_, box.bottom())
    shape.lineTo(left + round_, box.bottom())
    shape.quadTo(left, box.bottom(), left, box.bottom() - round_)
    shape.lineTo(left, top + round_)
    shape.quadTo(left, top, left + round_, top - slope)
    shape.closeSubpath()
    return shape


class Stake(Picture):
    """A medal in a knob of the middle piece."""

    def __init__(self) -> None:
        super().__init__(self._paint_medal, lambda: self._shown)
        self._shown: tuple[int, QColor] = (0, theme.GOLD)

    def show_rows(self, rows: int, colour: QColor) -> None:
        if (rows, colour) != self._shown:
            self._shown = (rows, colour)
            self.setAccessibleName(tr("%n row(s) at stake", "", rows) if rows else "")
            self.update()

    def _paint_medal(self, painter: QPainter, box: QRectF) -> None:
        rows, colour = self._shown
        if not rows:
            return
        art.fill_round(painter, box, box.width() / 2, colour)
        art.fill_round(painter, art.inset(box, 5), box.width() / 2 - 5, theme.INK)
        number, word = (box.center() + QPointF(0, drop) for drop in (-13, 26))
        draw_letters(painter, art.around(number, 82), f"+{rows}", 54, colour)
        unit = tr("row(s)", "under a number, in a small circle", rows)
        draw_letters(painter, art.around(word, 72), unit, 27, theme.CREAM)
