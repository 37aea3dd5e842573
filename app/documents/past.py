"""What a file holds beside a thing's fields: the changes that led to them."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import msgspec

from app.documents.fields import DocumentError, Node, filled, plain
from app.model import limits
from app.model.changes.log import Log
from app.model.changes.marks import MARK_LENGTH
from app.model.changes.past import Changes, Deletion, Past
from app.model.changes.state import Content, State

PAST_FIELDS = ("revision", "descent", "changes")


@contextmanager
def changes_of(place: str) -> Iterator[None]:
    """Changes hold values of any shape, so damaged ones show only when they are put together."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, RecursionError, DocumentError):
        raise DocumentError("damaged_changes", place) from None


def check_conflicts(state: State, read: Callable[[Content], object]) -> None:
    """Every answer must leave something that can be read."""
    for count, conflict in enumerate(state.conflicts()):
        if count == limits.CONFLICTS:
            raise ValueError("too many conflicts")
        read(conflict.other)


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
