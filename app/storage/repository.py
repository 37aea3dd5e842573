"""The games and the settings, one TinyDB file each, on any back end."""

import os
import re
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import TypeVar

import msgspec

from app.storage.backends.backend import Backend, File, StorageError
from app.storage.format.document import GameDocument, timestamp
from app.storage.format.fields import DocumentError, Node
from app.storage.format.migrations import FORMAT, format_of
from app.storage.format.record import (
    ConflictError,
    Record,
    Status,
    changed_tables,
    check_entry,
    merge,
    parse_record,
)
from app.storage.format.settings import SmallFile
from app.storage.format.tables import (
    DamagedError,
    Documents,
    NewerFormatError,
    Snapshot,
    read_file,
    write_file,
)
from app.storage.index import History, Summary, read_index, write_index
from app.storage.pacing import Progress, paced
from scoring.digest import digest

Small = TypeVar("Small", bound=SmallFile)
KEPT_AFTER_DELETION = timedelta(days=30)


def hashed(text: bytes) -> str:
    from hashlib import sha256

    return sha256(text).hexdigest()[:32]


def _file_of(game_id: str) -> str:
    # An imported id can be any text, and must never act as a path.
    return game_id if re.fullmatch("[0-9a-f]{32}", game_id) else hashed(game_id.encode())


def _has_expired(deleted: str, expiry: str) -> bool:
    return bool(deleted) and deleted < expiry


def _readable(record: Record, stored: Record | None) -> Record:
    """Refuses now what the next start would take for damage, and so lose."""
    try:
        if stored is None or record.document is not stored.document:
            parse_record(changed_tables(record, None))
        else:
            # A tap must not cost a reading of every round.
            for entry in filter(None, (record.entry, record.correction)):
                check_entry(entry, record.game)
    except (DocumentError, ValueError) as error:
        raise StorageError("failed", str(error)) from error
    return record


class Repository:
    """Any method may raise StorageError; one that reads a game, DamagedError or NewerFormatError too."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._last: Snapshot[Record] | None = None
        self._summaries: dict[str, Summary] | None = None
        self._history = History()

    async def create(self, document: GameDocument) -> Record:
        now = timestamp()
        document = replace(document, id=os.urandom(16).hex(), created=now, updated=now, revision=1)
        record = replace(Record.of(document), status=Status(played=now))
        return await self.change(record.id, lambda _: _readable(record, None))

    async def load(self, game_id: str) -> Record | None:
        return await self._load(_file_of(game_id))

    async def commit(self, base: Record, mine: Record) -> Record:
        """Store what changed from `base` to `mine`, or raise ConflictError. Returns what is now stored."""

        def merged(stored: Record | None) -> Record:
            if stored is None:
                raise ConflictError
            return _readable(merge(base, mine, stored), stored)

        return await self.change(base.id, merged)

    async def change(self, game_id: str, change: Callable[[Record | None], Record]) -> Record:
        """Read, change and write one game while nobody else can."""
        async with self._backend.open(f"games/{_file_of(game_id)}") as file:
            before = self._read(file)
            record = change(before.value if before else None)
            if before is None or before.damaged or record != before.value:
                await self._write(file, before, record)
            return record

    def _read(self, file: File) -> Snapshot[Record] | None:
        snapshot = read_file(file, parse_record, self._last)
        self._last = snapshot or self._last
        if snapshot and snapshot.damaged:
            status = msgspec.structs.replace(snapshot.value.status, recovered=True)
            return replace(snapshot, value=replace(snapshot.value, status=status))
        return snapshot

    async def _write(self, file: File, before: Snapshot[Record] | None, record: Record) -> None:
        self._last = await write_file(
            file, before, changed_tables(record, before.value if before else None), record
        )

    async def _load(self, name: str) -> Record | None:
        async with self._backend.open(f"games/{name}") as file:
            snapshot = self._read(file)
            if snapshot and snapshot.damaged:
                # Where the repair cannot be written, the good copy still opens.
                with suppress(StorageError):
                    await self._write(file, snapshot, snapshot.value)
            return snapshot.value if snapshot else None

    async def set_aside(self, game_id: str, error: DamagedError) -> None:
        """Make room for a game whose every copy is damaged."""
        async with self._backend.open(f"games/{_file_of(game_id)}") as file:
            for _ in range(error.copies):
                await file.set_aside()

    async def records(self, progress: Progress | None = None) -> AsyncIterator[Record | Exception]:
        """Every game that is not deleted, in no order; for one that cannot be read, the reason."""
        names = await self._backend.stamps("games")
        async for name in paced(names, len(names), progress):
            try:
                record = await self._load(name)
            except (DamagedError, NewerFormatError, StorageError) as error:
                yield error
            else:
                if record and not record.status.deleted:
                    yield record

    async def history(self, progress: Progress | None = None) -> History:
        """Reads only the games that changed since the index was written."""
        first_time = self._summaries is None
        known = await read_index(self._backend) if self._summaries is None else self._summaries
        stamps = await self._backend.stamps("games")
        expiry = timestamp(datetime.now(UTC) - KEPT_AFTER_DELETION)
        summaries = {
            name: one
            for name, one in known.items()
            if stamps.get(name) == one.stamp and not _has_expired(one.deleted, expiry)
        }
        stale = [name for name in stamps if name not in summaries]
        async for name in paced(stale, len(stale), progress):
            if summary := await self._summarise(name, stamps[name], expiry):
                summaries[name] = summary
        changed = bool(stale) or len(summaries) != len(known)
        if changed:
            await write_index(self._backend, summaries)
        if changed or first_time:
            self._summaries, self._history = summaries, History.of(summaries)
        return self._history

    async def _summarise(self, name: str, stamp: str, expiry: str) -> Summary | None:
        try:
            record = await self._load(name)
        except DamagedError:
            return Summary(stamp, trouble="damaged")
        except NewerFormatError:
            # Stamps never match this, so that the release which can read the game does.
            return Summary("?", trouble="newer")
        except StorageError:
            return Summary("?", trouble="damaged")
        if record is None:
            return None
        status = record.status
        if _has_expired(status.deleted, expiry):
            with suppress(StorageError):
                async with self._backend.open(f"games/{name}") as file:
                    if (latest := self._read(file)) and latest.value.status.deleted == status.deleted:
                        await file.remove()
            return None
        summary = digest(record.game, record.id, record.document.created)
        return Summary(
            stamp, summary, status.played, status.deleted, "recovered" if status.recovered else None
        )

    async def read(self, kind: type[Small]) -> Small:
        """The defaults where the file is missing or cannot be read: no game depends on it."""
        with suppress(DamagedError, NewerFormatError, StorageError):
            async with self._backend.open(kind.file_name) as file:
                if snapshot := read_file(file, _parser(kind)):
                    return snapshot.value
        return kind()

    async def update(self, kind: type[Small], change: Callable[[Small], Small]) -> Small:
        async with self._backend.open(kind.file_name) as file:
            try:
                before = read_file(file, _parser(kind))
            except DamagedError as error:
                before = Snapshot(b"", {}, kind(), error.copies)
            old = before.value if before else kind()
            new = change(old)
            if new != old:
                await write_file(
                    file, before, {kind.file_name: {"format": FORMAT, **msgspec.to_builtins(new)}}, new
                )
            return new


def _parser(kind: type[Small]) -> Callable[[Documents], Small]:
    def parse(documents: Documents) -> Small:
        format_of(Node(documents[kind.file_name]))
        return msgspec.convert(documents[kind.file_name], kind)

    return parse
