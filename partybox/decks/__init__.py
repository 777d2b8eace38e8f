"""Packs of terms and themes: reading, writing and dealing them. Internal."""
