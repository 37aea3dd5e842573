"""What is kept, apart from where it is stored and from the files that carry it."""
