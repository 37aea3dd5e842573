"""Who played: their names and their statistics."""
