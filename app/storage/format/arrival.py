"""What becomes of a stored game when another phone's versions of it arrive. All pure."""

from dataclasses import replace

from msgspec import structs

from app.storage.format.dates import timestamp
from app.storage.format.document import GameDocument
from app.storage.format.entry import Entry
from app.storage.format.game_lineage import (
    Deletion,
    GameLineage,
    continues,
    document_of,
    lineage_of,
    version_of,
)
from app.storage.format.handed_entry import entry_mark
from app.storage.format.record import DeletedRound, Record, Stored, stored_lineage
from scoring import Game
from scoring.edits import without_round

_HANDED_KEPT = 20


def with_arrival(stored: Stored | None, incoming: GameDocument | Deletion) -> Stored:
    if stored is None and isinstance(incoming, GameDocument) and not incoming.others:
        return Record.of(incoming)
    if isinstance(stored, Record) and stored.document == incoming and not stored.status.deleted:
        return stored
    mine = stored_lineage(stored)
    joined = mine.joined(lineage_of(incoming), continues)
    return stored if stored and joined == mine else with_lineage(stored, incoming.id, joined)


def with_lineage(stored: Stored | None, id: str, lineage: GameLineage) -> Stored:
    if not isinstance(stored, Record):
        return Record.of(document_of(id, lineage)) if lineage.versions else Deletion(id, lineage.descent)
    if lineage.versions:
        return with_document(stored, document_of(id, lineage))
    status = structs.replace(stored.status, deleted=stored.status.deleted or timestamp())
    return replace(stored, document=replace(stored.document, descent=lineage.descent), status=status)


def with_document(record: Record, document: GameDocument) -> Record:
    """Keeps whatever was begun here that still fits."""
    old, new = record.game, document.game
    status = structs.replace(record.status, deleted="", recovered=record.status.recovered and old == new)
    if (len(old.sides), old.partners) != (len(new.sides), new.partners):
        return replace(Record.of(document), status=status)
    correction, at = record.correction, record.correction.corrects or 0 if record.correction else 0
    is_kept_whole = any(other.game == old for other in document.others)
    deleted_rounds = _not_restored(record, new) + (() if is_kept_whole else _gone(record, new))
    return Record(
        document,
        Entry.blank(len(new.sides)) if overtakes(document, record.document) else record.entry,
        correction if old.rounds[at : at + 1] == new.rounds[at : at + 1] else None,
        status,
        tuple(sorted(deleted_rounds, key=lambda one: one.position)),
    )


def overtakes(new: GameDocument, old: GameDocument) -> bool:
    """The round that followed the old sheet may be on the new one already."""
    after, before = new.game.rounds, old.game.rounds
    if len(new.game.sides) != len(old.game.sides):
        return True
    if len(after) > len(before):
        # Unless the new rounds are missed ones, which lie before the last.
        return after[: len(before)] == before or after[-1] != before[-1]
    if not after or after[-1] in before:
        return False
    if len(after) < len(before) or after[-2:-1] == before[-1:]:
        return True
    # Only the descent tells a corrected last round from one that was deleted and followed by the next.
    games = (without_round(old.game, len(before) - 1), replace(old.game, rounds=(*before, after[-1])))
    detours = (replace(old, game=game) for game in games)
    return any(new.descent.get(version_of(one).mark, 0) > old.revision for one in detours)


def _not_restored(record: Record, new: Game) -> tuple[DeletedRound, ...]:
    here = record.game.rounds
    return tuple(one for one in record.deleted_rounds if new.rounds.count(one.round) <= here.count(one.round))


def _gone(record: Record, new: Game) -> tuple[DeletedRound, ...]:
    """A round that another phone deleted can be restored here, and so can one that only the bin still had."""
    from difflib import SequenceMatcher

    old = record.game.rounds
    changes = SequenceMatcher(None, old, new.rounds, autojunk=False).get_opcodes()
    return tuple(
        DeletedRound(new_end, round)
        for kind, start, end, new_start, new_end in changes
        if end - start > new_end - new_start or (record.status.deleted and kind == "replace")
        for round in old[start:end]
    )


def with_handed_entry(record: Record, entry: Entry, follows: GameDocument) -> Record | None:
    """None if another round is being entered here, which this one must not replace."""
    known, mark = record.status.handed, entry_mark(entry)
    if overtakes(record.document, follows) or mark == entry_mark(record.entry):
        return record
    if not record.entry.is_begun:
        return handed(replace(record, entry=entry)) if entry.is_begun or entry.trump else record
    if mark in known or not entry.is_begun:
        return record
    return handed(replace(record, entry=entry)) if entry_mark(record.entry) in known else None


def handed(record: Record) -> Record:
    """Notes that another phone has the entry as it is now."""
    marks = dict.fromkeys((*record.status.handed, entry_mark(record.entry)))
    return replace(record, status=structs.replace(record.status, handed=tuple(marks)[-_HANDED_KEPT:]))
