"""The journals of imports, in the folder `imports`. They outlast a kill and a restart.

An import is the file NAME, its pages NAME-0, NAME-1 and so on, and some flags: empty files, which are only
ever removed, since that works on a full disk.
"""

import os
from contextlib import suppress
from typing import NamedTuple

import msgspec

from app.documents.migrations import FORMAT
from app.files.backup.journal import Journal, Step
from app.storage.backends.backend import Backend, StorageError
from app.storage.repository import Repository

_FOLDER = "imports"
# It has not been undone; it has not reached its end; no import has been tried after it.
_STANDS, _RUNS, _IS_LATEST = "stands", "runs", "latest"
_UNDONE_KEPT, _UNFINISHED_KEPT = 10, 3


class _Head(msgspec.Struct):
    format: int
    files: list[str]


class Import(NamedTuple):
    name: str
    files: list[str]
    flags: frozenset[str]

    @property
    def stands(self) -> bool:
        return _STANDS in self.flags

    @property
    def is_latest(self) -> bool:
        """Otherwise a later import changed nothing, and a bare "undo" would not mean this one."""
        return _IS_LATEST in self.flags


class Imports:
    def __init__(self, repository: Repository) -> None:
        self._repository = repository
        self._backend: Backend = repository.backend

    async def listed(self) -> list[Import]:
        """Newest first."""
        names, found = await self._backend.stamps(_FOLDER), []
        for name in sorted((name for name in names if name.isalnum()), reverse=True):
            with suppress(msgspec.DecodeError):
                head = msgspec.json.decode(await self._read(name), type=_Head)
                flags = frozenset(flag for flag in (_STANDS, _RUNS, _IS_LATEST) if f"{name}-{flag}" in names)
                found += [Import(name, head.files, flags)] if head.format == FORMAT else []
        return found

    async def last(self) -> Import | None:
        standing = [one for one in await self.listed() if one.stands]
        return max(standing, key=lambda one: one.is_latest, default=None)

    async def steps(self, name: str) -> list[Step]:
        steps: list[Step] = []
        pages = (page.partition("-")[2] for page in await self._files_of(name))
        for number in sorted(int(page) for page in pages if page.isdecimal()):
            with suppress(msgspec.DecodeError):
                steps += msgspec.json.decode(await self._read(f"{name}-{number}"), type=list[Step])
        return steps

    async def begin(self, files: list[str]) -> "Importing":
        """Before the files are even read, so that whatever ends this one, "undo" cannot mean an earlier."""
        for earlier in await self.listed():
            if earlier.is_latest:
                await self._remove(f"{earlier.name}-{_IS_LATEST}")
        return Importing(self, self._repository, files)

    def ended(self, name: str) -> "Importing":
        return Importing(self, self._repository, [], name)

    async def mark_undone(self, name: str) -> None:
        await self._remove(f"{name}-{_STANDS}")
        # What a killed import left, before this one added the rest, is next.
        if (earlier := await self.last()) and _RUNS in earlier.flags:
            with suppress(StorageError):
                await self.write(f"{earlier.name}-{_IS_LATEST}", b"{}")

    async def mark_redone(self, name: str) -> None:
        await self.begin([])
        for flag in (_STANDS, _IS_LATEST):
            await self.write(f"{name}-{flag}", b"{}")

    async def open(self, files: list[str]) -> str:
        """Returns the new import's name. The ones before it can then no longer be undone."""
        earlier = await self.listed()
        name = f"{int(earlier[0].name[:8]) + 1 if earlier else 1:08}{os.urandom(4).hex()}"
        for flag in (_STANDS, _RUNS, _IS_LATEST):
            await self.write(f"{name}-{flag}", b"{}")
        await self.write(name, msgspec.json.encode(_Head(FORMAT, files)))
        undone = [one for one in earlier if not one.stands][:_UNDONE_KEPT]
        unfinished = [one for one in earlier[:_UNFINISHED_KEPT] if _RUNS in one.flags]
        for old in (one for one in earlier if one not in (*undone, *unfinished)):
            # Its head goes last, so that the next import finds what a kill has left of it.
            for file in sorted(
                await self._files_of(old.name), key=lambda file: (file == old.name, file[-1].isdigit())
            ):
                await self._remove(file)
        return name

    async def close(self, name: str) -> None:
        await self._remove(f"{name}-{_RUNS}")

    async def _files_of(self, name: str) -> list[str]:
        return [one for one in await self._backend.stamps(_FOLDER) if one.partition("-")[0] == name]

    async def _read(self, name: str) -> bytes:
        async with self._backend.open(f"{_FOLDER}/{name}") as file:
            return next(filter(None, file.copies()), b"")

    async def write(self, name: str, data: bytes) -> None:
        async with self._backend.open(f"{_FOLDER}/{name}") as file:
            file.write(data)

    async def _remove(self, name: str) -> None:
        async with self._backend.open(f"{_FOLDER}/{name}") as file:
            await file.remove()


class Importing(Journal):
    """It leaves no trace until it has something to change."""

    def __init__(self, imports: Imports, repository: Repository, files: list[str], name: str = "") -> None:
        super().__init__(repository, self._write_page)
        self._imports = imports
        self._files = files
        self.name = name

    async def _write_page(self, number: int, steps: list[Step]) -> None:
        self.name = self.name or await self._imports.open(self._files)
        await self._imports.write(f"{self.name}-{number}", msgspec.json.encode(steps))

    async def finish(self) -> None:
        if self.name:
            await self._imports.close(self.name)
