"""Spreads heavy ink over several turns of the event loop, so that the window stays alive."""

import math
import time
from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer, Signal

# Work is counted in points of a stroke. An ordinary drawing is painted in one turn.
LIGHT_POINTS = 2500
_LATER_TURN_S = 0.008

Work = Iterator[float]  # Each step does a little, and says how much.
END_OF_TURN = math.inf  # A step yields this to wait for the next turn.


class Pace(QObject):
    """Shares one allowance of work for each turn of the event loop among all who use it."""

    refilled = Signal()  # Some work was cut short, and can go on now.

    def __init__(self, parent: QObject, later_turn_s: float = _LATER_TURN_S) -> None:
        super().__init__(parent)
        self._later_turn_s = later_turn_s
        self._left: float = LIGHT_POINTS
        self._is_later = False  # In later turns the allowance is in seconds, not points.
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._refill)

    @property
    def is_busy(self) -> bool:
        return self._timer.isActive()

    @property
    def has_time(self) -> bool:
        return self._left > 0

    def run(self, work: Work) -> bool:
        """Do as much of the work as is allowed, and return whether it came to its end."""
        self._timer.start()
        while self.has_time:
            began_s = time.perf_counter()
            if (done := next(work, None)) is None:
                return True
            self._left -= time.perf_counter() - began_s if self._is_later else done
        return False

    def _refill(self) -> None:
        self._is_later = self._left <= 0
        self._left = self._later_turn_s if self._is_later else LIGHT_POINTS
        if self._is_later:
            self._timer.start()
            self.refilled.emit()
