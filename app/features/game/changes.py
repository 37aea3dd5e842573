"""Changes to a game's rounds, as pure functions from one record to the next."""

from dataclasses import replace

from msgspec import structs

from app.model.entry import Entry
from app.model.record import DeletedRound, Record
from scoring import Round, edits


def with_round(record: Record, entry: Entry, round: Round) -> Record:
    """The entry becomes a round in the same write that clears it."""
    rounds = record.game.rounds
    if entry.corrects is None:
        return replace(record.with_game(rounds=(*rounds, round)), entry=Entry.blank(len(record.game.sides)))
    if entry.is_missed:
        at = entry.corrects
        deleted = (
            one._replace(position=one.position + 1) if one.position > at else one
            for one in record.deleted_rounds
        )
        inserted = record.with_whole_game(edits.with_round_at(record.game, at, round))
        return replace(inserted, correction=None, deleted_rounds=tuple(deleted))
    rounds = (*rounds[: entry.corrects], round, *rounds[entry.corrects + 1 :])
    return replace(record.with_game(rounds=rounds), correction=None)


def without_round(record: Record, index: int) -> Record:
    rounds = record.game.rounds
    earlier = [one for one in record.deleted_rounds if one.position <= index]
    later = [one._replace(position=one.position - 1) for one in record.deleted_rounds if one.position > index]
    correction = record.correction
    # A missed round keeps its place for as long as some round follows it.
    loses_its_round = (
        correction and correction.corrects == index and not (correction.is_missed and rounds[index + 1 :])
    )
    deleted = DeletedRound(index, rounds[index], edits.directly_before(record.game, index))
    return replace(
        record.with_whole_game(edits.without_round(record.game, index)),
        correction=None if loses_its_round else _moved(correction, index + 1, -1),
        deleted_rounds=(*earlier, deleted, *later),
    )


def restored_index(record: Record, deleted: DeletedRound) -> int:
    """A save that was undone can leave the sheet shorter than it was."""
    return min(deleted.position, len(record.game.rounds))


def with_round_restored(record: Record, among_deleted: int) -> Record:
    deleted = record.deleted_rounds
    index = restored_index(record, deleted[among_deleted])
    _, round, before = deleted[among_deleted]
    later = [one._replace(position=one.position + 1) for one in deleted[among_deleted + 1 :]]
    return replace(
        record.with_whole_game(edits.with_round_at(record.game, index, round, before)),
        correction=_moved(record.correction, index, +1),
        deleted_rounds=(*deleted[:among_deleted], *later),
    )


def _moved(correction: Entry | None, from_index: int, by: int) -> Entry | None:
    """A correction stays with its round when the rounds from an index on move."""
    if correction is None or correction.corrects is None or correction.corrects < from_index:
        return correction
    return structs.replace(correction, corrects=correction.corrects + by)
