"""All the changes to one game, tournament, person or set of house rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from msgspec import Struct, structs

from app.model.changes.marks import mark_of

# The id of a removal that a start only implies, and that is therefore asked about.
DOUBT = "?"


class Change(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Sets one part: a field such as `notes`, or an item of a list such as `rounds/3`."""

    id: str
    part: str
    # That of its value. A removal has none.
    mark: str = ""
    # The changes to this part that its phone had seen.
    replaces: tuple[str, ...] = ()
    # A new item's neighbours in its list.
    after: tuple[str, ...] = ()
    before: tuple[str, ...] = ()
    # The round that it follows on the sheet.
    on: str = ""
    # One more than the highest turn that its phone had seen.
    turn: int = 0
    # How much had been played, and for a new round, the changes that it was played on top of.
    play: int = 0
    builds_on: tuple[str, ...] = ()
    undone: bool = False


class Piece(NamedTuple):
    value: Any
    on: str = ""


class Start(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A whole version with no changes of its own: a new game, or one of an earlier format.

    Each of its parts counts as a change, whose id is the mark of its value, so every phone agrees on it.
    """

    parts: dict[str, str]
    revision: int = 0
    play: int = 0
    # It came with no descent, as in format 1, so only its revision and its parts tell what it replaces.
    is_bare: bool = False

    def changes(self) -> Iterator[Change]:
        for turn, (part, id) in enumerate(self.parts.items(), -len(self.parts)):
            mark, _, on = id.partition("@")
            yield Change(id, part, mark, on=on, turn=turn, play=self.play)

    def is_continued_by(self, other: "Start") -> bool:
        is_earlier = (self.revision, len(self.parts)) < (other.revision, len(other.parts))
        return self.is_bare and is_earlier and self.parts.items() <= other.parts.items()


@dataclass(frozen=True)
class Log:
    # By the mark of each one's whole content. There are several only where earlier formats had a conflict.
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

    @property
    def revision(self) -> int:
        return max((start.revision for start in self.starts.values()), default=0)

    @cached_property
    def live(self) -> dict[str, list[Change]]:
        """By part, the changes that are neither undone nor replaced. Several were made apart."""
        replaced = self._replaced()
        found: dict[str, list[Change]] = defaultdict(list)
        for change in (*self._implied(), *self.changes.values()):
            if not change.undone and (change.part, change.id) not in replaced:
                found[change.part].append(change)
        return dict(found)

    def _replaced(self) -> set[tuple[str, str]]:
        """Undoing a change does not bring back what it replaced, if another was built on it."""
        replaced: set[tuple[str, str]] = set()
        replacing = [change for change in self.changes.values() if not change.undone]
        while replacing:
            change = replacing.pop()
            for id in change.replaces:
                if (change.part, id) not in replaced and id in self.changes and self.changes[id].undone:
                    replacing.append(self.changes[id])
                replaced.add((change.part, id))
        return replaced

    def _implied(self) -> Iterable[Change]:
        """The starts' changes. Those of the start that counts have the latest turns."""
        starts = sorted(self.starts.items(), key=lambda one: (one[1].play, one[1].revision, one[0]))
        found: dict[tuple[str, str], Change] = {}
        earlier = 0
        for _, start in reversed(starts):
            for change in start.changes():
                change = structs.replace(change, turn=change.turn - earlier) if earlier else change
                found.setdefault((change.part, change.id), change)
            earlier += len(start.parts)
        newest = max((start for _, start in starts), key=lambda start: start.revision, default=None)
        for _, start in starts:
            if newest and start.is_bare and start.revision < newest.revision:
                lacking = (part for part in start.parts if "/" in part and part not in newest.parts)
                found |= {(part, DOUBT): Change(DOUBT, part) for part in lacking}
        return found.values()

    @cached_property
    def first_turns(self) -> dict[str, int]:
        """When each part was first set."""
        changes = sorted((*self._implied(), *self.changes.values()), key=lambda one: one.turn, reverse=True)
        return {change.part: change.turn for change in changes}

    @cached_property
    def is_deleted(self) -> bool:
        """A deletion holds only while nothing was changed apart from it."""
        if not self.deleted and not self.descent:
            return False
        last = max((*self.descent.values(), *self.deleted.values()))
        return all(
            start.revision <= max(self.descent.get(mark, -1), self.deleted.get(mark, -1))
            or (start.is_bare and start.revision < last)
            for mark, start in self.starts.items()
        ) and all(change.undone or id in self.deleted for id, change in self.changes.items())

    def after_deleting(self) -> "Log":
        if self.is_deleted:
            return self
        seen = dict.fromkeys(self.changes, 0) | {mark: one.revision for mark, one in self.starts.items()}
        return replace(self, deleted=_highest(self.deleted, seen))

    def without_content(self) -> "Log":
        """All that travels of something that is deleted."""
        return Log(descent=self.descent, deleted=self.deleted)

    def joined(self, other: "Log") -> "Log":
        """The same whichever of the two phones does it, and however often."""
        descent = _highest(self.descent, other.descent)
        changes = {**self.changes, **other.changes}
        for id in self.changes.keys() & other.changes.keys():
            if self.changes[id] != changes[id]:
                changes[id] = max(self.changes[id], changes[id], key=lambda one: (one.undone, repr(one)))
        return Log(
            _current([*self.starts.items(), *other.starts.items()], descent),
            descent,
            changes,
            {**self.values, **other.values},
            _highest(self.deleted, other.deleted),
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
        for id in (id for change in self.changes.values() if change.undone for id in change.replaces):
            needed.add(self.changes[id].mark if id in self.changes else id.partition("@")[0])
        changes = sorted(self.changes.values(), key=lambda change: (change.turn, change.id))
        return replace(
            self,
            changes={change.id: change for change in changes},
            values={mark: value for mark, value in self.values.items() if mark in needed},
        )

    def beaten_removals(self) -> set[str]:
        """The items that one phone removed, and that stay because another changed them."""
        return {
            part
            for part, changes in self.live.items()
            if "/" in part
            and any(change.mark for change in changes)
            and any(not change.mark and change.id != DOUBT for change in changes)
        }


def _highest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    both = {mark: max(one.get(mark, 0), other.get(mark, 0)) for mark in (*one, *other)}
    return dict(sorted(both.items(), key=lambda pair: (pair[1], pair[0])))


def _current(every: list[tuple[str, Start]], descent: Mapping[str, int]) -> dict[str, Start]:
    """Where all are outdated, by a deletion, the last stays: later changes may rest on it."""
    starts = dict(sorted(every, key=lambda one: (one[0], one[1].revision, not one[1].is_bare, repr(one[1]))))
    current = {mark: one for mark, one in starts.items() if one.revision > descent.get(mark, -1)}
    if not current:
        last = max((one.revision for one in starts.values()), default=0)
        return {mark: one for mark, one in starts.items() if one.revision == last}
    return {
        mark: one
        for mark, one in current.items()
        if not any(one.is_continued_by(other) for other in current.values())
    }
