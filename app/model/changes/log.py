"""All the changes to one game, tournament, person or set of house rules."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from msgspec import structs

from app.model.changes.change import DOUBT, Change, Piece, key_of
from app.model.changes.marks import mark_of
from app.model.changes.starts import Start, Starts, key_prefix


@dataclass(frozen=True)
class Log:
    # By the mark of each one's whole content. There are several only where an earlier format had several.
    starts: Mapping[str, Start] = field(default_factory=dict)
    # From earlier formats: the starts that were replaced, each with its last revision.
    descent: Mapping[str, int] = field(default_factory=dict)
    changes: Mapping[str, Change] = field(default_factory=dict)
    # By mark.
    values: Mapping[str, Any] = field(default_factory=dict)
    # All that a deletion had seen: each start with its revision, and each change.
    deleted: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def starting_with(
        cls,
        mark: str,
        pieces: Mapping[str, Piece],
        revision: int,
        descent: Mapping[str, int],
        play: int = 0,
    ) -> "Log":
        marks = {part: mark_of(piece.value) for part, piece in pieces.items()}
        parts = {part: f"{marks[part]}@{on}" if on else marks[part] for part, (_, on) in pieces.items()}
        # A file's own version is current, whatever revision an editor gave it.
        start = Start(parts, max(revision, descent.get(mark, -1) + 1), play, is_bare=not descent)
        return cls({mark: start}, descent, {}, {marks[part]: one.value for part, one in pieces.items()})

    @cached_property
    def _starts(self) -> Starts:
        return Starts(self.starts, self.descent)

    @property
    def revision(self) -> int:
        return max((self.starts[mark].revision for mark in self._starts.current), default=0)

    @cached_property
    def every_change(self) -> list[Change]:
        """With those that the starts imply."""
        return [*self._starts.changes(), *map(self._starts.renumbered, self.changes.values())]

    @cached_property
    def live(self) -> dict[str, list[Change]]:
        """By part, the changes that are neither undone nor replaced. Several were made apart."""
        replaced = {
            (one.part, id) for one in self.every_change if not one.undone for id in self._replaced_by(one)
        }
        found: dict[str, list[Change]] = defaultdict(list)
        for change in self.every_change:
            if not change.undone and (change.part, change.id) not in replaced:
                found[change.part].append(change)
        return dict(found)

    def _replaced_by(self, change: Change) -> set[str]:
        """Undoing a change does not bring back what it replaced, if another was built on it."""
        return self.earlier_than(change, through=lambda one: one.undone)

    def earlier_than(self, change: Change, through: Callable[[Change], bool]) -> set[str]:
        """The ids that it replaces, and those that these replace in turn."""
        found, waiting = set(), list(change.replaces)
        while waiting:
            if (id := waiting.pop()) not in found and id in self.changes and through(self.changes[id]):
                waiting += self.changes[id].replaces
            found.add(id)
        return found

    def mark_of(self, id: str) -> str:
        return self.changes[id].mark if id in self.changes else id

    @cached_property
    def first_turns(self) -> dict[str, int]:
        """When each part was first set."""
        return {one.part: one.turn for one in sorted(self.every_change, key=lambda one: -one.turn)}

    @cached_property
    def is_deleted(self) -> bool:
        """A deletion holds only while nothing was changed apart from it."""
        if not self.deleted and not self.descent:
            return False
        last = max((*self.descent.values(), *self.deleted.values()))
        starts = ((mark, self.starts[mark]) for mark in self._starts.current)
        return all(
            start.revision <= max(self.descent.get(mark, -1), self.deleted.get(mark, -1))
            or (start.is_bare and start.revision < last)
            for mark, start in starts
        ) and all(change.undone or id in self.deleted for id, change in self.changes.items())

    def after_deleting(self) -> "Log":
        if self.is_deleted:
            return self
        seen = dict.fromkeys(self.changes, 0) | {mark: one.revision for mark, one in self.starts.items()}
        return replace(self, deleted=_highest(self.deleted, seen))

    def without_content(self) -> "Log":
        """All that travels of something that is deleted."""
        return Log(descent=self.descent, deleted=self.deleted)

    def joined(self, *others: "Log") -> "Log":
        """The same whichever of the phones does it, and however often."""
        logs = (self, *others)
        changes: dict[str, Change] = {}
        for change in (change for log in logs for change in log.changes.values()):
            if changes.setdefault(change.id, change) != change:
                changes[change.id] = max(changes[change.id], change, key=lambda one: (one.undone, repr(one)))
        starts = (pair for log in logs for pair in log.starts.items())
        return Log(
            dict(sorted(starts, key=lambda one: (one[0], one[1].revision, not one[1].is_bare, repr(one[1])))),
            _highest(*(log.descent for log in logs)),
            changes,
            {mark: value for log in logs for mark, value in log.values.items()},
            _highest(*(log.deleted for log in logs)),
        ).tidied()

    def without(self, after: "Log", before: "Log") -> "Log":
        """Undoes what led from `before` to `after`. An equal change of another phone stays."""
        if after.starts.keys() != before.starts.keys():
            # It was another start that came, as when two copies are folded into one.
            return before
        own = (change for id, change in after.changes.items() if id not in before.changes)
        undone = {change.id: structs.replace(change, undone=True) for change in own}
        return replace(
            self, changes={**self.changes, **undone}, values={**before.values, **self.values}
        ).tidied()

    def tidied(self) -> "Log":
        """Forgets replaced values, except those that an undo has brought back on some phone."""
        needed = {change.mark for changes in self.live.values() for change in changes}
        needed |= {self.mark_of(id) for one in self.changes.values() if one.undone for id in one.replaces}
        changes = sorted(self.changes.values(), key=lambda change: (change.turn, change.id))
        former = {mark: self.starts[mark].revision for mark in self._former_starts_in_use()}
        return Log(
            {
                mark: one
                for mark, one in self.starts.items()
                if mark in former or mark in self._starts.current
            },
            _highest(self.descent, former),
            {change.id: change for change in changes},
            {mark: value for mark, value in self.values.items() if mark in needed},
            self.deleted,
        )

    def _former_starts_in_use(self) -> list[str]:
        """A start that was replaced is kept for the changes that name its rounds by their numbers."""
        former = self.starts.keys() - set(self._starts.current)
        changes = self.changes.values() if former else ()
        keys = {key for one in changes for key in (key_of(one.part), one.on, *one.after, *one.before)}
        prefixes = {key.partition(".")[0] + "." for key in keys}
        return [mark for mark in former if key_prefix(mark) in prefixes]

    def beaten_removals(self) -> set[str]:
        """The items that one phone removed, and that stay because another changed them."""
        return {
            part
            for part, changes in self.live.items()
            if "/" in part
            and any(change.mark for change in changes)
            and any(not change.mark and change.id != DOUBT for change in changes)
        }


def _highest(*every: Mapping[str, int]) -> dict[str, int]:
    pairs = sorted((pair for one in every for pair in one.items()), key=lambda pair: pair[1])
    return dict(sorted(dict(pairs).items(), key=lambda pair: (pair[1], pair[0])))
