"""Activity's board and screens."""
