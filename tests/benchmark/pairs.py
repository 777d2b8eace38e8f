"""A figure and its floor from samples that were taken in turns."""

from statistics import median


def paired(samples):
    """Return the figure and the floor, for pairs of both.

    Each time is set against its own floor, as the machine's speed drifts. Two separate medians
    can fall on either side of such a change.
    """
    floor = median(floor for _, floor in samples)
    return floor * median(taken / its_floor for taken, its_floor in samples), floor
