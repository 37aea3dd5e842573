"""Who may do what."""

from enum import IntEnum


class Role(IntEnum):
    """Each may do all that those before it may."""

    WATCHER = 0
    # A guest who has chosen a side.
    PLAYER = 1
    HOST = 2
