"""`make train`: draws tables, trains the two models on them, and writes them to assets/reader."""
