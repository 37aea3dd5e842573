"""What becomes of a stored game when another phone's changes to it arrive."""

from collections import Counter
from dataclasses import replace

from msgspec import structs

from app.documents.handed_entry import entry_mark
from app.model.changes.pairing import paired
from app.model.changes.past import Deletion
from app.model.dates import timestamp
from app.model.entry import Entry
from app.model.game import GameDocument
from app.model.record import DeletedRound, Record, Stored
from app.versions.game import revised, state_of_game, with_log
from app.versions.game_state import GameState
from app.versions.record import stored_log
from scoring import Round
from scoring.edits import with_round_at

_HANDED_KEPT = 20


def with_arrival(stored: Stored | None, incoming: GameDocument | Deletion) -> Stored:
    if stored is None:
        return incoming if isinstance(incoming, Deletion) else Record.of(incoming)
    if isinstance(stored, Record) and stored.document == incoming and not stored.status.deleted:
        return stored
    mine = stored_log(stored)
    log = mine.joined(incoming.log if isinstance(incoming, Deletion) else state_of_game(incoming).log)
    if isinstance(stored, Deletion):
        if isinstance(incoming, Deletion) or log.is_deleted:
            return Deletion(stored.id, log.without_content())
        return Record.of(with_log(incoming, log))
    document = stored.document if isinstance(incoming, Deletion) else _dated(stored.document, incoming)
    if log == mine:
        return stored if stored.status.deleted else replace(stored, document=document)
    record = _with_entry_checked(stored, with_document(stored, with_log(document, log)))
    when = (stored.status.deleted or timestamp()) if log.is_deleted else ""
    return replace(record, status=structs.replace(record.status, deleted=when))


def _dated(document: GameDocument, other: GameDocument) -> GameDocument:
    """The dates decide nothing, but every phone must end with the same."""
    created = min(filter(None, (document.created, other.created)), default="")
    return replace(document, created=created, updated=max(document.updated, other.updated))


def with_document(record: Record, document: GameDocument) -> Record:
    """Keeps whatever was begun here. A round that goes can be restored."""
    if record.game.rounds == document.game.rounds:
        return replace(record, document=document)
    moves = _moves(state_of_game(record.document), state_of_game(document))
    correction, at = record.correction, record.correction.corrects or 0 if record.correction else 0
    if correction and moves[at] is None:
        # A correction is a change too, so it outlasts the deletion of its round.
        index = _position(moves, at)
        game = with_round_at(document.game, index, record.game.rounds[at])
        document = revised(document, replace(document, game=game))
        moves = [to if to is None or to < index else to + 1 for to in moves]
        moves[at] = index
    return Record(
        document,
        record.entry,
        correction and structs.replace(correction, corrects=moves[at]),
        structs.replace(record.status, recovered=False),
        _deleted_rounds(record, document.game.rounds, moves),
    )


def _moves(old: GameState, new: GameState) -> list[int | None]:
    """Where each old round is now. A start numbers its rounds, so between two starts only content tells."""
    if old.log.starts.keys() != new.log.starts.keys():
        was, now = ([one.counting.changes[0].mark for one in state.rounds] for state in (old, new))
        pairs = paired(was, now)
        return [to for at, to in pairs if at is not None]
    places = {
        part: index
        for index, slot in enumerate(new.rounds)
        for option in (slot.counting, *slot.others)
        for part in option.parts
    }
    return [next((places[part] for part in slot.parts if part in places), None) for slot in old.rounds]


def _position(moves: list[int | None], index: int) -> int:
    """Where a round belongs that came after so many of the old ones."""
    return next((to + 1 for to in reversed(moves[:index]) if to is not None), 0)


def _deleted_rounds(
    record: Record, rounds: tuple[Round, ...], moves: list[int | None]
) -> tuple[DeletedRound, ...]:
    came = Counter(rounds) - Counter(record.game.rounds)
    earlier = [one for one in record.deleted_rounds if not came[one.round]]
    gone = [DeletedRound(at, round) for at, round in enumerate(record.game.rounds) if moves[at] is None]
    every = sorted((*earlier, *gone), key=lambda one: one.position)
    return tuple(one._replace(position=_position(moves, one.position)) for one in every)


def _with_entry_checked(before: Record, after: Record) -> Record:
    """A round that has arrived may be the very one that is half entered here."""
    if not (before.entry.is_begun and overtakes(after.document, before.document)):
        return after
    if entry_mark(before.entry) in before.status.handed:
        # It went to the other phone as it stands, and was finished there.
        return replace(after, entry=Entry.blank(len(after.game.sides)))
    return replace(after, status=structs.replace(after.status, overtaken=True))


def overtakes(new: GameDocument, old: GameDocument) -> bool:
    """The new sheet ends with a round that the old one lacks."""
    before, after = old.game.rounds, new.game.rounds
    if not after or before == after:
        return False
    return len(after) - 1 not in _moves(state_of_game(old), state_of_game(new))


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
