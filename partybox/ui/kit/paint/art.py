"""Vector art that many screens paint: slabs, icons, pawns and the backdrop."""

import math
from functools import cache

import msgspec
from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QGradient,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
)
from PySide6.QtSvg import QSvgRenderer

from partybox.assets import asset
from partybox.games.teams import HARE
from partybox.ui.kit.paint import hare, theme

NO_PEN = Qt.PenStyle.NoPen
# Each pawn colour has its own mark, so that colour is never the only signal.
MARKS = ("star", "moon", "triangle", "diamond", "heart", "ring", "hare")


def pen(colour: QColor, width: float) -> QPen:
    line = Qt.PenStyle.SolidLine
    return QPen(colour, width, line, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: QColor, alpha: int) -> QColor:
    return QColor(colour.red(), colour.green(), colour.blue(), alpha)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def inset(box: QRectF, x: float, y: float | None = None) -> QRectF:
    y = x if y is None else y
    return box.adjusted(x, y, -x, -y)


def gradient(start: QPointF, end: QPointF, *colours: QColor) -> QLinearGradient:
    blend = QLinearGradient(start, end)
    for index, colour in enumerate(colours):
        blend.setColorAt(index / (len(colours) - 1), colour)
    return blend


def fill_round(painter: QPainter, box: QRectF, radius: float, fill: QColor | QGradient) -> None:
    painter.setPen(NO_PEN)
    painter.setBrush(fill)
    painter.drawRoundedRect(box, radius, radius)


def outline(painter: QPainter, box: QRectF, radius: float, line: QPen) -> None:
    painter.setPen(line)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def slab(painter: QPainter, box: QRectF, radius: float, colour: QColor, depth: float = 6) -> QRectF:
    """Paint a piece of thick card that fills `box`, edge included, and return its face."""
    face = box.adjusted(0, 0, 0, -depth)
    fill_round(painter, box, radius, colour.darker(150))
    fill_round(painter, face, radius, colour)
    return face


def draw_icon(painter: QPainter, box: QRectF, name: str, colour: QColor) -> None:
    _icon(name, colour.name()).render(painter, around(box.center(), min(box.width(), box.height())))


@cache
def _icons() -> dict[str, str]:
    return msgspec.json.decode(asset("art", "icons.json").read_bytes(), type=dict[str, str])


@cache
def _icon(name: str, colour: str) -> QSvgRenderer:
    svg = (
        f'<svg viewBox="0 0 100 100"><g fill="none" stroke="currentColor" stroke-width="9" '
        f'stroke-linecap="round" stroke-linejoin="round">{_icons()[name]}</g></svg>'
    )
    return QSvgRenderer(QByteArray(svg.replace("currentColor", colour).encode()))


@cache
def _pawn_shape() -> QPainterPath:
    """A hundred units tall, standing on the origin."""
    shape = QPainterPath(QPointF(-11, -59))
    shape.cubicTo(-14, -42, -30, -30, -32, -12)
    shape.cubicTo(-32, 1, 32, 1, 32, -12)
    shape.cubicTo(30, -30, 14, -42, 11, -59)
    shape.arcTo(QRectF(-20, -96, 40, 40), -57, 294)
    shape.closeSubpath()
    return shape


def draw_pawn(painter: QPainter, foot: QPointF, height: float, colour: int) -> None:
    tint = theme.PAWNS[colour]
    painter.save()
    painter.translate(foot)
    painter.scale(height / 100, height / 100)
    if colour == HARE.colour:
        hare.pawn().render(painter, QRectF(-42, -102, 84, 108))
        painter.restore()
        return
    shape = _pawn_shape()
    painter.strokePath(shape, pen(theme.INK, 10))
    painter.strokePath(shape, pen(theme.CREAM, 6))
    light = gradient(QPointF(-30, 0), QPointF(34, 0), tint.lighter(122), tint, tint.darker(135))
    painter.fillPath(shape, light)
    fill_round(painter, QRectF(-12, -89, 11, 9), 5, QColor(255, 255, 255, 170))
    draw_icon(painter, QRectF(-18, -43, 36, 36), MARKS[colour], theme.legible_on(tint))
    painter.restore()


def sky(window: QRectF) -> QLinearGradient:
    return gradient(window.topLeft(), window.bottomLeft(), theme.TWILIGHT, theme.DUSK, theme.NIGHT)


def draw_backdrop(painter: QPainter, window: QRectF, exposed: QRectF) -> None:
    """Paint the night sky behind every screen.

    Qt fills an upright gradient as fast as one colour.
    """
    painter.fillRect(exposed, sky(window))
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    unit = window.height() / theme.STAGE_HEIGHT
    near = inset(exposed, -30 * unit)
    for x, y, reach, colour in _confetti():
        at = QPointF(x * window.width(), y * window.height())
        if near.contains(at):
            painter.setPen(pen(colour, 10 * unit))
            painter.drawLine(at, at + reach * unit)


@cache
def _confetti() -> list[tuple[float, float, QPointF, QColor]]:
    """Spread evenly by an irrational stride, each at its own angle."""
    colours = [faded(colour, 16) for colour in theme.SPACES.values()] * 9
    return [
        (n * 0.7549 % 1, n * 0.5698 % 1, QPointF(math.cos(n * n), math.sin(n * n)) * 16, colour)
        for n, colour in enumerate(colours)
    ]
