"""Starting a game, keeping it open, and changing it."""
