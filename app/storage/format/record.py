"""All that is stored about one game, and how two windows' changes to it combine."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from app.model.changes.log import Log
from app.model.changes.state import restored as restored_log
from app.storage.format.dates import timestamp
from app.storage.format.document import GameDocument
from app.storage.format.entry import Entry
from app.storage.format.fields import Node
from app.storage.format.game_changes import read_game, revised, state_of_game, with_log, write_game
from app.storage.format.migrations import FORMAT, migrate
from app.storage.format.past import Deletion, read_deletion, write_deletion
from app.storage.format.round_document import read_round, write_round
from app.storage.format.tables import Changes, Documents
from scoring import Game, Round, parse_cards
from scoring.edits import Before

Part = TypeVar("Part")


class ConflictError(Exception):
    """Someone else changed the same thing first. Nothing was written."""


class Status(msgspec.Struct, frozen=True, omit_defaults=True):
    """What this device knows about a game. Of this, only that it is deleted goes into a backup."""

    # When the game was last changed here, as opposed to imported.
    played: str = ""
    deleted: str = ""
    # It fell back to its previous copy, and nobody has seen the message yet.
    recovered: bool = False
    # The marks of the entries that were sent to another phone, or came from one.
    handed: tuple[str, ...] = ()
    # A round arrived while the entry was half done, and nobody has said whether they are the same.
    overtaken: bool = False


class DeletedRound(NamedTuple):
    # How many of the game's rounds come before it.
    position: int
    round: Round
    # What lay directly before it, so that it goes back between the same lines. Empty where that is unknown.
    before: Before = ()


@dataclass(frozen=True)
class Record:
    document: GameDocument
    entry: Entry
    correction: Entry | None = None
    status: Status = Status()  # noqa: RUF009 - frozen
    # In the order that they had on the sheet.
    deleted_rounds: tuple[DeletedRound, ...] = ()

    @classmethod
    def of(cls, document: GameDocument) -> "Record":
        return cls(document, Entry.blank(len(document.game.sides)))

    @property
    def id(self) -> str:
        return self.document.id

    @property
    def game(self) -> Game:
        return self.document.game

    def with_game(self, **changes: Any) -> "Record":
        return self.with_whole_game(replace(self.game, **changes))

    def with_whole_game(self, game: Game) -> "Record":
        return replace(self, document=replace(self.document, game=game))

    def with_entry(self, entry: Entry) -> "Record":
        return replace(self, entry=entry) if entry.corrects is None else replace(self, correction=entry)


# What a game's file holds.
Stored = Record | Deletion


def stored_log(stored: Stored) -> Log:
    if isinstance(stored, Deletion):
        return stored.log
    log, past = state_of_game(stored.document).log, stored.document.past
    if not stored.status.deleted:
        return log
    if past.changes is None:
        # In format 2, a game that another phone deleted has its own version in its descent.
        starts = {
            mark: msgspec.structs.replace(one, revision=past.revision) for mark, one in log.starts.items()
        }
        log = replace(log, starts=starts)
    return log.after_deleting()


def travelling(stored: Stored) -> GameDocument | Deletion:
    """What a backup holds of it."""
    if isinstance(stored, Record) and not stored.status.deleted:
        return stored.document
    return Deletion(stored.id, stored_log(stored).without_content())


def deleted(record: Record) -> Record:
    return replace(record, status=msgspec.structs.replace(record.status, deleted=timestamp()))


def restored(record: Record) -> Record:
    if not record.status.deleted:
        return record
    status = msgspec.structs.replace(record.status, deleted="")
    return replace(
        record, document=with_log(record.document, restored_log(stored_log(record))), status=status
    )


class _Table(msgspec.Struct):
    """The TinyDB table `state`, beside the table `game`."""

    entry: Entry
    correction: Entry | None = None
    status: Status = Status()


_Count = Annotated[int, msgspec.Meta(ge=0)]


class _DeletedRow(msgspec.Struct, array_like=True):
    position: _Count
    round: dict[str, Any]
    before: tuple[_Count, _Count, _Count] | None = None


class _DeletedTable(msgspec.Struct):
    """The table `deleted`, which a game has only once a round has been deleted."""

    rounds: tuple[_DeletedRow, ...] = ()


def parse_stored(documents: Documents) -> Stored:
    if "deletion" in documents["game"]:
        return read_deletion(Node(migrate("game", Node(documents["game"])).value["deletion"]))
    document = read_game(Node(documents["game"]))
    state = msgspec.convert(migrate("state", Node(documents["state"]), 1).value, _Table)
    if not document.id:
        raise ValueError("a stored game has an id")
    check_entry(state.entry, document.game)
    if state.correction:
        check_entry(state.correction, document.game)
    table = msgspec.convert(migrate("deleted", Node(documents.get("deleted", {})), 1).value, _DeletedTable)
    deleted_rounds = tuple(
        DeletedRound(row.position, read_round(Node(row.round), document.game), row.before or ())
        for row in table.rounds
    )
    return Record(document, state.entry, state.correction, state.status, deleted_rounds)


def check_entry(entry: Entry, game: Game) -> None:
    if len(entry.sides) != len(game.teams(entry.lone_player)):
        raise ValueError("the entry is for another table")
    if entry.corrects is not None and entry.corrects not in range(len(game.rounds)):
        raise ValueError("the corrected round is gone")
    if isinstance(entry.closer, int) and entry.closer not in range(len(entry.sides)):
        raise ValueError("no such closer")
    for side in (moment for now in entry.sides for moment in (now, *now.earlier)):
        for text in (*side.melds, *side.uncounted, side.hand):
            parse_cards(text)
        if side.current is not None and side.current not in range(len(side.melds)):
            raise ValueError("no such meld")


def changed_tables(stored: Stored, before: Stored | None) -> Changes:
    if isinstance(stored, Deletion):
        deletion = write_deletion(stored)
        return {"game": {"format": FORMAT, "deletion": deletion}, "state": None, "deleted": None}
    before = before if isinstance(before, Record) else None
    state = msgspec.to_builtins(_Table(stored.entry, stored.correction, stored.status))
    tables = {"state": {"format": FORMAT, **state}}
    if before is None or stored.document is not before.document:
        tables = {"game": write_game(stored.document), **tables}
    if stored.deleted_rounds != (before.deleted_rounds if before else ()):
        rounds = [(one.position, write_round(one.round), one.before or None) for one in stored.deleted_rounds]
        tables["deleted"] = {"format": FORMAT, "rounds": rounds}
    return tables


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
        document = revised(stored.document, mine.document)
        status = msgspec.structs.replace(status, played=timestamp())
    elif len(stored.game.rounds) != len(base.game.rounds):
        raise ConflictError
    entry = _merge_entry(base.entry, mine.entry, stored.entry)
    correction = _pick(base.correction, mine.correction, stored.correction)
    deleted_rounds = _pick(base.deleted_rounds, mine.deleted_rounds, stored.deleted_rounds)
    if status.overtaken and not entry.is_begun:
        status = msgspec.structs.replace(status, overtaken=False)
    return Record(document, entry, correction, status, deleted_rounds)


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
