"""The files that belong to this device alone, such as its settings."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

import msgspec

from app.documents.fields import Node
from app.documents.migrations import FORMAT, migrate
from app.model.settings import SmallFile
from app.storage.backends.backend import Backend, StorageError
from app.storage.tinydb_file import DamagedError, Documents, NewerFormatError, Snapshot, read_file, write_file

Small = TypeVar("Small", bound=SmallFile)


class SmallFiles:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    async def read(self, kind: type[Small]) -> Small:
        """The defaults where the file is missing or cannot be read: no game depends on it."""
        with suppress(DamagedError, NewerFormatError, StorageError):
            async with self._backend.open(kind.file_name) as file:
                if snapshot := read_file(file, _parser(kind)):
                    return snapshot.value
        return kind()

    async def update(self, kind: type[Small], change: Callable[[Small], Small]) -> Small:
        blank = kind()
        async with self._backend.open(kind.file_name) as file:
            try:
                before = read_file(file, _parser(kind))
            except DamagedError as error:
                before = Snapshot(b"", {}, blank, error.copies)
            old = before.value if before else blank
            new = change(old)
            if new != old or (before and before.damaged and before.data):
                await write_file(
                    file, before, {kind.file_name: {"format": FORMAT, **msgspec.to_builtins(new)}}, new
                )
            return new


def _parser(kind: type[Small]) -> Callable[[Documents], Small]:
    return lambda documents: msgspec.convert(
        migrate(kind.file_name, Node(documents[kind.file_name])).value, kind
    )
