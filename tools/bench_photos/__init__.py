"""`make bench-photos`: how well the photo reader reads."""
