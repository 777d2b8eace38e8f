"""The drawings of past turns: the wall, the replay, and saving them as files."""
