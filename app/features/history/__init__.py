"""Every stored game: the list, the bin and the backups."""
