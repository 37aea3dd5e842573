"""The screens behind Adjust the game."""
