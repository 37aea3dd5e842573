"""The commands that work on files and need no screen. Nothing here imports Flet."""
