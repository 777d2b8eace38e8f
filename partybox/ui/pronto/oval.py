"""The shapes of the oval. Runners go anticlockwise from the middle of the lower straight."""

import math
from functools import cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QTransform

from partybox.games.pronto.board import ROWS_AT, Place
from partybox.games.pronto.track import BARS_AFTER, LANES, ROWS, Space, on_board
from partybox.ui.game.board import arrow_tile

CENTRE = QPointF(800, 556)
STRAIGHT = 6 * 112
INFIELD = 164
LANE = 56
OUTSIDE = INFIELD + len(LANES) * LANE
RIM = OUTSIDE + 15
KNOB = 72  # From a join to the middle of its knob.
LINE_ROOM = 16  # On either side of the starting line, and of a bar.
_BAR_ROOM = 13
_POINT = 9


def point(rows: float, radius: float) -> QPointF:
    """Return the point so many rows on from the starting line, and so far out from the spine."""
    half, rows = STRAIGHT / 2, (rows + 3) % ROWS
    turn, rows = (-1, rows - 13) if rows >= 13 else (1, rows)
    if rows <= 6:
        offset = QPointF(STRAIGHT * rows / 6 - half, radius)
    else:
        angle = math.pi * (rows - 6) / 7
        offset = QPointF(half + radius * math.sin(angle), radius * math.cos(angle))
    return CENTRE + offset * turn


def knob(side: int) -> QPointF:
    """Return the centre of the middle piece's left knob for -1, or of its right one for 1."""
    return CENTRE + QPointF(side * (STRAIGHT / 2 + KNOB), 0)


def _in_space(space: Space, along: float, across: float) -> QPointF:
    row, lane = on_board(space)
    radius = INFIELD + (lane - 0.5 + across / 2) * LANE
    length = STRAIGHT / 6 if row in ROWS_AT[Place.MIDDLE] else math.pi * radius / 7
    start, end = row - 1 + _room_after(row - 1) / length, row - _room_after(row) / length
    return point(start + (end - start) * along, radius)


def _room_after(row: int) -> float:
    return LINE_ROOM if row in (0, ROWS) else _BAR_ROOM if row in BARS_AFTER else 0


def centre(space: Space) -> QPointF:
    return _in_space(space, 0.54, 0)


@cache
def width_for_letters(space: Space) -> float:
    """Return how wide a space's letters may be.

    Letters stay upright, so at the tip of a bend they have only the lane's width.
    """
    along = _in_space(space, 1, 0) - _in_space(space, 0, 0)
    length = math.hypot(along.x(), along.y())
    level, steep = abs(along.x()) / length, abs(along.y()) / length
    return min((length - 24) / max(level, 0.01), (LANE - 6) / max(steep, 0.01), 88)


@cache
def outline(space: Space) -> QPainterPath:
    """Return a space's outline, pointed like an arrow except where it meets a bar or the line."""
    length = _in_space(space, 1, 0) - _in_space(space, 0, 0)
    pointed = _POINT / math.hypot(length.x(), length.y())
    notch = 0 if _room_after(space.row - 1) else pointed
    tip = 0 if _room_after(space.row) else pointed
    # Every corner costs time when a key lights the space, and six lines look round at 4K.
    return arrow_tile(lambda along, across: _in_space(space, along, across), notch, tip, lines=6)


@cache
def row_outline(row: int) -> QPainterPath:
    whole = Space(row, 1)
    return arrow_tile(lambda along, across: _in_space(whole, along, 3 + 4 * across), 0, 0)


def foot(space: Space, seat: int, seats: int) -> QPointF:
    """Return where a pawn stands. The starting line holds everyone, side by side."""
    if space.row:
        return centre(space) + QPointF(0, 26)
    return point(0, INFIELD + 50 + (len(LANES) * LANE - 52) * seat / max(1, seats - 1))


@cache
def piece(place: Place) -> QPainterPath:
    """Return a piece's outline.

    The middle piece has a knob on either side, and each edge piece a socket.
    """
    half = STRAIGHT / 2
    knob = QPainterPath(QPointF(-1, -46))
    knob.cubicTo(4, -26, 18, -28, 28, -42)
    knob.cubicTo(58, -84, 130, -60, 130, 0)
    knob.cubicTo(130, 60, 58, 84, 28, 42)
    knob.cubicTo(18, 28, 4, 26, -1, 46)
    knob.translate(half, 0)
    turn = QTransform().rotate(180)
    shape = QPainterPath()
    if place == Place.MIDDLE:
        shape.addRect(QRectF(-half, -RIM, STRAIGHT, 2 * RIM))
        shape = shape.united(knob).united(turn.map(knob))
    else:
        shape.moveTo(half, RIM)
        shape.arcTo(QRectF(half - RIM, -RIM, 2 * RIM, 2 * RIM), -90, 180)
        shape.closeSubpath()
        shape = shape.subtracted(knob)
    return (turn.map(shape) if place == Place.LEFT else shape).translated(CENTRE)
