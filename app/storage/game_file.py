"""Reads a game or backup file as people really save it, and refuses an oversized one cheaply."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from typing import Annotated, Any

import msgspec

from app.storage import limits
from app.storage.document import GameDocument, read_game
from app.storage.encodings import as_utf8
from app.storage.fields import DocumentError, Node, Pairs
from app.storage.migrations import format_of
from app.storage.rules_document import read_rules
from scoring import Rules
from scoring.people import person_key
from scoring.rules import MAX_TARGET, MIN_TARGET

# Up to this size a file is parsed whole. Past it, objects for all of it could outgrow a phone's memory.
_PARSED_WHOLE = 256 * 1024


@dataclass
class GameFile:
    """Iterating reads and checks the games one by one, and may raise DocumentError."""

    games: Sequence[Node | msgspec.Raw]
    format: int | None = None
    house_rules: dict[str, Rules] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.games)

    def __iter__(self) -> Iterator[GameDocument]:
        return map(self.game, range(len(self)))

    def game(self, index: int) -> GameDocument:
        game = self.games[index]
        return read_game(
            game if isinstance(game, Node) else _parse(bytes(game), f"games[{index}]"), self.format
        )


def open_game_file(data: bytes) -> GameFile:
    if len(data) > limits.FILE_BYTES:
        raise DocumentError("too_large", megabytes=limits.FILE_BYTES >> 20)
    data = as_utf8(data)
    raw_games = None
    if len(data) > _PARSED_WHOLE:
        data, raw_games = _cut_out_games(data)
    root = _parse(data)
    if root.peek("games") is None:
        return GameFile([root])

    found = format_of(root)
    fields = root.fields(("format", "games", "house_rules", "aliases"), required=("games",))
    file = GameFile(raw_games or fields["games"].items(0, limits.GAMES), found)
    for node in fields.get("house_rules", Node([])).items(0, limits.HOUSE_RULES):
        rules, name = read_rules(node)
        file.house_rules[name or node.fail("missing", field="name")] = rules
    aliases = fields.get("aliases", Node({}))
    if len(pairs := list(aliases.pairs())) > limits.ALIASES:
        aliases.fail("wrong_count", count=len(pairs), low=0, high=limits.ALIASES)
    for typed, name in pairs:
        key = person_key(Node(typed, aliases.place).text(limits.NOTATION))
        file.aliases[key] = Node(name, aliases.place).text(limits.NAME) or aliases.fail("missing", field=key)
    for index, raw in enumerate(raw_games or ()):
        if not _within_limits(raw):
            file.game(index)
    return file


def _parse(data: bytes, place: str = "") -> Node:
    if len(data) > limits.GAME_BYTES:
        raise DocumentError("too_large", place, megabytes=limits.GAME_BYTES >> 20)
    if not data.strip():
        raise DocumentError("empty")
    if data.count(b"{") + data.count(b"[") > limits.GAME_BYTES // 32:
        raise DocumentError("too_deep", place)
    try:
        return Node(json.loads(data.decode(), object_pairs_hook=Pairs, parse_float=str.encode), place)
    except json.JSONDecodeError as error:
        raise DocumentError("not_json", place, line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise DocumentError("too_deep", place) from None
    except ValueError:
        raise DocumentError("not_integer", place, value="…") from None


class _Envelope(msgspec.Struct):
    games: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    Games: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)
    GAMES: msgspec.Raw = msgspec.field(default_factory=msgspec.Raw)


def _cut_out_games(data: bytes) -> tuple[bytes, list[msgspec.Raw] | None]:
    """A large backup without its games, and the games unparsed."""
    seen = count(1)

    class Counted(msgspec.Struct):
        def __post_init__(self) -> None:
            if next(seen) > limits.GAMES:
                raise DocumentError(
                    "wrong_count", "games", count=f"{limits.GAMES}+", low=0, high=limits.GAMES
                )

    try:
        games = max(msgspec.structs.astuple(msgspec.json.decode(data, type=_Envelope)), key=len)
        if len(games) < _PARSED_WHOLE // 2:
            return data, None
        msgspec.json.decode(games, type=list[Counted])
        return data.replace(bytes(games), b"[]", 1), msgspec.json.decode(games, type=list[msgspec.Raw])
    except RecursionError:
        raise DocumentError("too_deep") from None
    except msgspec.ValidationError:
        # Not a backup's shape: the ordinary reader names the place.
        return data, None
    except msgspec.DecodeError as error:
        digits = "".join(filter(str.isdigit, str(error).rpartition("byte")[2]))
        at = int(digits) if digits else len(data)
        line, column = data.count(b"\n", 0, at) + 1, at - data.rfind(b"\n", 0, at)
        raise DocumentError("not_json", line=line, column=column) from None


# The published limits once more, in a form that msgspec checks at hundreds of megabytes a second.
# A game that fails here is only read first; the ordinary reader has the last word.
_shape = partial(msgspec.defstruct, gc=False)
_Name = Annotated[str, msgspec.Meta(max_length=limits.NAME)]
_Sum = Annotated[int, msgspec.Meta(ge=-limits.SUM, le=limits.SUM)]
_Tally: Any = _shape("Tally", [(name, _Sum | None, 0) for name in ("card_points", "hand_points", "total")])
_Round: Any = _shape("Round", [("tallies", list[_Tally])])
_Side: Any = _shape("Side", [("players", list[_Name]), ("name", _Name | None, "")])
_Game: Any = _shape(
    "Game",
    [
        ("target", Annotated[int, msgspec.Meta(ge=MIN_TARGET, le=MAX_TARGET)]),
        ("sides", list[_Side]),
        ("rounds", Annotated[list[_Round], msgspec.Meta(max_length=limits.ROUNDS)], []),
    ],
)


def _within_limits(game: msgspec.Raw) -> bool:
    try:
        return len(game) <= limits.GAME_BYTES and bool(msgspec.json.decode(game, type=_Game))
    except msgspec.ValidationError:
        return False
