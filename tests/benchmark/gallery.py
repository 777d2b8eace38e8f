"""Whether the gallery opens as quickly after years as after months."""

import tempfile
import time
from contextlib import closing
from pathlib import Path

from PySide6.QtTest import QTest

from partybox.ui.kit.screens import places
from tests.benchmark.pairs import paired
from tests.benchmark.store import fill
from tests.helpers.room import Room

_TARGET = 1.2
_SIZES = ((1_000, 10_000), (100, 1_000))
_ROUNDS = 31


def _opening_ms(folder):
    """In an app just started, so that nothing of the gallery has been read yet."""
    with closing(Room(folder, (1920, 1080))) as room:
        assert QTest.qWaitForWindowExposed(room.window)
        room.wait()
        began = time.perf_counter()
        room.go(places.Gallery())
        room.window.repaint()
        return (time.perf_counter() - began) * 1000


def measure() -> list[tuple[str, float, float, float]]:
    """Label, measured, floor and the highest ratio allowed."""
    with tempfile.TemporaryDirectory() as parent:
        folders = Path(parent, "large"), Path(parent, "small")
        for folder, size in zip(folders, _SIZES, strict=True):
            fill(folder, *size)
        # The two take turns, so that a busy machine slows both alike.
        rounds = [[_opening_ms(folder) for folder in folders] for _ in range(_ROUNDS)]
    label = "Open the gallery, 10,000 drawings against a tenth (ms)"
    return [(label, *paired(rounds), _TARGET)]
