"""Merges a backup into the history."""

from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial

import msgspec

from app.storage.backup.game_file import GameFile
from app.storage.backup.journal import Journal
from app.storage.backup.report import GameLine, Report, game_lines, name_lines
from app.storage.backup.tournaments import merge_tournaments
from app.storage.format.arrival import with_arrival, with_document, with_handed_entry
from app.storage.format.dates import timestamp
from app.storage.format.document import GameDocument, write_game
from app.storage.format.entry import Entry
from app.storage.format.game_lineage import revised
from app.storage.format.household import Household
from app.storage.format.lineage import hashed
from app.storage.format.record import Record, Stored, restored, stored_lineage
from app.storage.format.tables import NewerFormatError
from app.storage.pacing import Progress, paced


async def check_file(file: GameFile, progress: Progress | None = None) -> None:
    """Read every game, so that a bad file is refused before it changes anything."""
    async for _ in paced(file, len(file), progress):
        pass


async def import_file(
    journal: Journal, file: GameFile, progress: Progress | None = None, *, restoring: bool = False
) -> Report:
    """Merge a checked file. If storage fails midway, importing it again adds just the rest."""
    try:
        before, after = await journal.change_household(lambda here: here.joined(file.household))
        report = Report(names=list(name_lines(before, after)))
    except NewerFormatError:
        report = Report(household_left_out=file.household != Household())
    lines: list[GameLine] = []
    async for document, fallback_date in _identified(file, progress):
        try:
            lines += await _merge_game(journal, document, fallback_date, restoring=restoring)
            if file.entry:
                lines += await _take_entry(journal, document, file.entry)
        except NewerFormatError:
            lines.append(GameLine.of("left_out", document))
    async for deletion in paced(file.deletions, len(file.deletions), progress):
        with suppress(NewerFormatError):
            lines += game_lines(
                *await journal.change(deletion.id, partial(with_arrival, incoming=deletion)), None
            )
    tournaments = await merge_tournaments(journal, file.tournaments, restoring=restoring)
    return replace(report, games=lines, tournaments=tournaments)


async def bring_back(journal: Journal, file: GameFile, game_id: str) -> None:
    """One of the file's games that is deleted here."""
    async for document, fallback_date in _identified(file, None):
        if document.id == game_id:
            await _merge_game(journal, document, fallback_date, restoring=True)
            if file.entry:
                await _take_entry(journal, document, file.entry)


def with_ids(documents: Iterator[GameDocument]) -> Iterator[GameDocument]:
    """Where there is no id the content is the id, and equal games in one file are counted off."""
    twins: Counter[str] = Counter()
    for document in documents:
        yield document if document.id else replace(document, id=_id_by_content(document, twins))


def _id_by_content(document: GameDocument, twins: Counter[str]) -> str:
    """As format 1 made it, so that a file which was imported then is known now."""
    created = document.created and timestamp(_in_utc(document.created))
    written = write_game(replace(document, created=created, updated="", revision=0)) | {"format": 1}
    content = hashed(msgspec.json.encode(written))
    twins[content] += 1
    return hashed(f"{content}/{twins[content]}".encode())


def _in_utc(stored: str) -> datetime:
    return datetime.fromisoformat(stored).replace(tzinfo=UTC)


async def _identified(file: GameFile, progress: Progress | None) -> AsyncIterator[tuple[GameDocument, str]]:
    """Each game, and a date that keeps the file's order in case it has none."""
    moment = datetime.now(UTC) - timedelta(milliseconds=len(file))
    async for document in paced(with_ids(iter(file)), len(file), progress):
        moment += timedelta(milliseconds=1)
        yield document, timestamp(moment)


async def _merge_game(
    journal: Journal, incoming: GameDocument, fallback_date: str, *, restoring: bool
) -> Iterator[GameLine]:
    def merged(stored: Stored | None) -> Stored:
        created = stored.document.created if isinstance(stored, Record) else fallback_date
        dated = replace(incoming, created=incoming.created or created)
        after = with_arrival(stored, dated)
        return _brought_back(after, dated) if restoring and stored_lineage(after).is_deleted else after

    return game_lines(*await journal.change(incoming.id, merged), incoming)


def _brought_back(stored: Stored, incoming: GameDocument) -> Record:
    """The bin may hold a later version than the backup does."""
    if isinstance(stored, Record) and stored.document.revision >= incoming.revision:
        return restored(stored)
    document = revised(stored_lineage(stored), incoming)
    return with_document(stored, document) if isinstance(stored, Record) else Record.of(document)


async def _take_entry(journal: Journal, document: GameDocument, entry: Entry) -> list[GameLine]:
    is_refused = False

    def entered(stored: Stored | None) -> Stored:
        nonlocal is_refused
        assert stored is not None
        if not isinstance(stored, Record) or stored.status.deleted:
            return stored
        taken = with_handed_entry(stored, entry, document)
        is_refused = taken is None
        return taken or stored

    before, after = await journal.change(document.id, entered)
    if not entry.is_begun or (before == after and not is_refused):
        return []
    return [GameLine.of("entry_not_taken" if is_refused else "entry_taken", document)]
