"""The host's side of phones."""
