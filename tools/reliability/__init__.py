"""Measures what docs/reliability.md reports. Needs Linux."""
