"""Walks through every screen, which stop at each."""
