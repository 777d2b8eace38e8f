"""A finished drawing as a small picture, which fills in over a few turns if its ink is heavy."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from partybox.drawing import HEIGHT, WIDTH, Drawing
from partybox.ui.kit.pad.ink import PAPER, paint_divider, rough_steps
from partybox.ui.kit.pad.pace import END_OF_TURN, LIGHT_POINTS, Pace, Work

_POINTS_SKETCHED_A_POINT = 5  # This many in plain lines take as long as shaping one.


class Thumbnail:
    """A small picture of a drawing, made in steps. Paint it again whenever `pace` is refilled."""

    def __init__(self, pace: Pace, load: Callable[[], Drawing]) -> None:
        self._pace, self._load = pace, load
        self._image = QImage()
        self._work: Work | None = None

    def go_on(self) -> bool:
        """Add as much ink as the pace allows, and return whether there is any to show."""
        if not (self._work and self._pace.has_time):
            return False
        if self._pace.run(self._work):
            self._work = None
        return True

    def paint(self, painter: QPainter, box: QRectF) -> None:
        size = painter.deviceTransform().mapRect(box).size().toSize()
        if size.isEmpty():
            return
        if self._image.size() != size:
            self._image = QImage(size, QImage.Format.Format_RGB32)
            self._work = _draw(self._image, self._load)
            self._image.fill(PAPER)
        self.go_on()
        painter.drawImage(box, self._image)


def _draw(image: QImage, load: Callable[[], Drawing]) -> Work:
    def painting() -> QPainter:
        painter = QPainter(image)
        painter.scale(image.width() / WIDTH, image.height() / HEIGHT)
        return painter

    drawing = load()
    yield END_OF_TURN if drawing.point_count > _POINTS_SKETCHED_A_POINT * LIGHT_POINTS else 0
    for points, paint in rough_steps(drawing):
        with painting() as painter:
            paint(painter)
        yield points / _POINTS_SKETCHED_A_POINT
    if drawing.divided:
        with painting() as painter:
            paint_divider(painter)
