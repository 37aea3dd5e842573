"""A tournament, a person or a set of house rules, with all that is known of how it came to be."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from app.documents.fields import Node
from app.documents.past import PAST_FIELDS, changes_of, check_conflicts, read_past, read_revision, write_past
from app.model import limits
from app.model.changes.log import Log
from app.model.changes.past import Deletion, Past, log_of, past_of, state_of, state_of_versions
from app.model.changes.state import Conflict, Content, State, restored

Value = TypeVar("Value")


@dataclass(frozen=True, eq=False)
class Kind(Generic[Value]):
    state: type[State]
    fields: tuple[str, ...]
    required: tuple[str, ...]
    read: Callable[[dict[str, Node]], Value]
    write: Callable[[Value], Content]

    def value_of(self, content: Content) -> Value:
        return self.read(Node(content).fields(self.fields, self.required))


@dataclass(frozen=True)
class Kept(Generic[Value]):
    kind: Kind[Value] = field(repr=False)
    id: str
    # Also while it is deleted, as long as it can be restored.
    held: Value | None = None
    past: Past = Past()  # noqa: RUF009 - frozen
    is_deleted: bool = False

    @property
    def value(self) -> Value | None:
        return None if self.is_deleted else self.held

    @cached_property
    def state(self) -> State:
        if self.held is None:
            return self.kind.state(log_of(self.past))
        return state_of(self.kind.state, self.kind.write(self.held), self.past)

    @property
    def conflicts(self) -> list[Conflict]:
        return list(self.state.conflicts()) if self.past.is_disputed and not self.is_deleted else []

    @property
    def deletion(self) -> Deletion:
        return Deletion(self.id, self.state.log.without_content())

    def _with(self, state: State) -> Self:
        if state.log == self.state.log:
            return self
        held = self.kind.value_of(state.content) if state.values else None
        return replace(self, held=held, past=past_of(state), is_deleted=state.log.is_deleted)

    def _with_log(self, log: Log) -> Self:
        return self._with(self.kind.state(log))

    def begun(self, value: Value, revision: int = 1) -> Self:
        """Equal ones that two phones begin are one."""
        return replace(self, held=value, past=Past(revision))

    def revised(self, value: Value, *settled: Conflict) -> Self:
        return self._with(self.state.settled(*settled).edited(self.kind.write(value)))

    def without(self, after: Self, before: Self) -> Self:
        """Undoes the change from `before` to `after`."""
        if after.is_deleted != before.is_deleted or (before.held is None and not after.past.changes):
            return self.joined(before).restored() if before.value else self.deleted()
        return self._with_log(self.state.log.without(after.state.log, before.state.log))

    def deleted(self) -> Self:
        return self._with_log(self.state.log.after_deleting())

    def emptied(self) -> Self:
        """Of one that is deleted, only what says so."""
        return self._with_log(self.state.log.without_content()) if self.is_deleted else self

    def restored(self) -> Self:
        return self._with_log(restored(self.state.log)) if self.held else self

    def joined(self, other: "Kept[Value] | Deletion") -> Self:
        if isinstance(other, Deletion):
            return self._with_log(self.state.log.joined(other.log))
        return self if other == self else self._with_log(self.state.log.joined(other.state.log))


def read_kept(kind: Kind[Value], node: Node) -> Kept[Value]:
    """Raises DocumentError. The id is empty if the file gave none."""
    known = (*kind.fields, "id", *PAST_FIELDS, "other_versions")
    fields = node.fields(known)
    id = fields.get("id", Node("")).text(limits.NOTATION)
    if "changes" in fields and fields.keys().isdisjoint(kind.fields):
        # All its changes were undone, and the other phones must learn that.
        return Kept(kind, id, None, read_past(fields))
    node.fields(known, kind.required)
    kept = Kept(kind, id, kind.read(fields), read_past(fields))
    older = fields.get("other_versions", Node([])).items(0, limits.VERSIONS)
    if not (older or kept.past.changes):
        return kept
    every = (fields, *(one.fields((*kind.fields, "revision"), kind.required) for one in older))
    versions = [(kind.write(kind.read(one)), read_revision(one.get("revision"))) for one in every]
    with changes_of(node.place):
        state = state_of_versions(kind.state, versions, kept.past)
        check_conflicts(state, kind.value_of)
        return Kept(kind, id, kind.value_of(state.content), past_of(state), state.log.is_deleted)


def write_kept(kept: Kept[Value]) -> dict[str, Any]:
    content = {} if kept.held is None else kept.kind.write(kept.held)
    return {"id": kept.id, **content, **write_past(kept.past)}
