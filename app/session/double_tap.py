"""Tells the second half of a double tap from a quick tap that was meant.

Flet does not say where a finger came down, so the window is divided into zones. A tap that moves
things deafens, for a moment, the zones that can have come under that finger. Where nothing
moves, the second half sends the same command again.
"""

import asyncio
from enum import Enum, auto
from math import inf

from app.session.commands import Command

DOUBLE_TAP_SECONDS = 0.5
# On a slow phone the second tap waits while the screen is drawn, and arrives just after that.
SECONDS_AFTER_DRAWING = 0.15
# A page that is hidden draws nothing, and never says that it has.
_LONGEST_DRAWING_SECONDS = 3


class Zone(Enum):
    # The header and the tabs, and the buttons at the foot: no keypad ever comes to lie there.
    TOP = auto()
    FOOT = auto()
    BODY = auto()
    KEYS = auto()
    # A popup, or anything else that covers the other zones.
    ANYWHERE = auto()
    KEYBOARD = auto()


class DoubleTapGuard:
    def __init__(self) -> None:
        self._deaf: frozenset[Zone] = frozenset()
        self._tapped_at = self._until = -inf
        self._last: Command | None = None
        self._last_at = -inf
        # Counts the layouts, so that the screen can say which one it has drawn.
        self.layout = 0

    def taken(self, command: Command, at: float) -> None:
        self._last, self._last_at = command, at

    def is_echo(self, command: Command, at: float) -> bool:
        return (
            self._last is not None and at < self._last_at + DOUBLE_TAP_SECONDS and command.echoes(self._last)
        )

    def layout_changed(self, tapped: Zone, at: float, *, is_new_screen: bool) -> None:
        if tapped is Zone.KEYBOARD:
            self._deaf = frozenset()
        elif is_new_screen and tapped not in (Zone.TOP, Zone.FOOT):
            self._deaf = frozenset(Zone) - {Zone.KEYBOARD}
        else:
            self._deaf = frozenset((tapped, Zone.ANYWHERE))
        self._tapped_at, self._until = at, now() + _LONGEST_DRAWING_SECONDS
        self.layout += 1

    def drawn(self, layout: int) -> None:
        if layout == self.layout:
            self._until = min(
                self._until, max(self._tapped_at + DOUBLE_TAP_SECONDS, now() + SECONDS_AFTER_DRAWING)
            )

    @property
    def is_fresh(self) -> bool:
        """The layout changed too recently for anyone to have looked at it."""
        return now() < self._until

    def ignores(self, zone: Zone) -> bool:
        return zone in self._deaf and self.is_fresh


def now() -> float:
    return asyncio.get_running_loop().time()
