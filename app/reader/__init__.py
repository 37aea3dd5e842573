"""Reads playing cards from a photo. docs/photo-reader.md says how."""
