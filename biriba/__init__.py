"""Only here for `python -m biriba`, since on Windows the `biriba` command is seldom on the PATH."""
