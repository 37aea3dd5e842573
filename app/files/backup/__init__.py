"""Backups: writing one, reading a file as people save it, and merging it into the history."""
