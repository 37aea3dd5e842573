"""What is stored and exchanged: the game document, the entry, the small files, and their limits."""
