"""One game on everybody's phone."""
