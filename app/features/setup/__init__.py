"""Starting a game or a rematch, and correcting its names or its target."""
