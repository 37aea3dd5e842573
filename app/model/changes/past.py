"""A log as it is kept beside a thing's fields, without the values that stand in those."""

from collections.abc import Mapping
from typing import Any, NamedTuple, TypeVar

import msgspec

from app.model.changes.change import Change
from app.model.changes.editing import ids_from
from app.model.changes.log import Log
from app.model.changes.marks import mark_of
from app.model.changes.starts import Start
from app.model.changes.state import Content, State

Kind = TypeVar("Kind", bound=State)


class Changes(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    starts: dict[str, Start] = {}
    made: tuple[Change, ...] = ()
    # Only those that do not stand in the fields beside them.
    values: tuple[Any, ...] = ()
    deleted: dict[str, int] = {}
    # It follows from the rest, and saves working that out for every game in a list.
    disputed: bool = False


class Past(NamedTuple):
    revision: int = 0
    descent: Mapping[str, int] = {}
    # None where the fields are all that there has been.
    changes: Changes | None = None

    @property
    def is_disputed(self) -> bool:
        return self.changes is not None and self.changes.disputed


class Deletion(NamedTuple):
    """What travels of something that is deleted, and all that stays once it has left the bin."""

    id: str
    log: Log


def state_of(kind: type[Kind], content: Content, past: Past) -> Kind:
    """Where someone has edited the fields, that is one more change."""
    if past.changes is None:
        return kind(kind.starting_with(content, past.revision, past.descent))
    log = log_of(past, *(piece.value for piece in kind.pieces_of(content).values()))
    return kind(log).edited(content, ids_from(content))


def log_of(past: Past, *standing: Any) -> Log:
    starts, made, values, deleted, _ = msgspec.structs.astuple(past.changes or Changes())
    by_mark = {mark_of(one): one for one in (*values, *standing)}
    return Log(starts, past.descent, {one.id: one for one in made}, by_mark, deleted).tidied()


def state_of_versions(kind: type[Kind], versions: list[tuple[Content, int]], past: Past) -> Kind:
    """For the `other_versions` of format 2, which come after the one that counted."""
    (content, _), *others = versions
    logs = (kind.starting_with(other, revision, past.descent) for other, revision in others)
    first = state_of(kind, content, past)
    return kind(first.log.joined(*logs)) if others else first


def past_of(state: State) -> Past:
    log = state.log
    if not state.values:
        return Past(
            0, log.descent, Changes(dict(log.starts), tuple(log.changes.values()), (), dict(log.deleted))
        )
    content = state.content
    if not (log.changes or log.deleted) and log.starts == (
        state.starting_with(content, log.revision, log.descent).starts
    ):
        return Past(log.revision, log.descent)
    standing = {mark_of(piece.value) for piece in state.pieces_of(content).values()}
    values = tuple(value for mark, value in sorted(log.values.items()) if mark not in standing)
    changes = Changes(
        dict(log.starts), tuple(log.changes.values()), values, dict(log.deleted), any(state.conflicts())
    )
    return Past(log.revision, log.descent, changes)
