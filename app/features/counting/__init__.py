"""The screens on which a round is entered."""
