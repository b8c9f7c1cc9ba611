"""The structure of a frame: its inner frames, and its values as nested data."""
