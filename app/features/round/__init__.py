"""Entering a round, or correcting one."""
