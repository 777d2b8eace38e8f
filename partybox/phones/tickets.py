"""A button's ticket names the question that it answers, so that a stale tap answers nothing.

One count of changes would not do: two people often tap at once about different things.
"""

from itertools import count

_numbers = count(1)  # Shared by all games, so that no ticket outlives its own.


class Question:
    """Gets a new number whenever its subject changes, even if it changes back."""

    def __init__(self) -> None:
        self._subject: object = None
        self._number = 0

    def follow(self, *subject: object) -> None:
        if subject != self._subject:
            self._subject, self._number = subject, next(_numbers)

    def ticket(self, answer: object) -> str:
        return f"{self._number}:{answer}"
