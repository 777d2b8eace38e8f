"""The window and its screens. Internal."""
