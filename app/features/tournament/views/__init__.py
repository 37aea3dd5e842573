"""The screens of the tournaments."""
