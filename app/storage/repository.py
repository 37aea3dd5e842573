"""The games, one TinyDB file each, on any back end."""

import os
import re
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, TypeVar

import msgspec

from app.storage import bin
from app.storage.backends.backend import Backend, File, StorageError
from app.storage.format.arrival import with_arrival, with_handed_entry
from app.storage.format.dates import timestamp
from app.storage.format.document import GameDocument
from app.storage.format.fields import DocumentError
from app.storage.format.lineage import hashed
from app.storage.format.record import (
    ConflictError,
    Record,
    Status,
    Stored,
    changed_tables,
    check_entry,
    merge,
    parse_stored,
    tables_of,
    travelling,
)
from app.storage.format.settings import BinDays
from app.storage.format.tables import DamagedError, NewerFormatError, Snapshot, read_file, write_file
from app.storage.index import History, Summary, read_index, write_index
from app.storage.pacing import Progress, paced
from app.storage.small_files import SmallFiles

Result = TypeVar("Result", bound=Stored | None)
_FILE_NAME = re.compile("[0-9a-f]{32}")
_READ_ERRORS = (DamagedError, NewerFormatError, StorageError)


class Unreadable(NamedTuple):
    file_name: str
    error: Exception


def file_of(game_id: str) -> str:
    # An imported id can be any text, and must never act as a path.
    return game_id if _FILE_NAME.fullmatch(game_id) else hashed(game_id.encode())


def new_id() -> str:
    return os.urandom(16).hex()


def _readable(record: Record, stored: Record | None) -> Record:
    """Refuses now what the next start would take for damage, and so lose."""
    try:
        if stored is None or record.document is not stored.document:
            parse_stored(tables_of(record))
        else:
            # A tap must not cost a reading of every round.
            for entry in filter(None, (record.entry, record.correction)):
                check_entry(entry, record.game)
    except (DocumentError, ValueError) as error:
        raise StorageError("failed", str(error)) from error
    return record


class Repository(SmallFiles):
    """Any method may raise StorageError; one that reads a game, DamagedError or NewerFormatError too."""

    def __init__(self, backend: Backend) -> None:
        super().__init__(backend)
        self._last: Snapshot[Stored] | None = None
        self._summaries: dict[str, Summary] | None = None
        self._history = History()

    @property
    def backend(self) -> Backend:
        return self._backend

    async def create(self, document: GameDocument) -> Record:
        now = timestamp()
        document = replace(document, id=new_id(), created=now, updated=now, revision=1, descent={}, others=())
        record = replace(Record.of(document), status=Status(played=now))
        return await self.change(record.id, lambda _: _readable(record, None))

    async def load(self, game_id: str) -> Record | None:
        stored = await self.stored(game_id)
        return stored if isinstance(stored, Record) else None

    async def stored(self, game_id: str) -> Stored | None:
        return await self._load(file_of(game_id))

    async def commit(self, base: Record, mine: Record) -> Record:
        """Store what changed from `base` to `mine`, or raise ConflictError. Returns what is now stored."""
        return await self.change_record(base.id, lambda stored: _readable(merge(base, mine, stored), stored))

    async def change_record(self, game_id: str, change: Callable[[Record], Record]) -> Record:
        def changed(stored: Stored | None) -> Record:
            if not isinstance(stored, Record):
                raise ConflictError
            return change(stored)

        return await self.change(game_id, changed)

    async def change(self, game_id: str, change: Callable[[Stored | None], Result]) -> Result:
        """Read, change and write one game while nobody else can. None leaves no trace of it."""
        async with self._backend.open(f"games/{file_of(game_id)}") as file:
            before = self._read(file)
            result = change(before.value if before else None)
            if result is None:
                if before:
                    await file.remove()
            elif before is None or before.damaged or result != before.value:
                await self._write(file, before, result)
            return result

    def _read(self, file: File) -> Snapshot[Stored] | None:
        snapshot = read_file(file, parse_stored, self._last)
        self._last = snapshot or self._last
        if snapshot and snapshot.damaged and isinstance(snapshot.value, Record):
            status = msgspec.structs.replace(snapshot.value.status, recovered=True)
            return replace(snapshot, value=replace(snapshot.value, status=status))
        return snapshot

    async def _write(self, file: File, before: Snapshot[Stored] | None, stored: Stored) -> None:
        changes = changed_tables(stored, before.value if before else None)
        self._last = await write_file(file, before, changes, stored)

    async def _load(self, name: str) -> Stored | None:
        snapshot = None
        try:
            async with self._backend.open(f"games/{name}") as file:
                snapshot = self._read(file)
                if snapshot and snapshot.damaged:
                    await self._write(file, snapshot, snapshot.value)
        except StorageError:
            # Where the repair cannot be written, the good copy still opens.
            if snapshot is None:
                raise
        return snapshot.value if snapshot else None

    async def change_even_if_damaged(self, game_id: str, change: Callable[[Stored | None], Result]) -> Result:
        """A game whose every copy is damaged is set aside, and then counts as not there."""
        try:
            return await self.change(game_id, change)
        except DamagedError as error:
            async with self._backend.open(f"games/{file_of(game_id)}") as file:
                for _ in range(error.copies):
                    await file.set_aside()
        return await self.change(game_id, change)

    async def _stamps(self) -> dict[str, str]:
        """A sync tool's `ID (conflicted copy).json` is first merged into its game."""
        stamps = await self._backend.stamps("games")
        strays = [name for name in stamps if not _FILE_NAME.fullmatch(name)]
        for name in strays:
            with suppress(*_READ_ERRORS):
                await self._take_in(name)
        return await self._backend.stamps("games") if strays else stamps

    async def _take_in(self, name: str) -> None:
        if (copy := await self._load(name)) is None:
            return

        def joined(stored: Stored | None) -> Stored:
            both = with_arrival(stored, travelling(copy)) if stored else copy
            if isinstance(both, Record) and isinstance(copy, Record) and copy.entry.is_begun:
                return with_handed_entry(both, copy.entry, copy.document) or both
            return both

        await self.change_even_if_damaged(copy.id, joined)
        async with self._backend.open(f"games/{name}") as file:
            await file.set_aside()
            await file.remove()

    async def _load_own(self, name: str) -> Stored | None:
        """A copy that could not be merged is no second game."""
        stored = await self._load(name)
        if stored and file_of(stored.id) != name:
            raise StorageError("failed", "a copy of another game's file")
        return stored

    async def everything(self, progress: Progress | None = None) -> AsyncIterator[Stored | Unreadable]:
        """What each game's file holds, deleted or not, in no order."""
        names = await self._stamps()
        async for name in paced(names, len(names), progress):
            try:
                stored = await self._load_own(name)
            except _READ_ERRORS as error:
                yield Unreadable(f"games/{name}.json", error)
            else:
                if stored:
                    yield stored

    async def history(self, progress: Progress | None = None) -> History:
        """Reads only the games that changed since the index was written."""
        first_time = self._summaries is None
        known = await read_index(self._backend) if self._summaries is None else self._summaries
        stamps = await self._stamps()
        summaries = {name: one for name, one in known.items() if stamps.get(name) == one.stamp}
        stale = [name for name in stamps if name not in summaries]
        async for name in paced(stale, len(stale), progress):
            if summary := await self._summarise(name, stamps[name]):
                summaries[name] = summary
        emptied = await self._empty_bin({name: one.deleted for name, one in summaries.items() if one.deleted})
        summaries = {name: one for name, one in summaries.items() if name not in emptied}
        changed = bool(stale) or len(summaries) != len(known)
        if changed:
            await write_index(self._backend, summaries)
        if changed or first_time:
            self._summaries, self._history = summaries, History.of(summaries)
        return self._history

    async def _summarise(self, name: str, stamp: str) -> Summary | None:
        try:
            stored = await self._load_own(name)
        except DamagedError:
            return Summary(stamp, trouble="damaged")
        except NewerFormatError:
            # Stamps never match this, so that the release which can read the game does.
            return Summary("?", trouble="newer")
        except StorageError:
            return Summary("?", trouble="damaged")
        if not isinstance(stored, Record):
            return Summary(stamp) if stored else None
        status, document = stored.status, stored.document
        return Summary(
            stamp,
            document.digest(),
            status.played,
            status.deleted,
            "recovered" if status.recovered else None,
            is_disputed=bool(document.others),
        )

    async def _empty_bin(self, deleted: dict[str, str]) -> set[str]:
        """Of an expired game only its deletion stays. Returns the files that expired."""
        emptied: set[str] = set()
        if not deleted:
            return emptied
        with suppress(*_READ_ERRORS):
            seen = await self.update(BinDays, lambda seen: bin.counted(seen, deleted))
            for name in [name for name, when in deleted.items() if bin.has_expired(seen, name, when)]:
                async with self._backend.open(f"games/{name}") as file:
                    latest = self._read(file)
                    if (
                        latest
                        and isinstance(latest.value, Record)
                        and latest.value.status.deleted == deleted[name]
                    ):
                        deletion = travelling(latest.value)
                        assert not isinstance(deletion, GameDocument)
                        # Twice, so that the previous copy does not keep the game.
                        for _ in range(2):
                            await self._write(file, latest, deletion)
                            latest = self._read(file)
                        emptied.add(name)
        return emptied
