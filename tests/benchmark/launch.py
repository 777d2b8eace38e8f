"""Whole processes: the time to a painted window, memory in a game, and CPU at rest."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtWidgets import QApplication

from tests.benchmark.pairs import paired
from tests.benchmark.store import fill
from tests.helpers.display import eventually, process

# Starts differ by a tenth, so it takes this many to tell 1.27 from 1.3.
ROUNDS = 121
HISTORY_ROUNDS = 31
REST_S = 5

ONE_WORD = """
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QWidget
class Window(QWidget):
    def paintEvent(self, event):
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, "partybox")
application = QApplication([]); window = Window(); window.showFullScreen(); application.exec()
"""


def partybox(folder, *arguments):
    program = "from partybox.cli import main; main()"
    return (program, *arguments, "--fullscreen", "--seed", "1", "--data-dir", str(folder))


def pixel():
    return QApplication.primaryScreen().grabWindow(0, 960, 700, 1, 1).toImage().pixel(0, 0)


@contextmanager
def started(program):
    """Watched from outside, so that no program carries any code for the measurement."""
    desktop = pixel()
    with process(sys.executable, "-c", *program) as child:
        while pixel() == desktop:
            if child.poll() is not None:
                raise RuntimeError("It never painted")
            time.sleep(0.002)
        yield child
    eventually(lambda: pixel() == desktop)


def launch_ms(program):
    began = time.perf_counter()
    with started(program):
        return (time.perf_counter() - began) * 1000


def launches(program, floor_program, rounds):
    return paired([(launch_ms(program), launch_ms(floor_program)) for _ in range(rounds)])


def at_rest(program, keys=()):
    """Resident megabytes, and CPU seconds over REST_S, once the keys have been pressed."""

    def cpu_s():
        """Not from `stat`, which counts in steps of a fifth of the limit."""
        threads = Path(f"/proc/{child.pid}/task").glob("*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    with started(program) as child:
        for key in keys:
            time.sleep(0.6)
            subprocess.run(["xdotool", "key", key], check=True)
        time.sleep(4)  # A moment is over within three seconds.
        before_s = cpu_s()
        time.sleep(REST_S)
        pages = int(Path(f"/proc/{child.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6, cpu_s() - before_s


def measure():
    # As pip does on install, whatever this environment says about bytecode.
    compileall.compile_dir("partybox", quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        empty, small, large = (Path(scratch, name) for name in ("empty", "small", "large"))
        fill(small, 100, 1_000)
        fill(large, 1_000, 10_000)
        home = launches(partybox(empty), (ONE_WORD,), ROUNDS)
        history = launches(partybox(large), partybox(small), HISTORY_ROUNDS)
        bare_mb, _ = at_rest((ONE_WORD,))
        # A whole drawing turn, so that board, card and pad have all been on screen. It is missed
        # by M, or by 0 in an Open Round.
        turn = ("3", "1", "Return", "Return", "space", "m", "0")
        activity = at_rest(partybox(empty, "activity", "--team=A:a,b", "--team=B:c,d"), turn)
        pronto = at_rest(partybox(empty, "pronto", "--players=a,b"), ("Return", "Return"))
    return [
        ("Launch, against a window that paints one word, ms", *home, 1.3),
        ("Launch with ten times the history, ms", *history, 1.2),
        ("Memory in Activity at 1080p, MB", activity[0], bare_mb, 1.7),
        ("Memory in Pronto at 1080p, MB", pronto[0], bare_mb, 1.7),
        ("CPU at rest in Activity, s", activity[1], REST_S, 0.01),
        ("CPU under Pronto's cover, s", pronto[1], REST_S, 0.01),
    ]
