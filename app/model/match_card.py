"""Where in a tournament a game belongs."""

from typing import NamedTuple


class MatchCard(NamedTuple):
    """All of it is empty for a match that was begun without its table's code."""

    tournament: str = ""
    name: str = ""
    round: int = 0
    table: int = 0
    # The tournament's pairs behind the game's sides.
    pairs: tuple[int, ...] = ()
