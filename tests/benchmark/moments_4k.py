"""The moments once more, on a larger display."""

from tests.benchmark import moments


def measure():
    """Once is enough, as they are far from the limit there."""
    return moments.measure(rounds=1)
