"""Writes the history as a backup."""

from collections.abc import Iterator
from dataclasses import dataclass

import msgspec

from app.storage.format import limits
from app.storage.format.document import write_game
from app.storage.format.migrations import FORMAT
from app.storage.format.settings import Household
from app.storage.pacing import Progress
from app.storage.repository import Repository


@dataclass(frozen=True)
class Backup:
    # One file, unless the history is past a file's limits.
    files: list[bytes]
    games: int
    unreadable: int
    recovered: int


async def make_backup(repository: Repository, progress: Progress | None = None) -> Backup:
    """The same history always gives the same bytes."""
    lines, unreadable, recovered = [], 0, 0
    async for record in repository.records(progress):
        if isinstance(record, Exception):
            unreadable += 1
            continue
        recovered += record.status.recovered
        lines.append((record.document.created, record.id, msgspec.json.encode(write_game(record.document))))
    household = await repository.read(Household)
    extras = {"house_rules": household.rule_documents, "aliases": dict(sorted(household.aliases.items()))}
    head = msgspec.json.encode({"format": FORMAT, **{name: one for name, one in extras.items() if one}})[:-1]
    parts = _parts([line for _, _, line in sorted(lines)], limits.FILE_BYTES - len(head) - 32)
    files = [b"".join((head, b',"games":[\n', b",\n".join(part), b"\n]}\n")) for part in parts]
    return Backup(files, len(lines), unreadable, recovered)


def _parts(lines: list[bytes], room: int) -> Iterator[list[bytes]]:
    part: list[bytes] = []
    size = 0
    for line in lines:
        if len(part) == limits.GAMES or size + len(line) + 2 > room:
            yield part
            part, size = [], 0
        part.append(line)
        size += len(line) + 2
    yield part
