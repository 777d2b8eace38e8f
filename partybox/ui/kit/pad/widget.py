"""The sketch pad: shows a sheet, and draws on it with mouse, pen or finger. Internal."""

import math
from collections import deque

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QCursor,
    QEnterEvent,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPointingDevice,
    QRegion,
    QResizeEvent,
    QTabletEvent,
    QTouchEvent,
    QTransform,
)
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from partybox.drawing import HEIGHT, PEN_SIZES, WIDTH, Point, Sheet, point_width
from partybox.language import tr
from partybox.ui.kit.pad.canvas import Canvas
from partybox.ui.kit.pad.ink import DIVIDER_RECT, INK, PAPER, paint_divider
from partybox.ui.kit.pad.input import PadInput
from partybox.ui.kit.pad.pace import Pace
from partybox.ui.kit.paint import art

_CORNER_RADIUS = 24
_PEN_SIZE = PEN_SIZES[1]


class SketchPad(QWidget):
    """Shows a sheet to draw on, which fills the widget.

    All ink comes from the sheet's signals, whoever drew it.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._sheet: Sheet | None = None
        self._input: PadInput | None = None
        self._canvas: Canvas | None = None
        self._pace = Pace(self)
        self._pace.refilled.connect(self._catch_up)
        self._divided = False
        self._erasing = False
        self._cursor_key: tuple[int, bool, float] | None = None
        self._to_widget = QTransform()
        self._corners = QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setMouseTracking(True)
        self.setTabletTracking(True)
        self.setAccessibleName(tr("Sketch pad"))

    def set_sheet(self, sheet: Sheet | None) -> None:
        """Show another sheet. A tool that is held down stops drawing until it is lifted."""
        if sheet is not self._sheet:
            old_input = self._input
            if self._sheet:
                self._sheet.inked.disconnect(self._show_point)
                self._sheet.changed.disconnect(self._show_change)
            self._sheet, self._input = sheet, None
            self._keep(None)
            self._divided = sheet is not None and sheet.drawing.divided
            if sheet:
                self._input = PadInput(self, sheet)
                sheet.inked.connect(self._show_point)
                sheet.changed.connect(self._show_change)
            self.update()
            if old_input:
                old_input.let_go()
        self._update_cursor()

    @property
    def is_behind(self) -> bool:
        """Say whether heavy ink is still being painted."""
        return bool(self._canvas and self._canvas.work)

    @property
    def erasing(self) -> bool:
        return self._erasing

    @erasing.setter
    def erasing(self, erasing: bool) -> None:
        self._erasing = erasing
        self._update_cursor()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._input:
            self._input.mouse_press(event, _PEN_SIZE, self._erasing)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._input:
            self._input.mouse_move(event)
        if not event.buttons():
            self._update_cursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._input:
            self._input.mouse_release(event)

    def tabletEvent(self, event: QTabletEvent) -> None:
        event.accept()  # or Qt would send it again as a mouse event
        if self._input:
            self._input.tablet(event, _PEN_SIZE, self._erasing)
        if not event.buttons():
            self._update_cursor(event.pointerType() == QPointingDevice.PointerType.Eraser)

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QTouchEvent):
            return super().event(event)
        event.accept()
        if self._input:
            self._input.touch(event, _PEN_SIZE, self._erasing)
        return True

    def enterEvent(self, event: QEnterEvent) -> None:
        self._update_cursor()

    def hideEvent(self, event: QHideEvent) -> None:
        self._keep(None)
        if self._input:
            self._input.let_go()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._to_widget = QTransform.fromScale(self.width() / WIDTH, self.height() / HEIGHT)
        self._corners = QRegion()
        for x in (0, WIDTH - _CORNER_RADIUS):
            for y in (0, HEIGHT - _CORNER_RADIUS):
                self._corners += self._widget_rect(QRectF(x, y, _CORNER_RADIUS, _CORNER_RADIUS))
        self._update_cursor()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        canvas = self._canvas_of_size(QSizeF(self.size()) * ratio)
        dirty = event.rect()
        with QPainter(self) as painter:
            if ratio != 1:
                _work_in_device_pixels(painter, ratio)
            canvas.paint(painter)
            if self._divided and dirty.intersects(self._widget_rect(DIVIDER_RECT)):
                paint_divider(painter)
            if self._corners.intersects(dirty):
                _paint_corners(painter, self._window_on_sheet())

    def _window_on_sheet(self) -> QRectF:
        window = self.window()
        box = QRectF(self.mapFrom(window, QPointF()), QSizeF(window.size()))
        return self._to_widget.inverted()[0].mapRect(box)

    def _canvas_of_size(self, size: QSizeF) -> Canvas:
        if self._canvas and self._canvas.size == size:
            return self._canvas
        canvas = Canvas(size, self._canvas)
        strokes = self._sheet.drawing.visible_strokes() if self._sheet else []
        canvas.show(strokes, self._sheet.stroke_in_progress if self._sheet else None)
        assert canvas.work
        if self.isVisible():
            self._keep(canvas)
            self._pace.run(canvas.work)
            canvas.take_changes()
        else:
            deque(canvas.work, maxlen=0)  # For a picture of the hidden pad, which cannot wait.
        return canvas

    def _keep(self, canvas: Canvas | None) -> None:
        if self._canvas:
            self._canvas.close()
        self._canvas = canvas

    def _catch_up(self) -> None:
        if canvas := self._canvas:
            if canvas.work:
                self._pace.run(canvas.work)
            if not (changed := canvas.take_changes()).isEmpty():
                self.update(self._widget_rect(changed))

    def _show_point(self, point: Point, erasing: bool) -> None:
        if self._canvas and isValid(self):  # a sheet may outlive its pad
            self.update(self._widget_rect(self._canvas.add_point(point, erasing)))

    def _show_change(self) -> None:
        if not (self._sheet and self._input and isValid(self)):
            return
        self._input.sheet_changed()
        drawing = self._sheet.drawing
        if drawing.divided != self._divided:
            self._divided = drawing.divided
            self.update(self._widget_rect(DIVIDER_RECT))
        if self._canvas:
            self._canvas.show(drawing.visible_strokes(), self._sheet.stroke_in_progress)
            self._catch_up()

    def _widget_rect(self, sheet_rect: QRectF) -> QRect:
        return self._to_widget.mapRect(sheet_rect).toAlignedRect().adjusted(-1, -1, 1, 1)

    def _update_cursor(self, eraser_end: bool = False) -> None:
        key = None
        if self._sheet and self._sheet.is_open():
            erasing = self._erasing or eraser_end
            width = point_width(_PEN_SIZE, erasing)
            key = (round(width * self.width() / WIDTH), erasing, self.devicePixelRatioF())
        if key == self._cursor_key:
            return
        self._cursor_key = key
        if key:
            self.setCursor(_brush_cursor(*key))
        else:
            self.unsetCursor()


def _work_in_device_pixels(painter: QPainter, ratio: float) -> None:
    # At a scale such as 1.5 the widget may start between two pixels, which would blur the image.
    origin = painter.deviceTransform()
    painter.scale(1 / ratio, 1 / ratio)
    painter.translate(
        math.floor(origin.dx() + 0.5) - origin.dx(), math.floor(origin.dy() + 0.5) - origin.dy()
    )


def _paint_corners(painter: QPainter, window: QRectF) -> None:
    """Painting the backdrop here keeps the pad opaque, so ink never repaints its parent."""
    sheet = QRectF(0, 0, WIDTH, HEIGHT)
    outside = QPainterPath()
    outside.addRect(
        sheet.adjusted(-_CORNER_RADIUS, -_CORNER_RADIUS, _CORNER_RADIUS, _CORNER_RADIUS)
    )
    outside.addRoundedRect(sheet, _CORNER_RADIUS, _CORNER_RADIUS)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.fillPath(outside, art.sky(window))


def _brush_cursor(diameter: int, erasing: bool, ratio: float) -> QCursor:
    """A dot of the pen's size or a ring of the eraser's, with a rim that shows on ink."""
    radius = max(diameter, 5) / 2
    middle = math.ceil(radius) + 3
    picture = QPixmap(math.ceil(2 * middle * ratio), math.ceil(2 * middle * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(PAPER, 3))
        painter.drawEllipse(QPointF(middle, middle), radius, radius)
        painter.setPen(QPen(INK, 2))
        if not erasing:
            painter.setBrush(INK)
        painter.drawEllipse(QPointF(middle, middle), radius - 1, radius - 1)
    return QCursor(picture, middle, middle)
