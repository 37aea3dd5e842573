"""Writes the history as a backup, and one game for another phone."""

from collections.abc import AsyncIterator, Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, TypeVar

import msgspec

from app.documents.handed_entry import write_entry
from app.documents.migrations import FORMAT
from app.documents.past import write_deletion
from app.model import limits
from app.model.changes.marks import hashed
from app.model.changes.past import Deletion
from app.model.game import GameDocument
from app.model.record import Record, Stored
from app.model.settings import Settings
from app.storage.backends.backend import StorageError
from app.storage.collection import Unreadable, file_of
from app.storage.pacing import Progress
from app.storage.repository import Repository
from app.storage.tinydb_file import DamagedError, NewerFormatError
from app.storage.tournaments import StoredTournament
from app.versions.game import write_game
from app.versions.household import Household, write_household
from app.versions.kept import write_kept
from app.versions.record import travelling
from scoring.people import main_id, seated_id

Written = TypeVar("Written")
HOUSEHOLD_FILE = "household.json"
# Beside the household, all within the limit of one game. One tournament may be twice this.
_ROOM_FOR_A_LIST = limits.GAME_BYTES // 10
_CHECKSUM = b',"checksum":"%s"}\n'


class VanishedError(Exception):
    """The game that was last open has no file."""


class FellBackError(Exception):
    """Only the copy before the last change could be read."""


@dataclass(frozen=True)
class Export:
    # One file, unless the history is past a file's limits.
    files: list[bytes]
    games: int
    left_out: list[Unreadable]
    recovered: int
    tournaments: int = 0


class Gathering:
    """Goes through the history for an export, and notes whatever cannot go into it."""

    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._left_out: list[Unreadable] = []
        self._games = self._recovered = self._tournaments = 0

    async def household(self) -> Household:
        try:
            household = await self._repository.household.load()
        except (DamagedError, NewerFormatError, StorageError) as error:
            self._left_out.append(Unreadable(HOUSEHOLD_FILE, error))
            return Household()
        if household.is_recovered:
            self._left_out.append(Unreadable(HOUSEHOLD_FILE, FellBackError()))
        return household

    async def tournaments(self) -> list[StoredTournament]:
        found, unreadable = await self._repository.tournaments.listed()
        self._left_out += unreadable
        self._tournaments = sum(kept.value is not None for kept in found)
        return sorted(found, key=lambda kept: kept.id)

    async def games(self, progress: Progress | None) -> AsyncIterator[Stored]:
        open_game = (await self._repository.read(Settings)).open_game
        missing = {f"games/{file_of(open_game)}.json"} if open_game else set()
        async for stored in self._repository.games.everything(progress):
            if isinstance(stored, Unreadable):
                self._left_out.append(stored)
                missing -= {stored.file_name}
                continue
            if stored.id == open_game:
                missing = set()
            if isinstance(stored, Record) and not stored.status.deleted:
                self._games += 1
                self._recovered += stored.status.recovered
            yield stored
        self._left_out += [Unreadable(name, VanishedError()) for name in missing]

    async def by_date(
        self, write: Callable[[GameDocument], Written], progress: Progress | None
    ) -> list[Written]:
        """What `write` makes of each game that is not deleted, oldest first."""
        written = {}
        async for stored in self.games(progress):
            if isinstance(stored, Record) and not stored.status.deleted:
                game = stored.document
                written[game.day, game.created, game.id] = write(game)
        return [written[place] for place in sorted(written)]

    def export(self, files: list[bytes]) -> Export:
        return Export(
            files,
            self._games,
            sorted(self._left_out, key=lambda one: one.file_name),
            self._recovered,
            self._tournaments,
        )


async def make_backup(repository: Repository, progress: Progress | None = None) -> Export:
    """The same history always gives the same bytes."""
    gathering, games, deletions = Gathering(repository), [], []
    async for stored in gathering.games(progress):
        game = travelling(stored)
        if isinstance(game, Deletion):
            deletions.append(msgspec.json.encode(write_deletion(game)))
        else:
            games.append((game.created, game.id, msgspec.json.encode(write_game(game))))
    clubs = await gathering.tournaments()
    lists = {
        "deleted_games": sorted(deletions),
        "tournaments": [msgspec.json.encode(write_kept(one)) for one in clubs if one.value],
        "deleted_tournaments": [
            msgspec.json.encode(write_deletion(one.deletion)) for one in clubs if one.is_deleted
        ],
    }
    head = _head(write_household(await gathering.household()))
    room = (
        limits.FILE_BYTES
        - len(head)
        - sum(limits.TOURNAMENT_BYTES for lines in lists.values() if lines)
        - 256
    )
    parts = [_parts(lines, _ROOM_FOR_A_LIST) for lines in lists.values()]
    files = zip_longest(_parts([line for _, _, line in sorted(games)], room), *parts, fillvalue=[])
    return gathering.export(
        [_file(head, own, dict(zip(lists, others, strict=True))) for own, *others in files]
    )


def hand_over(record: Record, household: Household) -> bytes:
    """A backup of one game, with its half-entered round, its house rules and its players."""
    document, people = record.document, household.people
    seated = {seated_id(name, document.seating) for side in record.game.everyone for name in side.players}
    # With those who had one of these names before, so that the other phone does not take two people for one.
    namesakes = {id.partition("#")[0] for id in seated}
    mains = {main_id(id, people) for id in (*seated, *people) if id.partition("#")[0] in namesakes}
    its_own = Household(
        {id: one for id, one in household.kept_rules.items() if id == document.house_rules_id},
        {id: one for id, one in household.kept_people.items() if main_id(id, people) in mains},
    )
    head = _head(write_household(its_own) | {"entry": write_entry(record.entry)})
    return _file(head, [msgspec.json.encode(write_game(document))], {})


def _head(fields: dict[str, Any]) -> bytes:
    return msgspec.json.encode({"format": FORMAT, **fields}).removesuffix(b"}")


def _file(head: bytes, games: list[bytes], lists: dict[str, list[bytes]]) -> bytes:
    """A line for each item."""
    written = (
        b',"%s":[\n%s\n]' % (name.encode(), b",\n".join(lines)) for name, lines in lists.items() if lines
    )
    body = b"".join((head, *written, b',"games":[\n', b",\n".join(games), b"\n]"))
    return body + _CHECKSUM % hashed(body).encode()


def is_as_exported(data: bytes) -> bool:
    """A backup of ours that nobody has edited. In earlier formats only the layout tells."""
    if data.startswith((b'{"format":1,', b'{"format":2,')):
        return data.endswith(b"\n]}\n")
    body = data[: data.rfind(b"\n]") + 2]
    return data == body + _CHECKSUM % hashed(body).encode()


def tournament_file(stored: StoredTournament) -> bytes:
    return msgspec.json.encode({"format": FORMAT, "tournament": write_kept(stored)})


def _parts(lines: list[bytes], room: int) -> Iterator[list[bytes]]:
    part: list[bytes] = []
    size = 0
    for line in lines:
        if part and (len(part) == limits.GAMES or size + len(line) + 2 > room):
            yield part
            part, size = [], 0
        part.append(line)
        size += len(line) + 2
    yield part
