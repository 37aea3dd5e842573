"""A game's document together with its changes: reading it, writing it, and changing it."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from app.documents.fields import Node, filled
from app.documents.game import VERSION_FIELDS, read_content, read_version, write_content
from app.documents.migrations import FORMAT, migrate
from app.documents.past import changes_of, check_conflicts, read_past, write_past
from app.model import limits
from app.model.changes.log import Log
from app.model.changes.marks import hashed, mark_of
from app.model.changes.past import past_of, state_of, state_of_versions
from app.model.changes.state import Conflict, Content
from app.model.dates import timestamp
from app.model.game import GameDocument
from app.versions.game_parts import table_of
from app.versions.game_state import GameState

_GAME_FIELDS = ("format", "id", "descent", "changes", "other_versions", *VERSION_FIELDS)


@dataclass(frozen=True)
class Question:
    """A conflict, with the game as each answer would leave it."""

    document: GameDocument
    conflict: Conflict

    @cached_property
    def other(self) -> GameDocument:
        return _with_content(self.document, self.conflict.other)

    @cached_property
    def both(self) -> GameDocument | None:
        return _with_content(self.document, self.conflict.both) if self.conflict.both else None


def state_of_game(document: GameDocument) -> GameState:
    return state_of(GameState, write_content(document), document.past)


def with_state(document: GameDocument, state: GameState) -> GameDocument:
    return replace(_with_content(document, state.content), past=past_of(state))


def with_log(document: GameDocument, log: Log) -> GameDocument:
    return with_state(document, GameState(log))


def _with_content(document: GameDocument, content: Content) -> GameDocument:
    return replace(
        read_content(Node(content)),
        id=document.id,
        created=document.created,
        updated=document.updated,
        past=document.past,
        strangers=document.strangers,
    )


def revised(old: GameDocument, wanted: GameDocument, first_change: int | None = None) -> GameDocument:
    """With the changes that lead from the one to the other, unless `wanted` has them already."""
    wanted = replace(wanted, updated=max(old.updated, timestamp()))
    if wanted.past != old.past:
        return wanted
    return with_state(wanted, state_of_game(old).edited(write_content(wanted), first_change=first_change))


def undone(after: GameDocument, before: GameDocument) -> GameDocument:
    if after == before:
        return after
    log = state_of_game(after).log
    return with_log(after, log.without(log, state_of_game(before).log))


def questions(document: GameDocument) -> list[Question]:
    conflicts = state_of_game(document).conflicts() if document.past.is_disputed else ()
    return [Question(document, one) for one in islice(conflicts, limits.CONFLICTS)]


def answered(document: GameDocument, question: Question, chosen: GameDocument) -> GameDocument:
    """`chosen` is the document itself, or one of the question's."""
    return with_state(
        document, state_of_game(document).settled(question.conflict).edited(write_content(chosen))
    )


def is_same_table(one: GameDocument, other: GameDocument) -> bool:
    return _table(one) == _table(other)


def _table(document: GameDocument) -> dict[str, Any]:
    return table_of(
        {
            "sides": [{"players": side.players} for side in document.game.sides],
            "partners": document.game.partners,
        }
    )


def as_stranger(document: GameDocument, id: str) -> GameDocument:
    """One that has a game's id but another number of players is another game."""
    return replace(document, id=hashed(f"{id}/{mark_of(_table(document))}".encode()))


def check_changes(document: GameDocument, place: str = "") -> None:
    """Raises DocumentError for changes that cannot be put together."""
    if document.past.changes:
        with changes_of(place or "changes"):
            state = state_of_game(document)
            check_conflicts(state, lambda content: read_content(Node(content)))
            read_content(Node(state.content))


def read_game(node: Node, default_format: int | None = None) -> GameDocument:
    """Raises DocumentError, which names the place and the cause."""
    fields = migrate("game", node, default_format).fields(_GAME_FIELDS, required=("sides",))
    id = fields.get("id", Node(""))
    document = replace(
        read_version(node, fields),
        id=str(id.integer(0, 10**18)) if type(id.value) is int else id.text(limits.ID),
        past=read_past(fields),
    )
    older = fields.get("other_versions", Node([])).items(0, limits.VERSIONS)
    others = [read_version(one, one.fields(VERSION_FIELDS, required=("sides",))) for one in older]
    return _with_other_versions(document, others, node.place) if others else document


def _with_other_versions(document: GameDocument, others: list[GameDocument], place: str) -> GameDocument:
    """Format 2 kept whole versions. Where they differ, those are conflicts now."""
    own = [document, *(one for one in others if is_same_table(one, document))]
    document = replace(
        document,
        updated=max(one.updated for one in own),
        strangers=tuple(one for one in others if not is_same_table(one, document)),
    )
    versions = [(write_content(one), one.past.revision) for one in own]
    with changes_of(place):
        return with_state(document, state_of_versions(GameState, versions, document.past))


def write_game(document: GameDocument) -> dict[str, Any]:
    past = write_past(document.past)
    past.pop("revision", None)
    strangers = filled({"other_versions": list(map(_write_version, document.strangers))})
    return {"format": FORMAT, **filled({"id": document.id}), **_write_version(document), **past, **strangers}


def _write_version(document: GameDocument) -> dict[str, Any]:
    dated = {"created": document.created, "updated": document.updated, "revision": document.past.revision}
    return filled(dated) | write_content(document)
