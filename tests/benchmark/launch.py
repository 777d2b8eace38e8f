"""Whole processes: the time to a painted window, memory in a game, and CPU at rest."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.benchmark.store import fill
from tests.display import process

ROUNDS = 15
REST_S = 5

# Both programs announce their first paint from inside QApplication.exec.
ANNOUNCE = """
import sys
from PySide6.QtWidgets import QApplication, QWidget
run = QApplication.exec
def announce(*_):
    window = next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    QApplication.processEvents()
    window.screen().grabWindow(window.winId(), 0, 0, 1, 1)
    print(flush=True)
    return run()
QApplication.exec = announce
"""
BARE = ANNOUNCE + "a = QApplication([]); w = QWidget(); w.showFullScreen(); a.exec()"
PARTYBOX = ANNOUNCE + "from partybox.cli import main; main()"


def partybox(folder, *arguments):
    return (PARTYBOX, *arguments, "--fullscreen", "--seed", "1", "--data-dir", str(folder))


def started(program):
    return process(sys.executable, "-c", *program, stdout=subprocess.PIPE)


def launch_ms(program):
    began = time.perf_counter()
    with started(program) as child:
        if not child.stdout.readline():
            raise RuntimeError("It never painted")
        return (time.perf_counter() - began) * 1000


def at_rest(program, keys=()):
    """Resident megabytes, and CPU seconds over REST_S, once the keys have been pressed."""

    def cpu_s():
        fields = Path(f"/proc/{child.pid}/stat").read_text().split()
        return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")

    with started(program) as child:
        child.stdout.readline()
        for key in keys:
            time.sleep(0.6)
            subprocess.run(["xdotool", "key", key], check=True)
        time.sleep(2)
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
        programs = [(BARE,), partybox(empty), partybox(small), partybox(large)]
        rounds = [[launch_ms(program) for program in programs] for _ in range(ROUNDS)]
        bare_ms, home_ms, small_ms, large_ms = map(median, zip(*rounds, strict=True))
        bare_mb, _ = at_rest((BARE,))
        # A whole drawing turn, so that board, card and pad have all been on screen.
        turn = ("3", "1", "Return", "Return", "space", "m")
        activity = at_rest(partybox(empty, "activity", "--team=A:a,b", "--team=B:c,d"), turn)
        pronto = at_rest(partybox(empty, "pronto", "--players=a,b"), ("Return", "Return"))
    return [
        ("Launch to painted home screen, ms", home_ms, bare_ms, 1.5),
        ("Launch with ten times the history, ms", large_ms, small_ms, 1.2),
        ("Memory in Activity at 1080p, MB", activity[0], bare_mb, 2),
        ("Memory in Pronto at 1080p, MB", pronto[0], bare_mb, 2),
        ("CPU at rest in Activity, s", activity[1], REST_S, 0.01),
        ("CPU under Pronto's cover, s", pronto[1], REST_S, 0.01),
    ]
