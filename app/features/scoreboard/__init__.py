"""The open game's main screen, and what lies behind its menu."""
