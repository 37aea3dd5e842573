"""Draws tables of cards, with labels, for training and measuring the photo reader."""
