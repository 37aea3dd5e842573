"""Counting a side from a photo: taking it, checking what was read, and saving it as a file."""
