"""The files beside the games: the settings, the household and the like."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import msgspec

from app.storage.backends.backend import Backend, StorageError
from app.storage.format import limits
from app.storage.format.fields import DocumentError, Node, filled
from app.storage.format.household import HOUSEHOLD_FIELDS, Household, read_household, write_household
from app.storage.format.migrations import FORMAT, migrate
from app.storage.format.settings import SmallFile
from app.storage.format.tables import (
    DamagedError,
    Documents,
    NewerFormatError,
    Snapshot,
    check_size,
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

    async def read_for_changing(self, kind: type[Small]) -> Small:
        """As `update` will find it."""
        with suppress(DamagedError):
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
                if isinstance(new, Household):
                    _refuse_past_limits(new)
                await write_file(file, before, {kind.file_name: {"format": FORMAT, **_written(new)}}, new)
            return new


def _written(value: SmallFile | Household) -> dict[str, Any]:
    if isinstance(value, Household):
        return write_household(value) | filled({"answers": value.answers})
    return dict(msgspec.to_builtins(value))


def check_household(household: Household) -> None:
    """Raises DocumentError for one that could be written, but not read again."""
    written = _written(household)
    check_size(written, limits.HOUSEHOLD_BYTES)
    _parser(Household)({Household.file_name: {"format": FORMAT, **written}})


def _refuse_past_limits(household: Household) -> None:
    try:
        check_household(household)
    except DocumentError as error:
        raise StorageError("past_limits", str(error)) from error


def _parser(kind: type[Small]) -> Callable[[Documents], Small]:
    def parse(documents: Documents) -> Small:
        node = migrate(kind.file_name, Node(documents[kind.file_name]))
        if kind is Household:
            return cast(Small, read_household(node.fields(("format", *HOUSEHOLD_FIELDS, "answers"))))
        return msgspec.convert(node.value, kind)

    return parse
