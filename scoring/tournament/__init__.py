"""A club's tournament: its standings and pairings. A family's game imports none of it."""
