"""How the changes of two windows on one device combine, and how one is taken back."""

from dataclasses import replace
from typing import TypeVar

import msgspec
from msgspec import structs

from app.model.dates import timestamp
from app.model.entry import Entry
from app.model.record import ConflictError, Record
from app.versions.game import revised, undone

Part = TypeVar("Part")


def merge(base: Record, mine: Record, stored: Record) -> Record:
    """Lay my changes since `base` over what is stored now. Two changes to one part are a conflict."""
    document, status = stored.document, _pick(base.status, mine.status, stored.status, same_is_fine=True)
    if stored.status.deleted and not base.status.deleted:
        raise ConflictError
    if mine.document is not base.document and mine.document != base.document:
        # Saving a round must not pass over a tap that its receipt did not show.
        entries_moved = (mine.entry != base.entry != stored.entry) or base.correction != stored.correction
        if stored.document != base.document or entries_moved:
            raise ConflictError
        document = revised(stored.document, mine.document, _first_change(base, mine))
        status = msgspec.structs.replace(status, played=timestamp())
    elif len(stored.game.rounds) != len(base.game.rounds):
        raise ConflictError
    entry = _merge_entry(base.entry, mine.entry, stored.entry)
    correction = _pick(base.correction, mine.correction, stored.correction)
    deleted_rounds = _pick(base.deleted_rounds, mine.deleted_rounds, stored.deleted_rounds)
    if status.overtaken and not entry.is_begun:
        status = msgspec.structs.replace(status, overtaken=False)
    return Record(document, entry, correction, status, deleted_rounds)


def _first_change(base: Record, mine: Record) -> int | None:
    """Of two equal rounds in a row, only the objects tell which was deleted."""
    old, new = base.game.rounds, mine.game.rounds
    is_the_same = [one is other for one, other in zip(old, new, strict=False)]
    return is_the_same.index(False) if False in is_the_same and new[-1] is old[-1] else None


def _merge_entry(base: Entry, mine: Entry, stored: Entry) -> Entry:
    if not base.alone == mine.alone == stored.alone:
        # The boards belong to other players now, so they cannot be merged one by one.
        return _pick(base, mine, stored, same_is_fine=True)
    trumps = [(entry.trump, entry.no_trump) for entry in (base, mine, stored)]
    trump, no_trump = _pick(*trumps, same_is_fine=True)
    return Entry(
        sides=tuple(map(_pick, base.sides, mine.sides, stored.sides)),
        trump=trump,
        no_trump=no_trump,
        closer=_pick(base.closer, mine.closer, stored.closer, same_is_fine=True),
        alone=base.alone,
    )


def _pick(base: Part, mine: Part, stored: Part, *, same_is_fine: bool = False) -> Part:
    if mine == base:
        return stored
    if stored == base or (same_is_fine and stored == mine):
        return mine
    raise ConflictError


def reverted(now: Record, before: Record, after: Record) -> Record:
    """Take back the change from `before` to `after`, unless something has built on it since."""
    entry_changed = before.entry != after.entry
    # A correction begun since counts its round from the start, and an undo may move or remove that round.
    built_on = (entry_changed and now.entry != after.entry) or now.correction != after.correction
    if now.document != after.document or built_on:
        raise ConflictError
    document = undone(now.document, before.document)
    status = structs.replace(now.status, overtaken=before.status.overtaken)
    return replace(
        before, document=document, entry=before.entry if entry_changed else now.entry, status=status
    )
