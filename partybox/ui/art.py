"""Vector art that many screens paint: slabs, icons, pawns and the backdrop."""

import json
from functools import cache, lru_cache
from random import Random

from PySide6.QtCore import QByteArray, QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QGradient,
    QImage,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QRadialGradient,
)
from PySide6.QtSvg import QSvgRenderer

from partybox.assets import asset
from partybox.ui import theme

NO_PEN = Qt.PenStyle.NoPen
# Each pawn colour has its own mark, so that colour is never the only signal.
MARKS = ("star", "moon", "triangle", "diamond", "heart", "ring")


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
    painter.setBrush(QBrush(fill))
    painter.drawRoundedRect(box, radius, radius)


def outline(painter: QPainter, box: QRectF, radius: float, line: QPen) -> None:
    painter.setPen(line)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)


def slab(painter: QPainter, box: QRectF, radius: float, colour: QColor, depth: float = 6) -> QRectF:
    """A piece of thick card that fills `box`, edge included. Returns its face."""
    face = box.adjusted(0, 0, 0, -depth)
    fill_round(painter, box, radius, colour.darker(150))
    fill_round(painter, face, radius, colour)
    return face


def draw_icon(painter: QPainter, box: QRectF, name: str, colour: QColor) -> None:
    _icon(name, colour.name()).render(painter, around(box.center(), min(box.width(), box.height())))


@cache
def _icons() -> dict[str, str]:
    return dict(json.loads(asset("art", "icons.json").read_bytes()))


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
    body = QPainterPath(QPointF(-10, -64))
    body.cubicTo(-12, -42, -30, -30, -32, -12)
    body.cubicTo(-32, 1, 32, 1, 32, -12)
    body.cubicTo(30, -30, 12, -42, 10, -64)
    body.closeSubpath()
    head = QPainterPath()
    head.addEllipse(QPointF(0, -76), 20, 20)
    return body.united(head)


def draw_pawn(painter: QPainter, foot: QPointF, height: float, colour: int) -> None:
    tint = theme.PAWNS[colour]
    painter.save()
    painter.translate(foot)
    painter.scale(height / 100, height / 100)
    shape = _pawn_shape()
    painter.strokePath(shape, pen(theme.INK, 10))
    painter.strokePath(shape, pen(theme.CREAM, 6))
    light = gradient(QPointF(-30, 0), QPointF(34, 0), tint.lighter(122), tint, tint.darker(135))
    painter.fillPath(shape, light)
    fill_round(painter, QRectF(-12, -89, 11, 9), 5, QColor(255, 255, 255, 170))
    draw_icon(painter, QRectF(-14, -38, 28, 28), MARKS[colour], theme.legible_on(tint))
    painter.restore()


@lru_cache(maxsize=2)
def backdrop(width: int, height: int, ratio: float) -> QImage:
    """The night sky behind every screen, with a little confetti. The size is in pixels."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    # A gradient is slow to fill and has no detail to lose, so it is made small and stretched.
    small = QImage(width // 8 + 1, height // 8 + 1, QImage.Format.Format_RGB32)
    glow = QRadialGradient(small.width() / 2, small.height() * 0.4, small.width() * 0.65)
    glow.setColorAt(0, theme.DUSK)
    glow.setColorAt(1, theme.NIGHT)
    with QPainter(small) as painter:
        painter.fillRect(small.rect(), glow)
    with QPainter(image) as painter:
        painter.drawImage(image.rect(), small)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        random, unit = Random(4), height / theme.STAGE_HEIGHT
        for colour in [*theme.SPACES.values()] * 12:
            at = QPointF(random.uniform(0, width), random.uniform(0, height))
            painter.setPen(pen(faded(colour, 15), random.uniform(7, 13) * unit))
            painter.drawLine(
                at, at + QPointF(random.uniform(-20, 20), random.uniform(-20, 20)) * unit
            )
    image.setDevicePixelRatio(ratio)
    return image
