"""The versions of one game, person or set of house rules, and how two phones' knowledge of them combines."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

import msgspec

from app.storage.format import limits
from app.storage.format.fields import Node

Value = TypeVar("Value")
# The versions that were replaced or deleted: each one's mark, with the last revision that had it.
Descent = Mapping[str, int]
_MARK_LENGTH = 12


def hashed(text: bytes) -> str:
    from hashlib import sha256

    return sha256(text).hexdigest()[:32]


def mark_of(content: Any) -> str:
    """Stored files hold marks, so the same content must give the same mark in every release."""
    return hashed(msgspec.json.encode(content, order="sorted"))[:_MARK_LENGTH]


@dataclass(frozen=True)
class Version(Generic[Value]):
    value: Value
    mark: str
    revision: int = 0
    # Between equal revisions the higher rank counts. It must be the same on every phone.
    rank: tuple[int | str, ...] = ()


@dataclass(frozen=True)
class Lineage(Generic[Value]):
    # The first counts; any others were made apart from it. With none, the thing is deleted or unknown.
    versions: tuple[Version[Value], ...] = ()
    descent: Descent = field(default_factory=dict)

    @classmethod
    def of(cls, versions: Iterable[Version[Value]], descent: Descent) -> "Lineage[Value]":
        """Every one of these versions is current, whatever revision an edited file gives it."""
        current = (
            replace(one, revision=max(one.revision, descent.get(one.mark, -1) + 1)) for one in versions
        )
        return cls(_in_order(current), descent)

    @property
    def value(self) -> Value | None:
        return self.versions[0].value if self.versions else None

    @property
    def is_deleted(self) -> bool:
        return bool(self.descent) and not self.versions

    @property
    def revision(self) -> int:
        """The highest that there has been."""
        return max((*self.descent.values(), *(one.revision for one in self.versions)), default=0)

    def deleted(self) -> "Lineage[Value]":
        return Lineage((), _latest(self.descent, {one.mark: one.revision for one in self.versions}))

    def revised(self, counting: Version[Value], *others: Version[Value]) -> "Lineage[Value]":
        """After a change on this device, which leaves just these versions."""
        wanted = {one.mark: one for one in others if one.mark != counting.mark}
        kept = [one for one in self.versions if one.mark in wanted]
        replaced = {one.mark: one.revision for one in self.versions if one.mark not in wanted}
        brought_back = wanted.keys() - {one.mark for one in kept}
        next_revision = self.revision + 1
        versions = (
            replace(counting, revision=next_revision + bool(brought_back)),
            *kept,
            *(replace(wanted[mark], revision=next_revision) for mark in brought_back),
        )
        return Lineage(_in_order(versions), _latest(self.descent, replaced))

    def joined(
        self,
        other: "Lineage[Value]",
        continues: Callable[[Value, Value], bool] = lambda later, earlier: False,
    ) -> "Lineage[Value]":
        """The same whichever of the two phones does it, and however often."""
        descent = _latest(self.descent, other.descent)
        versions = (*self._not_outdated_by(other, continues), *other._not_outdated_by(self, continues))
        return Lineage(
            _in_order(one for one in versions if one.revision > descent.get(one.mark, -1)), descent
        )

    def _not_outdated_by(
        self, other: "Lineage[Value]", continues: Callable[[Value, Value], bool]
    ) -> Iterable[Version[Value]]:
        """What comes from format 1 has no descent, so there the revisions and the content must tell."""

        def is_outdated(mine: Version[Value]) -> bool:
            if other.is_deleted:
                return mine.revision < other.revision
            later = (one for one in other.versions if one.mark != mine.mark and one.revision >= mine.revision)
            return any(continues(one.value, mine.value) for one in later)

        return self.versions if self.descent else (one for one in self.versions if not is_outdated(one))


def _in_order(versions: Iterable[Version[Value]]) -> tuple[Version[Value], ...]:
    """Each content once."""
    best: dict[str, Version[Value]] = {}
    for one in sorted(versions, key=lambda one: (one.revision, one.rank, one.mark), reverse=True):
        best.setdefault(one.mark, one)
    return tuple(best.values())


def _latest(one: Descent, other: Descent) -> dict[str, int]:
    """Oldest first. Past the limit the oldest are forgotten, and would come back as other versions."""
    both = {mark: max(one.get(mark, 0), other.get(mark, 0)) for mark in (*one, *other)}
    return dict(sorted(both.items(), key=lambda pair: (pair[1], pair[0]))[-limits.DESCENT :])


def read_revision(node: Node | None) -> int:
    # The limit leaves room for the revisions that follow.
    return node.integer(0, 2 * limits.REVISION) if node else 0


def read_descent(node: Node | None) -> dict[str, int]:
    found = node.entries(limits.DESCENT) if node else ()
    return _latest({mark.text(_MARK_LENGTH).lower(): read_revision(revision) for mark, revision in found}, {})
