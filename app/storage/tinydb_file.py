"""TinyDB over one of a back end's files, falling back to the previous copy when the newest is damaged."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import msgspec
from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document

from app.documents.fields import DocumentError
from app.model import limits
from app.storage.backends.backend import File

Value = TypeVar("Value")
Tables = dict[str, dict[str, dict[str, Any]]]
Documents = Mapping[str, dict[str, Any]]
# None drops a table.
Changes = Mapping[str, dict[str, Any] | None]


class DamagedError(Exception):
    """The file exists, but no copy of it can be read. It is left as it is."""

    def __init__(self, copies: int) -> None:
        super().__init__("no readable copy")
        self.copies = copies


class NewerFormatError(Exception):
    """A later release wrote the file. It is left as it is."""


def check_size(document: Any, most_bytes: int) -> None:
    """Raises DocumentError for one that a backup could hold, but not give back."""
    data = msgspec.json.encode(document)
    if len(data) > most_bytes or data.count(b"{") + data.count(b"[") > most_bytes // limits.BYTES_AN_OBJECT:
        raise DocumentError("too_large", megabytes=most_bytes >> 20)


class _Staged(Storage):
    """Collects TinyDB's writes, so that a change to several tables reaches the file as one."""

    def __init__(self, tables: Tables) -> None:
        self.tables = dict(tables)

    def read(self) -> Tables:
        return self.tables

    def write(self, data: Tables) -> None:
        self.tables = data


@dataclass(frozen=True)
class Snapshot(Generic[Value]):
    """A TinyDB file with one document in each table, and what those documents mean."""

    data: bytes
    tables: Tables
    value: Value
    # How many newer copies had to be passed over.
    damaged: int = 0


def read_file(
    file: File, parse: Callable[[Documents], Value], known: Snapshot[Value] | None = None
) -> Snapshot[Value] | None:
    """The newest copy that `parse` accepts. `known` saves parsing the same bytes again on every tap."""
    damaged = 0
    for data in file.copies():
        if known and data == known.data:
            return replace(known, damaged=damaged)
        try:
            tables = msgspec.json.decode(data)
            database = TinyDB(msgspec.convert(tables, Tables), storage=_Staged)
            value = parse({name: dict(database.table(name).all()[0]) for name in database.tables()})
            return Snapshot(data, tables, value, damaged)
        except DocumentError as error:
            if error.fault == "newer_format":
                raise NewerFormatError from error
        except (msgspec.DecodeError, LookupError, TypeError, ValueError, RecursionError):
            pass
        damaged += 1
    if damaged:
        raise DamagedError(damaged)
    return None


async def write_file(
    file: File, before: Snapshot[Value] | None, changed: Changes, value: Value
) -> Snapshot[Value]:
    """Replace the named tables' documents in one atomic write. Damaged copies are set aside first."""
    tables = _with_changes(before.tables if before else {}, changed)
    for _ in range(before.damaged if before else 0):
        await file.set_aside()
    data = msgspec.json.encode(tables)
    file.write(data)
    return Snapshot(data, tables, value)


def first_copy(documents: Documents) -> bytes:
    return msgspec.json.encode({name: {"1": document} for name, document in documents.items()})


def _with_changes(tables: Tables, changed: Changes) -> Tables:
    staged = _Staged(tables)
    database = TinyDB(storage=lambda: staged)
    for name, document in changed.items():
        if document is None:
            database.drop_table(name)
        else:
            database.table(name).truncate()
            database.table(name).insert(Document(document, doc_id=1))
    return staged.tables
