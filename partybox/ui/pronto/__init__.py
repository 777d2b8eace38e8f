"""Pronto's board and screens."""
