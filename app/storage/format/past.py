"""What a file holds beside a thing's fields: the changes that led to them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import reduce
from typing import Any, NamedTuple, TypeVar

import msgspec

from app.model.changes.editing import ids_from
from app.model.changes.log import Change, Log, Start
from app.model.changes.marks import MARK_LENGTH, mark_of
from app.model.changes.state import Content, State
from app.storage.format import limits
from app.storage.format.fields import DocumentError, Node, filled, plain

Kind = TypeVar("Kind", bound=State)
PAST_FIELDS = ("revision", "descent", "changes")


class Changes(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    starts: dict[str, Start] = {}
    made: tuple[Change, ...] = ()
    # Only those that do not stand in the fields beside them.
    values: tuple[Any, ...] = ()
    deleted: dict[str, int] = {}


class Past(NamedTuple):
    revision: int = 0
    descent: Mapping[str, int] = {}
    # None where the fields are all that there has been.
    changes: Changes | None = None

    @property
    def has_branched(self) -> bool:
        """Two phones have changed it apart, so it may have a conflict. Their changes then share a turn."""
        made, starts = (self.changes.made, self.changes.starts) if self.changes else ((), {})
        return len(starts) > 1 or len({change.turn for change in made}) < len(made)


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
    starts, made, values, deleted = msgspec.structs.astuple(past.changes or Changes())
    by_mark = {mark_of(one): one for one in (*values, *standing)}
    return Log(starts, past.descent, {one.id: one for one in made}, by_mark, deleted).tidied()


def state_of_versions(kind: type[Kind], versions: list[tuple[Content, int]], past: Past) -> Kind:
    """For the `other_versions` of format 2, which come after the one that counted."""
    (content, _), *others = versions
    logs = (kind.starting_with(other, revision, past.descent) for other, revision in others)
    first = state_of(kind, content, past)
    return kind(reduce(Log.joined, logs, first.log)) if others else first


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
    changes = Changes(dict(log.starts), tuple(log.changes.values()), values, dict(log.deleted))
    return Past(log.revision, log.descent, changes)


@contextmanager
def changes_of(place: str) -> Iterator[None]:
    """Changes hold values of any shape, so damaged ones show only when they are put together."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError, DocumentError):
        raise DocumentError("damaged_changes", place) from None


def read_past(fields: Mapping[str, Node]) -> Past:
    changes = _read_changes(fields["changes"]) if "changes" in fields else None
    return Past(read_revision(fields.get("revision")), _read_marks(fields.get("descent")), changes)


def _read_changes(node: Node) -> Changes:
    with changes_of(node.place):
        changes = msgspec.convert(plain(node.value), Changes)
    if len(changes.made) > limits.CHANGES or len(changes.starts) > limits.VERSIONS:
        node.fail("wrong_count", count=len(changes.made) + len(changes.starts), low=0, high=limits.CHANGES)
    if any(len(one.after) * len(one.before) > limits.CHANGES for one in changes.made):
        node.fail("damaged_changes")
    return changes


def read_revision(node: Node | None) -> int:
    return node.integer(0, limits.REVISION) if node else 0


def _read_marks(node: Node | None) -> dict[str, int]:
    found = node.entries(limits.CHANGES + limits.VERSIONS) if node else ()
    marks = {mark.text(MARK_LENGTH).lower(): read_revision(revision) for mark, revision in found}
    return dict(sorted(marks.items(), key=lambda pair: (pair[1], pair[0])))


def write_past(past: Past) -> dict[str, Any]:
    changes = past.changes and msgspec.json.decode(msgspec.json.encode(past.changes))
    return filled({"revision": past.revision, "descent": past.descent, "changes": changes})


def read_deletion(node: Node) -> Deletion:
    fields = node.fields(("id", "descent", "seen"), required=("id",))
    log = Log(descent=_read_marks(fields.get("descent")), deleted=_read_marks(fields.get("seen")))
    if not log.is_deleted:
        node.fail("missing", field="seen")
    return Deletion(fields["id"].text(limits.ID) or node.fail("missing", field="id"), log)


def write_deletion(deletion: Deletion) -> dict[str, Any]:
    return filled({"id": deletion.id, "descent": deletion.log.descent, "seen": deletion.log.deleted})
