"""Finds a game past the limits in a large backup, without the time that reading every game takes."""

from functools import partial
from typing import Annotated, Any

import msgspec

from app.model import limits
from scoring.rules import MAX_TARGET, MIN_TARGET

_shape = partial(msgspec.defstruct, gc=False)
# The published limits once more, in a form that msgspec checks at hundreds of megabytes a second.
_Name = Annotated[str, msgspec.Meta(max_length=limits.NAME)]
_Sum = Annotated[int, msgspec.Meta(ge=-limits.SUM, le=limits.SUM)]
_Tally: Any = _shape("Tally", [(name, _Sum | None, 0) for name in ("card_points", "hand_points", "total")])
_Round: Any = _shape("Round", [("tallies", Annotated[list[_Tally], msgspec.Meta(max_length=limits.SIDES)])])
_Side: Any = _shape("Side", [("players", list[_Name]), ("name", _Name | None, "")])
_Game: Any = _shape(
    "Game",
    [
        ("sides", list[_Side]),
        ("target", Annotated[int, msgspec.Meta(ge=MIN_TARGET, le=MAX_TARGET)], MIN_TARGET),
        ("rounds", Annotated[list[_Round], msgspec.Meta(max_length=limits.ROUNDS)], []),
    ],
)


def surely_within_limits(game: msgspec.Raw) -> bool:
    """A game that fails here is only read first; the ordinary reader has the last word."""
    try:
        return len(game) <= limits.GAME_BYTES and bool(msgspec.json.decode(game, type=_Game))
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return False
