"""The steps of entering a round."""
