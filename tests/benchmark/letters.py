"""From a typed Pronto letter to the next lit ones on screen, against one full-screen blit."""

import tempfile
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest

from partybox.games.pronto.moves import StepTo
from tests.benchmark.boards import blits
from tests.benchmark.pad import BareWidget, ms_to_screen, show
from tests.helpers.room import FOUR_TEAMS, Room

STEPS = 25  # Less than a lap, so that no space has been lit before.
GAMES = 5  # One run takes a second, and the machine's speed drifts more slowly than that.


def _run(room):
    """The key is judged, saved and drawn. In teams, the speaker's name and face change too."""
    room.start("pronto", FOUR_TEAMS)
    room.press("Enter", "Enter")
    for step in range(1, STEPS + 1):
        ahead = max(move.space for move in room.view.moves if isinstance(move, StepTo))
        key = room.view.board.letters(ahead)[0]
        yield ms_to_screen(room.window, room.key, QTest.keyClick, key)
        assert room.view.pawn.row == step
        room.wait(0.5)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        room, bare = Room(Path(folder), size=None, fullscreen=True), BareWidget()
        QTest.qWaitForWindowActive(room.window)
        show(bare)
        floor, times_ms = [], []
        for _ in range(GAMES):
            floor += blits(bare)
            times_ms += _run(room)
        height = room.window.height()
        bare.close()
        room.close()
    return [(f"A Pronto key to its lit letters, {height}p, ms", median(times_ms), median(floor), 2)]
