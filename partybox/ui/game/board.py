"""What both boards share: a view whose still parts are one cached picture, spaces and pawns."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import (
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPolygonF,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import (
    QFrame,
    QGraphicsItem,
    QGraphicsRectItem,
    QGraphicsScene,
    QGraphicsView,
    QStyleOptionGraphicsItem,
    QWidget,
)

from partybox.ui.kit.controls.guard import click, settled
from partybox.ui.kit.layout.stage import stage_transform
from partybox.ui.kit.paint import art, theme

_CACHE = QGraphicsItem.CacheMode
_NO_CONTENTS = QGraphicsItem.GraphicsItemFlag.ItemHasNoContents


def arrow_tile(
    point: Callable[[float, float], QPointF], notch: float, tip: float, lines: int = 16
) -> QPainterPath:
    """Return the shape of a space that points the way.

    `point` takes along (0 to 1) and across (-1 to 1). Each side is made of that many `lines`.
    """
    steps = [step / lines for step in range(lines + 1)]
    corners = [
        *(point(along, -1) for along in steps),
        point(1 + tip, 0),
        *(point(along, 1) for along in reversed(steps)),
        point(notch, 0),
    ]
    tile = QPainterPath()
    tile.addPolygon(QPolygonF(corners))
    tile.closeSubpath()
    return tile


def along(stops: Sequence[QPointF], progress: float, height: float) -> tuple[QPointF, float]:
    """Return a hopping pawn's place on the ground, and how far it is above it."""
    hops = len(stops) - 1
    landed = min(int(progress * hops), hops)
    if landed == hops:
        return stops[-1], 0.0
    flown = progress * hops - landed
    foot = stops[landed] + (stops[landed + 1] - stops[landed]) * flown
    return foot, height * math.sin(math.pi * flown)


class Item(QGraphicsRectItem):
    """A part of a board. It holds no game state: only how to look, and whom to tell of a click.

    It is a rectangle, so that Qt need not ask Python for every part's bounds in every frame.
    """

    def __init__(self, outline: QPainterPath, bleed: float = 12) -> None:
        super().__init__(art.inset(outline.boundingRect(), -bleed))
        self.setPen(art.NO_PEN)
        self.outline = outline
        self.on_click: Callable[[], object] | None = None

    def shape(self) -> QPainterPath:
        return self.outline

    def set_live(self, live: bool) -> None:
        """Let the part paint itself, or put it to rest.

        A part at rest is in the board's cached picture, and costs nothing to repaint.
        """
        # Qt ignores the update of an item that has no contents by the time of the next paint.
        self._repaint_here()
        self.setFlag(_NO_CONTENTS, not live)
        self.setCacheMode(_CACHE.DeviceCoordinateCache if live else _CACHE.NoCache)
        self.update()

    def move_to(self, place: QPointF) -> None:
        if place != self.pos():
            self._repaint_here()
            self.setPos(place)

    def scale_to(self, scale: float) -> None:
        if scale != self.scale():
            self._repaint_here()
            self.setScale(scale)

    def turn_to(self, degrees: float) -> None:
        if degrees != self.rotation():
            self._repaint_here()
            self.setRotation(degrees)

    def transform_to(self, transform: QTransform) -> None:
        self._repaint_here()
        self.setTransform(transform)

    def _repaint_here(self) -> None:
        """Qt forgets what an item covered if a paint comes before it has dealt with a change."""
        # Not the scene's update: that paints before Qt has noted where moved items used to be.
        here = self.mapRectToScene(self.boundingRect() | self.childrenBoundingRect())
        for view in self.scene().views() if self.scene() else ():
            view.viewport().update(view.mapFromScene(here).boundingRect())

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        self.draw(painter)

    def draw(self, painter: QPainter) -> None:
        raise NotImplementedError


class Figure(Item):
    """An item that `paint` draws, and that is cached until it is told to update."""

    def __init__(self, box: QRectF, paint: Callable[[QPainter], object]) -> None:
        outline = QPainterPath()
        outline.addRect(box)
        super().__init__(outline, bleed=8)
        self._paint = paint
        self.setCacheMode(_CACHE.DeviceCoordinateCache)

    def draw(self, painter: QPainter) -> None:
        self._paint(painter)


class Pawn(Figure):
    """A pawn on a board. Its position is its foot."""

    def __init__(self, colour: int, height: float) -> None:
        def paint(painter: QPainter) -> None:
            shadow = art.around(QPointF(4, -height * 0.05), height * 0.8, height * 0.22)
            art.fill_round(painter, shadow, height, theme.SHADOW)
            art.draw_pawn(painter, QPointF(), height, colour)

        super().__init__(QRectF(-height * 0.42, -height, height * 0.88, height * 1.06), paint)

    def stand(self, foot: QPointF, lift: float = 0) -> None:
        self.move_to(foot - QPointF(0, lift))
        self.setZValue(1000 + foot.y() + 10 * lift)

    def hop(self, stops: Sequence[QPointF], progress: float, height: float) -> None:
        """Stand part of the way along `stops`."""
        self.stand(*along(stops, progress, height))


class BoardView(QGraphicsView):
    """Shows a board, and fills the window. Scene coordinates are stage units."""

    def __init__(self) -> None:
        super().__init__()
        # To wrap a viewport that Qt has made, PySide would build every widget class.
        self.setViewport(QWidget())
        self.board = QGraphicsScene(self)
        self.board.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self.board)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paint_still(self, painter: QPainter) -> None:
        """Paint everything that changes rarely. Call `redraw_still` when it does."""
        raise NotImplementedError

    def redraw_still(self) -> None:
        self.resetCachedContent()
        self.viewport().update()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        painter.save()
        painter.resetTransform()
        art.draw_backdrop(painter, QRectF(self.rect()), QRectF(self.rect()))
        painter.restore()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.paint_still(painter)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        # Not Qt's own handler, which would throw the cached picture away at every verdict.
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (act := self._click_at(event)):
            click(self, event, act)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if settled(self):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        self.viewport().setCursor(
            shapes.PointingHandCursor if self._click_at(event) else shapes.ArrowCursor
        )

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _click_at(self, event: QMouseEvent) -> Callable[[], object] | None:
        under = self.items(event.position().toPoint())
        return next((i.on_click for i in under if isinstance(i, Item) and i.on_click), None)

    def _fit(self) -> None:
        stage = stage_transform(self.window())
        visible = stage.inverted()[0].mapRect(QRectF(self.rect()))
        if visible != self.sceneRect():
            self.resetTransform()
            self.scale(stage.m11(), stage.m11())
            self.setSceneRect(visible)
            self.redraw_still()
