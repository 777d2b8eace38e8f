"""Every moment, frame by frame, against one full-screen blit; and the rest that follows one."""

import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtTest import QTest

from partybox.ui.game.moments.theatre import Theatre
from partybox.ui.kit.paint.motion import Tween
from tests.benchmark.boards import blits
from tests.benchmark.pad import BareWidget, ms_to_screen, show
from tests.benchmark.pairs import paired
from tests.helpers.room import Room
from tests.tour import moments, pronto_moments

WALKS = (moments.scenes, pronto_moments.scenes)
FRAME_S = 1 / 60
REST_S = 3


class Repaints(QObject):
    def __init__(self, window):
        super().__init__()
        self.count = 0
        window.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.UpdateRequest
        return False


def frames_ms(room, repaints):
    """A frame in which nothing is repainted does not count."""
    theatre, tweens = room.screen.findChild(Theatre), room.screen.findChildren(Tween)

    def frame():
        room.now += FRAME_S
        for tween in tweens:
            tween.frame()

    times_ms = []
    while theatre.scene:
        # The scene's own timer would draw the same frame a second time.
        for timer in theatre.findChildren(QTimer):
            timer.stop()
        before, taken_ms = repaints.count, ms_to_screen(room.window, frame)
        if repaints.count > before:
            times_ms.append(taken_ms)
    return times_ms


def busy_s():
    loop, began_s = QEventLoop(), time.process_time()
    QTimer.singleShot(REST_S * 1000, loop.quit)
    loop.exec()
    return time.process_time() - began_s


def _play_all():
    """Yield each figure's label, its time, its floor and the highest ratio allowed."""
    with tempfile.TemporaryDirectory() as folder:
        room, bare = Room(Path(folder), size=None, fullscreen=True), BareWidget()
        QTest.qWaitForWindowActive(room.window)
        show(bare)
        repaints, height = Repaints(room.window), room.window.height()
        floor = blits(bare)
        for walk in WALKS:
            for name in walk(room):
                slow_ms = quantiles(frames_ms(room, repaints), n=20, method="inclusive")[-1]
                before, floor = floor, blits(bare)
                label = f"Moment {name}, 95th-percentile frame, {height}p, ms"
                yield label, slow_ms, median(before + floor), 2.5
        room.wait(2)
        room.app.back_up_if_due()  # A game's end brings one backup, which is no work of a moment.
        room.app.store.backups.finish()
        yield "Processor time once a moment is over, s", busy_s(), REST_S, 0.01
        bare.close()
        room.close()


def measure(rounds=3):
    samples = {}
    for _ in range(rounds):
        for label, taken, floor, target in _play_all():
            samples.setdefault((label, target), []).append((taken, floor))
    return [(label, *paired(pairs), target) for (label, target), pairs in samples.items()]
