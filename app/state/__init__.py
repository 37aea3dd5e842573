"""Plain Python state behind the screens, tested without Flet."""
