"""The summary of every game, in one file that can be thrown away."""

import zlib
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal

import msgspec

import scoring
from app.model import game as document
from app.model.record import Record
from app.storage.backends.backend import Backend, StorageError
from scoring.digest import Digest


class Summary(msgspec.Struct, frozen=True, array_like=True):
    """A game's file as of `stamp`. A game that has left the bin has neither a digest nor a trouble."""

    stamp: str
    digest: Digest | None = None
    played: str = ""
    deleted: str = ""
    trouble: Literal["damaged", "newer", "recovered"] | None = None
    # It has a conflict.
    is_disputed: bool = False

    @classmethod
    def of(cls, record: Record, stamp: str) -> "Summary":
        status, game = record.status, record.document
        trouble: Literal["recovered"] | None = "recovered" if status.recovered else None
        return cls(stamp, game.digest(), status.played, status.deleted, trouble, game.past.is_disputed)


class _Index(msgspec.Struct):
    version: int
    games: dict[str, Summary]


@dataclass(frozen=True)
class History:
    """Newest first."""

    games: tuple[Digest, ...] = ()
    deleted: tuple[tuple[Digest, str], ...] = ()
    # When each game was last changed on this device.
    played: tuple[str, ...] = ()
    disputed: frozenset[str] = frozenset()
    damaged: int = 0
    newer: int = 0
    recovered: int = 0

    @property
    def typed_names(self) -> dict[str, str]:
        """Each player's id, with the name in that player's first game."""
        return {id: name for game in self.games for side in game.every_line_up for id, name in side.seats}

    @classmethod
    def of(cls, summaries: dict[str, Summary]) -> "History":
        readable = [(one.digest, one) for one in summaries.values() if one.digest]
        readable.sort(key=lambda pair: (pair[0].order, pair[0].id), reverse=True)
        troubles = [one.trouble for one in summaries.values() if one.trouble and not one.deleted]
        return cls(
            games=tuple(digest for digest, one in readable if not one.deleted),
            deleted=tuple((digest, one.deleted) for digest, one in readable if one.deleted),
            played=tuple(
                one.played
                for digest, one in readable
                if (digest.rounds or digest.finished) and not one.deleted
            ),
            disputed=frozenset(digest.id for digest, one in readable if one.is_disputed and not one.deleted),
            damaged=troubles.count("damaged"),
            newer=troubles.count("newer"),
            recovered=troubles.count("recovered"),
        )


@cache
def _version() -> int:
    """A checksum of the code that makes a summary. When that changes, every game is summarised again."""
    # The phone has bytecode in place of the sources.
    files = (*sorted(Path(scoring.__file__).parent.glob("*.py*")), Path(document.__file__), Path(__file__))
    return zlib.crc32(b"".join(file.read_bytes() for file in files))


async def read_index(backend: Backend) -> dict[str, Summary]:
    with suppress(StorageError, msgspec.DecodeError, ValueError, RecursionError):
        async with backend.open("index") as file:
            index = msgspec.json.decode(next(file.copies(), b""), type=_Index)
        if index.version == _version():
            return index.games
    return {}


async def write_index(backend: Backend, summaries: dict[str, Summary]) -> None:
    # A stale index only costs time, so a full or read-only disk still shows its history.
    with suppress(StorageError):
        async with backend.open("index") as file:
            file.write(msgspec.json.encode(_Index(_version(), summaries)))
