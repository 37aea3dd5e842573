"""The files beside the games: the settings, the household and the like."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import msgspec

from app.storage.backends.backend import Backend, StorageError
from app.storage.format.fields import Node
from app.storage.format.household import HOUSEHOLD_FIELDS, Household, read_household, write_household
from app.storage.format.migrations import FORMAT, migrate
from app.storage.format.settings import SmallFile
from app.storage.format.tables import (
    DamagedError,
    Documents,
    NewerFormatError,
    Snapshot,
    read_file,
    write_file,
)

Small = TypeVar("Small", bound=SmallFile | Household)


class SmallFiles:
    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    async def snapshot(self, kind: type[Small]) -> Snapshot[Small] | None:
        """Raises what `read` passes over."""
        async with self._backend.open(kind.file_name) as file:
            return read_file(file, _parser(kind))

    async def read(self, kind: type[Small]) -> Small:
        """The defaults where the file is missing or cannot be read: no game depends on it."""
        with suppress(DamagedError, NewerFormatError, StorageError):
            if snapshot := await self.snapshot(kind):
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
                await write_file(file, before, {kind.file_name: {"format": FORMAT, **_written(new)}}, new)
            return new


def _written(value: SmallFile | Household) -> dict[str, Any]:
    return write_household(value) if isinstance(value, Household) else dict(msgspec.to_builtins(value))


def _parser(kind: type[Small]) -> Callable[[Documents], Small]:
    def parse(documents: Documents) -> Small:
        node = migrate(kind.file_name, Node(documents[kind.file_name]))
        if kind is Household:
            return cast(Small, read_household(node.fields(("format", *HOUSEHOLD_FIELDS))))
        return msgspec.convert(node.value, kind)

    return parse
