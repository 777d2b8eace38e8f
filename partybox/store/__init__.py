"""The SQLite database of saves, history, drawings, packs and settings. Internal."""
