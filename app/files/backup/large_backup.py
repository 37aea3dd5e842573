"""Splits a large backup into its games, and finds one past the limits, without building their objects."""

import re
from functools import cache, partial
from typing import Annotated, Any

import msgspec

from app.documents.fields import DocumentError
from app.model import limits
from scoring.rules import MAX_TARGET, MIN_TARGET

_WORTH_CUTTING = 64 * 1024
_BETWEEN_GAMES = re.compile(rb"[\s,]*")
_shape = partial(msgspec.defstruct, gc=False)


@cache
def _envelope() -> Any:
    # A list would grow with the file; this has a slot for each game allowed, and stops at one more.
    fields = [(f"_{n}", msgspec.Raw, None) for n in range(limits.GAMES)]
    slots = _shape("Slots", fields, array_like=True, forbid_unknown_fields=True)
    return _shape("Envelope", [(key, slots | None, None) for key in ("games", "Games", "GAMES")])


def cut_out_games(data: bytes) -> tuple[bytes, list[msgspec.Raw]]:
    """The backup with an empty list of games, and the games unparsed. Any other file comes back whole."""
    try:
        slots = next(filter(None, msgspec.structs.astuple(msgspec.json.decode(data, type=_envelope()))), None)
    except UnicodeError:
        raise DocumentError("encoding") from None
    except RecursionError:
        raise DocumentError("too_deep") from None
    except msgspec.ValidationError as error:
        if str(limits.GAMES) not in str(error):
            return data, []
        most = limits.GAMES
        raise DocumentError("wrong_count", "games", count=f"{most}+", low=0, high=most) from None
    except msgspec.DecodeError as error:
        digits = "".join(filter(str.isdigit, str(error).rpartition("byte")[2]))
        at = int(digits) if digits else len(data)
        line, column = data.count(b"\n", 0, at) + 1, at - data.rfind(b"\n", 0, at)
        raise DocumentError("not_json", line=line, column=column) from None
    games = [game for game in msgspec.structs.astuple(slots) if game is not None] if slots else []
    if games and len(games[0]) > limits.GAME_BYTES:
        raise DocumentError("too_large", "games[0]", megabytes=limits.GAME_BYTES >> 20)
    if sum(map(len, games)) < _WORTH_CUTTING:
        return data, []

    # msgspec does not say where they are, so find the first and walk to the last.
    start = end = data.find(games[0])
    for game in games:
        gap = _BETWEEN_GAMES.match(data, end)
        if not (gap and data.startswith(game, gap.end())):
            return data, []
        end = gap.end() + len(game)
    return data[:start] + data[end:], games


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
