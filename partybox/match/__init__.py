"""The game in progress: clock, dealing, undo and autosave. Internal."""
