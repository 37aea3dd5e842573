"""Whole versions with no changes of their own: a new game, or one of an earlier format.

Each part of such a start counts as a change, whose id is the mark of its value, so every phone agrees on it.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import pairwise

from msgspec import Struct, structs

from app.model.changes.change import DOUBT, ROUNDS, Change, key_of
from app.model.changes.pairing import paired

_MARK_IN_A_KEY = 6
_REMOVED = "-"


class Start(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    # For each, its value's mark. A list's items are numbered, and `@3` after a mark ties it to round 3.
    parts: dict[str, str]
    revision: int = 0
    play: int = 0
    # It came with no descent, as in format 1, so only its revision and its parts tell what it replaces.
    is_bare: bool = False

    def is_continued_by(self, other: "Start") -> bool:
        is_earlier = (self.revision, len(self.parts)) < (other.revision, len(other.parts))
        return self.is_bare and is_earlier and self.parts.items() <= other.parts.items()


def key_prefix(mark: str) -> str:
    """What the keys of that start's items begin with."""
    return f"{mark[:_MARK_IN_A_KEY]}."


class Starts:
    """Several number their rounds differently, so all are read as the items of the one that counts."""

    def __init__(self, every: Mapping[str, Start], descent: Mapping[str, int]) -> None:
        self._every = every
        fresh = {mark: one for mark, one in every.items() if one.revision > descent.get(mark, -1)}
        # Where a deletion has outdated them all, the last stays: later changes may rest on it.
        last = max((one.revision for one in every.values()), default=0)
        fresh = fresh or {mark: one for mark, one in every.items() if one.revision == last}
        current = (mark for mark, one in fresh.items() if not any(map(one.is_continued_by, fresh.values())))
        # The one that counts comes first.
        self.current = sorted(current, key=lambda mark: (every[mark].play, every[mark].revision, mark))[::-1]

    def _own_changes(self, mark: str) -> Iterator[Change]:
        start, prefix = self._every[mark], key_prefix(mark)
        for turn, (part, written) in enumerate(start.parts.items(), -len(start.parts)):
            value, _, on = written.partition("@")
            yield Change(
                value,
                part.replace("/", f"/{prefix}"),
                value,
                on=on and prefix + on,
                turn=turn,
                play=start.play,
            )

    @cached_property
    def _lists(self) -> dict[str, dict[str, list[Change]]]:
        """By start and by list, the items in their order."""
        lists: dict[str, dict[str, list[Change]]] = {mark: defaultdict(list) for mark in self._every}
        for mark, own in lists.items():
            items = (change for change in self._own_changes(mark) if "/" in change.part)
            for change in sorted(items, key=lambda change: (len(change.part), change.part)):
                own[change.part.partition("/")[0]].append(change)
        return lists

    @cached_property
    def _same_as(self) -> dict[str, str]:
        found = {}
        for mark in self._every.keys() - set(self.current[:1]):
            for name, items in self._lists[mark].items():
                counting = self._lists[self.current[0]].get(name, [])
                for at, to in paired([one.mark for one in items], [one.mark for one in counting]):
                    if at is not None and to is not None:
                        found[items[at].part] = counting[to].part
        return found

    def renumbered(self, change: Change) -> Change:
        if not self._same_as:
            return change

        def same(name: str, key: str) -> str:
            return key_of(self._same_as.get(f"{name}/{key}", f"/{key}"))

        name = change.part.partition("/")[0]
        return structs.replace(
            change,
            part=self._same_as.get(change.part, change.part),
            after=tuple(same(name, key) for key in change.after),
            before=tuple(same(name, key) for key in change.before),
            on=same(ROUNDS, change.on),
        )

    def changes(self) -> Iterator[Change]:
        """Those of the start that counts have the latest turns."""
        found: dict[tuple[str, str, str], Change] = {}
        earlier = 0
        for mark in (*self.current, *sorted(self._every.keys() - set(self.current))):
            for change in map(self.renumbered, self._with_neighbours(mark)):
                if mark in self.current:
                    change = structs.replace(change, turn=change.turn - earlier)
                    found.setdefault((change.part, change.id, change.on), change)
                elif key_of(change.part).startswith(key_prefix(mark)):
                    found[change.part, _REMOVED, ""] = Change(_REMOVED, change.part, after=change.after)
            earlier += len(self._every[mark].parts)
        yield from found.values()
        yield from (Change(DOUBT, part) for part in sorted(set(self._doubted())))

    def _with_neighbours(self, mark: str) -> Iterator[Change]:
        pairs = [pair for items in self._lists[mark].values() for pair in pairwise(one.part for one in items)]
        after = {later: (key_of(earlier),) for earlier, later in pairs}
        before = {earlier: (key_of(later),) for earlier, later in pairs}
        for change in self._own_changes(mark):
            yield structs.replace(
                change, after=after.get(change.part, ()), before=before.get(change.part, ())
            )

    def _doubted(self) -> Iterator[str]:
        """Items that one start has and another lacks, and which that one may have deleted."""
        if not self.current[1:]:
            return
        has = {
            mark: [
                self._same_as.get(one.part, one.part) for items in self._lists[mark].values() for one in items
            ]
            for mark in self.current
        }
        newest = max(self.current, key=lambda mark: self._every[mark].revision)
        in_all = set.intersection(*map(set, has.values()))
        for mark, parts in has.items():
            if self._every[mark].is_bare and self._every[mark].revision < self._every[newest].revision:
                yield from set(parts) - set(has[newest])
            rounds = [part for part in parts if part.startswith(f"{ROUNDS}/")]
            last_shared = max((at for at, part in enumerate(rounds) if part in in_all), default=0)
            yield from set(rounds[:last_shared]) - in_all
