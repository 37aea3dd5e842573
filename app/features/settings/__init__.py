"""This device's choices."""
