"""Things of one kind, each in a TinyDB file of its own, on any back end."""

import os
import re
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from app.documents.fields import DocumentError
from app.model.changes.marks import hashed
from app.model.record import ConflictError
from app.storage.backends.backend import Backend, File, StorageError
from app.storage.pacing import Progress, paced
from app.storage.tinydb_file import (
    Changes,
    DamagedError,
    Documents,
    NewerFormatError,
    Snapshot,
    read_file,
    write_file,
)


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Thing = TypeVar("Thing", bound=Identified)
Result = TypeVar("Result", bound=Identified | None)
READ_ERRORS = (DamagedError, NewerFormatError, StorageError)
_FILE_NAME = re.compile("[0-9a-f]{32}")


class Unreadable(NamedTuple):
    file_name: str
    error: Exception


def file_of(id: str) -> str:
    # An imported id can be any text, and must never act as a path.
    return id if _FILE_NAME.fullmatch(id) else hashed(id.encode())


def new_id() -> str:
    return os.urandom(16).hex()


class Collection(Generic[Thing]):
    """Any method may raise StorageError; one that is given an id, DamagedError or NewerFormatError too."""

    folder: ClassVar[str]
    # What stands for one that has no file.
    nothing: Thing | None = None

    def __init__(self, backend: Backend) -> None:
        self._backend = backend
        self._last: Snapshot[Thing] | None = None

    def path_of(self, name: str) -> str:
        return f"{self.folder}/{name}"

    def parse(self, documents: Documents) -> Thing:
        raise NotImplementedError

    def changed_documents(self, thing: Thing, before: Thing | None) -> Changes:
        raise NotImplementedError

    def recovered(self, thing: Thing) -> Thing:
        """Marked as read from its previous copy."""
        raise NotImplementedError

    def joined(self, own: Thing | None, copy: Thing) -> Thing:
        """With all that another copy of its file holds."""
        raise NotImplementedError

    def check(self, thing: Thing, before: Thing | None) -> None:
        """Raises what reading it again would, from this folder or from a backup."""
        raise NotImplementedError

    def undone(self, now: Thing, before: Thing, after: Thing) -> Thing:
        """With one change of this device's marked as undone. Raises ConflictError if it was built on."""
        raise NotImplementedError

    def put_back(self, now: Thing | None, before: Thing | None, after: Thing | None) -> Thing | None:
        """Exactly as it was, which no other phone learns of, unless it has been changed since."""
        return before if now == after else now

    def documents(self, thing: Thing) -> Documents:
        return {name: one for name, one in self.changed_documents(thing, None).items() if one}

    async def load(self, id: str) -> Thing | None:
        return await self._load(file_of(id))

    async def change(self, id: str, change: Callable[[Thing | None], Result]) -> Result:
        """Read, change and write one while nobody else can. None leaves no trace of it."""
        async with self._backend.open(self.path_of(file_of(id))) as file:
            before = self._read(file)
            try:
                result = change(before.value if before else self.nothing)
            except DocumentError as error:
                raise StorageError("past_limits", str(error)) from error
            if result is None or (result == self.nothing and not before):
                if before:
                    await file.remove()
            elif before is None or before.damaged or result != before.value:
                await self._write(file, before, result)  # type: ignore[arg-type]
            return result

    async def create_all(self, things: Sequence[tuple[Thing, Documents]]) -> dict[str, str]:
        """Stores many new ones at once, where that is worth having. Returns the stamps of those, by id."""
        return {}

    async def change_even_if_damaged(self, id: str, change: Callable[[Thing | None], Result]) -> Result:
        """One whose every copy is damaged is set aside, and then counts as not there."""
        try:
            return await self.change(id, change)
        except DamagedError as error:
            async with self._backend.open(self.path_of(file_of(id))) as file:
                for _ in range(error.copies):
                    await file.set_aside()
        return await self.change(id, change)

    async def change_noted(
        self, id: str, change: Callable[[Thing], Thing], *, even_if_damaged: bool = False
    ) -> "Changed[Thing]":
        """Changes one that is there, and returns the way back. Raises ConflictError if it has gone."""
        seen = []

        def noted(stored: Thing | None) -> Thing:
            if stored is None:
                raise ConflictError
            seen.append(stored)
            return change(stored)

        after = await (self.change_even_if_damaged if even_if_damaged else self.change)(id, noted)
        return Changed(self, seen[-1], after)

    async def overwrite(self, name: str, change: Callable[[Thing], Thing | None]) -> bool:
        """Both copies, so that the previous one keeps nothing. None leaves the file as it is."""
        async with self._backend.open(self.path_of(name)) as file:
            latest = self._read(file)
            if (thing := change(latest.value) if latest else None) is None:
                return False
            for _ in range(2):
                await self._write(file, self._read(file), thing)
        return True

    def _read(self, file: File) -> Snapshot[Thing] | None:
        snapshot = read_file(file, self.parse, self._last)
        self._last = snapshot or self._last
        return (
            replace(snapshot, value=self.recovered(snapshot.value))
            if snapshot and snapshot.damaged
            else snapshot
        )

    async def _write(self, file: File, before: Snapshot[Thing] | None, thing: Thing) -> None:
        old = before.value if before else None
        try:
            self.check(thing, old)
        except (DocumentError, ValueError) as error:
            raise StorageError("past_limits", str(error)) from error
        self._last = await write_file(file, before, self.changed_documents(thing, old), thing)

    async def _load(self, name: str) -> Thing | None:
        snapshot = None
        try:
            async with self._backend.open(self.path_of(name)) as file:
                snapshot = self._read(file)
                if snapshot and snapshot.damaged:
                    await self._write(file, snapshot, snapshot.value)
        except StorageError:
            # Where the repair cannot be written, the good copy still opens.
            if snapshot is None:
                raise
        return snapshot.value if snapshot else None

    async def stamps(self) -> dict[str, str]:
        """By file name. A sync tool's `ID (conflicted copy).json` is first merged into its own."""
        stamps = await self._backend.stamps(self.folder)
        strays = [name for name in stamps if not _FILE_NAME.fullmatch(name)]
        for name in strays:
            with suppress(*READ_ERRORS):
                await self._take_in(name)
        return await self._backend.stamps(self.folder) if strays else stamps

    async def _take_in(self, name: str) -> None:
        if (copy := await self._load(name)) is None:
            return
        await self.change_even_if_damaged(copy.id, lambda own: self.joined(own, copy))
        async with self._backend.open(self.path_of(name)) as file:
            await file.set_aside()
            await file.remove()

    async def in_file(self, name: str) -> Thing | None:
        """A copy that could not be merged is no second one."""
        thing = await self._load(name)
        if thing and file_of(thing.id) != name:
            raise StorageError("failed", "a copy of another's file")
        return thing

    async def everything(self, progress: Progress | None = None) -> AsyncIterator[Thing | Unreadable]:
        """What each file holds, deleted or not, in no order."""
        names = await self.stamps()
        async for name in paced(names, len(names), progress):
            try:
                thing = await self.in_file(name)
            except READ_ERRORS as error:
                yield Unreadable(f"{self.folder}/{name}.json", error)
            else:
                if thing:
                    yield thing


class Changed(NamedTuple, Generic[Thing]):
    """One change to one thing."""

    collection: Collection[Thing]
    before: Thing
    after: Thing

    async def undo(self) -> None:
        await self.collection.change_noted(
            self.after.id, lambda now: self.collection.undone(now, self.before, self.after)
        )
