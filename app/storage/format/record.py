"""All that is stored about one game, and how two windows' changes to it combine."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, NamedTuple, TypeVar

import msgspec

from app.storage.format.document import (
    GameDocument,
    read_game,
    read_round,
    timestamp,
    write_game,
    write_round,
)
from app.storage.format.entry import Entry
from app.storage.format.fields import Node
from app.storage.format.tables import Documents
from scoring import Game, Round, parse_cards

Part = TypeVar("Part")


class ConflictError(Exception):
    """Someone else changed the same thing first. Nothing was written."""


class Status(msgspec.Struct, frozen=True, omit_defaults=True):
    """What only this device knows about a game; none of it goes into a backup."""

    # When the game was last changed here, as opposed to imported.
    played: str = ""
    deleted: str = ""
    # It fell back to its previous copy, and nobody has seen the message yet.
    recovered: bool = False


class DeletedRound(NamedTuple):
    # How many of the game's rounds come before it.
    position: int
    round: Round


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
        return replace(self, document=replace(self.document, game=replace(self.game, **changes)))

    def with_entry(self, entry: Entry) -> "Record":
        return replace(self, entry=entry) if entry.corrects is None else replace(self, correction=entry)


class _Table(msgspec.Struct):
    """The TinyDB table `state`, beside the table `game`."""

    entry: Entry
    correction: Entry | None = None
    status: Status = Status()


class _DeletedTable(msgspec.Struct):
    """The table `deleted`, which a game has only once a round has been deleted."""

    rounds: tuple[tuple[Annotated[int, msgspec.Meta(ge=0)], dict[str, Any]], ...] = ()


def parse_record(documents: Documents) -> Record:
    document = read_game(Node(documents["game"]))
    state = msgspec.convert(documents["state"], _Table)
    if not document.id:
        raise ValueError("a stored game has an id")
    check_entry(state.entry, document.game)
    if state.correction:
        check_entry(state.correction, document.game)
    deleted = msgspec.convert(documents.get("deleted", {}), _DeletedTable)
    deleted_rounds = tuple(
        DeletedRound(position, read_round(Node(round), len(document.game.sides)))
        for position, round in deleted.rounds
    )
    return Record(document, state.entry, state.correction, state.status, deleted_rounds)


def check_entry(entry: Entry, game: Game) -> None:
    if len(entry.sides) != len(game.sides):
        raise ValueError("the entry is for another table")
    if entry.corrects is not None and entry.corrects not in range(len(game.rounds)):
        raise ValueError("the corrected round is gone")
    if isinstance(entry.closer, int) and entry.closer not in range(len(game.sides)):
        raise ValueError("no such closer")
    for side in (moment for now in entry.sides for moment in (now, *now.earlier)):
        for text in (*side.melds, *side.uncounted, side.hand):
            parse_cards(text)
        if side.current is not None and side.current not in range(len(side.melds)):
            raise ValueError("no such meld")


def changed_tables(record: Record, before: Record | None) -> Documents:
    tables = {"state": msgspec.to_builtins(_Table(record.entry, record.correction, record.status))}
    if before is None or record.document is not before.document:
        tables = {"game": write_game(record.document), **tables}
    if record.deleted_rounds != (before.deleted_rounds if before else ()):
        tables["deleted"] = {
            "rounds": [(one.position, write_round(one.round)) for one in record.deleted_rounds]
        }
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
        now = timestamp()
        document = replace(mine.document, revision=stored.document.revision + 1, updated=now)
        status = msgspec.structs.replace(status, played=now)
    elif len(stored.game.rounds) != len(base.game.rounds):
        raise ConflictError
    entry = _merge_entry(base.entry, mine.entry, stored.entry)
    correction = _pick(base.correction, mine.correction, stored.correction)
    deleted_rounds = _pick(base.deleted_rounds, mine.deleted_rounds, stored.deleted_rounds)
    return Record(document, entry, correction, status, deleted_rounds)


def _merge_entry(base: Entry, mine: Entry, stored: Entry) -> Entry:
    trumps = [(entry.trump, entry.no_trump) for entry in (base, mine, stored)]
    trump, no_trump = _pick(*trumps, same_is_fine=True)
    return Entry(
        sides=tuple(map(_pick, base.sides, mine.sides, stored.sides)),
        trump=trump,
        no_trump=no_trump,
        closer=_pick(base.closer, mine.closer, stored.closer, same_is_fine=True),
    )


def _pick(base: Part, mine: Part, stored: Part, *, same_is_fine: bool = False) -> Part:
    if mine == base:
        return stored
    if stored == base or (same_is_fine and stored == mine):
        return mine
    raise ConflictError
