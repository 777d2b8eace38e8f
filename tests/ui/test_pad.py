"""What the pad shows."""

import itertools
import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
import shiboken6
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QImage, QPainter, QRegion
from PySide6.QtSvg import QSvgGenerator, QSvgRenderer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from partybox.drawing import HEIGHT, PEN_SIZES, WIDTH, Sheet
from partybox.ui.kit.pad.ink import INK, PAPER, paint_drawing
from partybox.ui.kit.pad.widget import SketchPad
from partybox.ui.kit.screens import places

LEFT = Qt.MouseButton.LeftButton


def new_sheet():
    return Sheet(itertools.count().__next__)


@pytest.fixture
def sheet():
    return new_sheet()


@pytest.fixture
def pad(qtbot, sheet):
    pad = SketchPad()
    qtbot.addWidget(pad)
    pad.resize(WIDTH // 2, HEIGHT // 2)
    pad.set_sheet(sheet)
    with qtbot.waitExposed(pad):
        pad.show()
    return pad


def on_screen(widget):
    """What the window really shows: unlike `grab`, this repaints nothing that is not due."""
    QApplication.processEvents()
    picture = widget.screen().grabWindow(widget.window().winId()).toImage()
    return picture.convertToFormat(QImage.Format.Format_RGB32)


def redrawn(pad, sheet):
    fresh = SketchPad()
    fresh.resize(pad.size())
    fresh.set_sheet(sheet)
    picture = fresh.grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    fresh.set_sheet(None)
    return picture


def colour(picture, x, y):
    return picture.pixelColor(int(x * picture.width() / WIDTH), int(y * picture.height() / HEIGHT))


def draw(sheet, places, width=12, erasing=False):
    sheet.begin(*places[0], width, erasing)
    for place in places[1:]:
        sheet.extend(*place, width)
    sheet.end()


def painted(paint):
    picture = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    picture.fill(Qt.GlobalColor.red)
    with QPainter(picture) as painter:
        paint(painter)
    return picture


def test_ink_reaches_the_tip_at_once(pad, sheet):
    sheet.begin(100, 100, 8, False)
    for place in [(100, 100), (300, 120), (303, 122), (320, 400), (40, 410), (700, 800)]:
        sheet.extend(*place, 8)
        assert colour(on_screen(pad), *place) == INK


@pytest.mark.parametrize("seed", range(4))
def test_after_any_edits_the_screen_equals_a_full_redraw(pad, sheet, seed):
    rng = random.Random(seed)
    edits = [sheet.undo, sheet.undo, sheet.redo, sheet.clear, sheet.divide, sheet.cancel, sheet.end]
    for _ in range(25):
        x, y = rng.choice([(20, 20), (800, 450), (760, 400)])
        size, stride = rng.choice(PEN_SIZES), rng.choice([3, 12, 90])
        erasing = rng.random() < 0.25
        sheet.begin(x, y, size, erasing)
        for _ in range(rng.randrange(40)):
            x, y = x + rng.uniform(-stride, stride), y + rng.uniform(-stride, stride)
            sheet.extend(x, y, size * rng.uniform(0.5, 1.5) * (3 if erasing else 1))
            QApplication.processEvents()
        for edit in rng.choices(edits, k=rng.randrange(3)):
            edit()
        assert on_screen(pad) == redrawn(pad, sheet)


def test_a_pen_event_and_an_undo_repaint_only_their_own_patch(pad, sheet):
    class Watcher(QObject):
        area = QRegion()

        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Paint:
                self.area = self.area.united(event.region())
            return False

    draw(sheet, [(100, 100), (1500, 800)])
    on_screen(pad)
    watcher = Watcher()
    pad.installEventFilter(watcher)
    draw(sheet, [(780, 440), (800, 450), (820, 440)])
    sheet.undo()
    on_screen(pad)
    assert 0 < watcher.area.boundingRect().width() < 50


def test_the_eraser_removes_ink_but_not_the_dividing_line(pad, sheet):
    sheet.divide()
    divided = on_screen(pad)
    assert colour(divided, WIDTH / 2, HEIGHT / 2) != PAPER
    draw(sheet, [(600, 450), (1000, 450)])
    assert on_screen(pad) != divided
    draw(sheet, [(600, 450), (1000, 450)], width=60, erasing=True)
    assert on_screen(pad) == divided


def test_a_resize_or_hiding_loses_nothing(pad, sheet):
    draw(sheet, [(100, 100), (900, 300), (200, 700)])
    before, size = on_screen(pad), pad.size()
    pad.resize(160, 90)
    on_screen(pad)
    pad.hide()
    pad.resize(size)
    pad.show()
    QTest.qWaitForWindowExposed(pad)
    assert on_screen(pad) == before


def test_a_sheet_outlives_its_pad(qtbot, sheet):
    pad = SketchPad()
    pad.set_sheet(sheet)
    with qtbot.waitExposed(pad):
        pad.show()
    shiboken6.delete(pad)
    draw(sheet, [(100, 100), (200, 200)])
    assert len(sheet.drawing.marks) == 1


def test_the_cursor_has_the_size_of_the_brush(pad):
    widths = []
    for pad.erasing in (False, True):
        widths.append(pad.cursor().pixmap().width())
    assert widths[0] < widths[1]
    pad.set_sheet(Sheet(lambda: 0, is_open=lambda: False))
    assert pad.cursor().shape() == Qt.CursorShape.ArrowCursor


@pytest.mark.parametrize("seed", range(5))
def test_a_shaky_stroke_has_no_holes(qapp, sheet, seed):
    rng = random.Random(seed)
    places = [(800.0, 450.0)]
    for _ in range(150):
        x, y = places[-1]
        places.append((x + rng.randint(-14, 14), y + rng.randint(-14, 14)))
    places += reversed(places[-5:-1])  # doubling back exactly is the sharpest turn of all
    draw(sheet, places, width=60)
    picture = painted(lambda painter: paint_drawing(painter, sheet.drawing))
    for (x, y), dx, dy in itertools.product(places, (-5, 0, 5), (-5, 0, 5)):
        assert colour(picture, x + dx, y + dy) == INK


def test_a_quick_circle_of_few_points_is_round(qapp, sheet):
    turn = complex(-1) ** (1 / 8)
    rim = [800 + 450j + 150 * turn**n for n in range(18)]
    draw(sheet, [(place.real, place.imag) for place in rim], width=4)
    picture = painted(lambda painter: paint_drawing(painter, sheet.drawing))
    for n in range(4, 60):
        place = 800 + 450j + 147.1 * turn ** (n / 4)
        assert colour(picture, place.real, place.imag) == INK


def test_a_replay_stops_where_the_pen_was(qapp, sheet):
    draw(sheet, [(100, 100), (200, 100), (300, 100)])
    picture = painted(lambda painter: paint_drawing(painter, sheet.drawing, until_s=2))
    assert (colour(picture, 200, 100), colour(picture, 250, 100)) == (INK, PAPER)


def test_a_drawing_survives_as_svg(qapp, sheet, tmp_path):
    draw(sheet, [(100, 100), (500, 100), (300, 100)])
    draw(sheet, [(200, 100)], width=40, erasing=True)
    svg = QSvgGenerator()
    svg.setFileName(str(tmp_path / "sheet.svg"))
    svg.setViewBox(QRect(0, 0, WIDTH, HEIGHT))
    with QPainter(svg) as painter:
        paint_drawing(painter, sheet.drawing)
    picture = painted(QSvgRenderer(svg.fileName()).render)
    assert [colour(picture, x, 100) for x in (120, 200, 400, 600)] == [INK, PAPER, INK, PAPER]


def report_ink_offsets():
    """Tap a pad that starts on an odd pixel, and print how far off the dot is, in device pixels."""
    window, sheet = QWidget(), new_sheet()
    window.resize(700, 400)
    pad = SketchPad(window)
    pad.set_sheet(sheet)
    window.show()
    QTest.qWaitForWindowExposed(window)
    ratio, offsets = window.devicePixelRatioF(), []
    for width, height in [(400, 225), (661, 371)]:
        pad.setGeometry(11, 7, width, height)
        tap = QPoint(width - 33, height - 41)
        on_screen(window)
        QTest.mouseClick(window.windowHandle(), LEFT, pos=tap)
        picture, x, y = on_screen(window), tap.x() * ratio, tap.y() * ratio
        near = itertools.product(range(int(x) - 15, int(x) + 15), range(int(y) - 15, int(y) + 15))
        ink = [complex(*pixel) for pixel in near if picture.pixelColor(*pixel).lightness() < 140]
        offsets.append(abs(sum(ink) / len(ink) + 0.5 + 0.5j - complex(x, y)))
    print(json.dumps({"ratio": ratio, "offsets": offsets}))


@pytest.mark.parametrize("scale", [1, 1.5, 2])
def test_ink_is_within_a_pixel_of_the_pen_at_any_scale_and_after_a_resize(scale):
    # Qt reads the scale once, at start-up.
    code = "from tests.ui.test_pad import *; app = QApplication(); report_ink_offsets()"
    output = subprocess.check_output(
        [sys.executable, "-c", code],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"QT_SCALE_FACTOR": str(scale), "QT_QPA_PLATFORM": "offscreen"},
    )
    report = json.loads(output)
    assert report["ratio"] == scale
    assert max(report["offsets"]) < 1


def scribble(sheet, rng, strokes, points=200):
    for _ in range(strokes):
        x, y = rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT)
        places = [(x := x + rng.uniform(-9, 9), y := y + rng.uniform(-9, 9)) for _ in range(points)]
        draw(sheet, places, erasing=rng.random() < 0.2)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_heavy_ink_fills_in_later_whatever_happens_meanwhile(pad, sheet, qtbot, seed):
    rng = random.Random(seed)
    scribble(sheet, rng, 30)
    on_screen(pad)
    sheet.clear()
    sheet.undo()
    assert pad.is_behind
    draw(sheet, [(20, 20), (1580, 880)])
    assert colour(on_screen(pad), 800, 450) == INK
    edits = [sheet.undo, sheet.undo, sheet.redo, sheet.cancel, lambda: scribble(sheet, rng, 1)]
    edits += [lambda: pad.resize(pad.width() - 16, pad.height() - 9)]
    for edit in rng.choices(edits, k=8):
        edit()
        sheet.begin(5, 5, 12, False)
        for step in range(40):
            sheet.extend(5 + 30 * step, 5 + step % 2 * 50, 12)
        QApplication.processEvents()
    qtbot.waitUntil(lambda: not pad.is_behind, timeout=60_000)
    assert on_screen(pad) == redrawn(pad, sheet)


def test_a_resized_pad_shows_its_heavy_ink_at_once(pad, sheet):
    scribble(sheet, random.Random(0), 40)
    draw(sheet, [(20, 20), (1580, 880)], width=40)
    on_screen(pad)
    pad.resize(pad.size() * 0.9)
    assert colour(on_screen(pad), 800, 450) == INK
    assert pad.is_behind


def test_the_pads_corners_have_the_colour_of_the_backdrop_beside_them(room):
    room.go(places.SKETCH)
    room.wait()
    pad, picture = room.screen.findChild(SketchPad), room.picture()
    for corner, out in ((pad.rect().topLeft(), -1), (pad.rect().bottomRight(), 1)):
        at = pad.mapTo(room.window, corner)
        inside, beside = (picture.pixelColor(at.x() + step, at.y()) for step in (0, out))
        assert abs(inside.blue() - beside.blue()) <= 1
