"""The summary of every game, which several screens draw from, and the deleted games."""
