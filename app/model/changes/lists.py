"""The order of a list that several phones have added to, such as a game's rounds.

A new item names its neighbours. Two items of which neither follows the other were made apart, at one place.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cached_property

from app.model.changes.change import Change, key_of
from app.model.changes.log import Log
from app.model.changes.slots import Rank, Slot, stands

Choose = Callable[[list[Change]], Slot]
# Three phones that each filled a list. The work grows faster than the list does.
_MOST_ITEMS = 3_000


def keys_of(slot: Slot) -> tuple[str, ...]:
    return tuple(map(key_of, slot.parts))


class Items:
    """Raises ValueError for a list that is past all limits."""

    def __init__(self, log: Log, name: str) -> None:
        self._changes = [change for change in log.every_change if change.part.startswith(f"{name}/")]
        parts = ((key_of(change.part), log.live.get(change.part, [])) for change in self._changes)
        self.live = {key: changes for key, changes in dict(parts).items() if stands(changes)}
        if len(self.live) > _MOST_ITEMS:
            raise ValueError("too many items")
        # Removed items stay in the order, since others may follow them.
        self._next: dict[str, set[str]] = {key_of(change.part): set() for change in self._changes}
        for change in self._changes:
            self._link([key_of(change.part)], change.before)
            self._link(change.after, [key_of(change.part)])

    def _link(self, earlier: Iterable[str], later: Iterable[str]) -> None:
        for one in earlier:
            for other in later:
                self._next.setdefault(one, set()).add(other)
                self._next.setdefault(other, set())

    @cached_property
    def _turns(self) -> list[list[str]]:
        """Each turn has all the items that could come next. Removed ones take turns of their own, first."""
        waiting = dict.fromkeys(sorted(self._next), 0)
        for key in (key for following in self._next.values() for key in following):
            waiting[key] += 1
        turns, free = [], [key for key, count in waiting.items() if not count]
        while waiting:
            # Nothing is free only where two phones put the same items in opposite orders.
            free = free or [next(iter(waiting))]
            removed = [key for key in free if key not in self.live]
            turn, free = (removed, [key for key in free if key in self.live]) if removed else (free, [])
            turns.append(sorted(turn))
            for key in turn:
                del waiting[key]
            for later in (one for key in turn for one in self._next[key] if one in waiting):
                waiting[later] -= 1
                free += [] if waiting[later] else [later]
        return turns

    @property
    def last(self) -> tuple[str, ...]:
        return tuple(sorted(key for key, following in self._next.items() if not following))

    # A list whose order matters

    def in_order(self, choose: Choose) -> list[Slot]:
        """The items of one turn are equal, and so one, or else in conflict."""
        turns = (turn for turn in self._turns if turn[0] in self.live)
        return [choose([change for key in turn for change in self.live[key]]) for turn in turns]

    @cached_property
    def position(self) -> dict[str, int]:
        """For each item, removed or not, how many of the slots lie up to and with it."""
        found: dict[str, int] = {}
        count = 0
        for turn in self._turns:
            count += turn[0] in self.live
            found |= dict.fromkeys(turn, count)
        return found

    def removed_at(self, position: int, mark: str) -> str | None:
        """An item that lay there, with that value."""
        held = (key_of(change.part) for change in self._changes if change.mark == mark and not change.undone)
        return next((key for key in held if key not in self.live and self.position[key] == position), None)

    @cached_property
    def reach(self) -> dict[str, tuple[int, str]]:
        """For each item, the length of the longest list that it is in, and that list's last item."""
        order = [key for turn in self._turns for key in turn]
        depth = dict.fromkeys(order, 0)
        for key in order:
            for later in self._next[key]:
                depth[later] = max(depth[later], depth[key] + (key in self.live))
        rest: dict[str, tuple[int, str]] = {}
        for key in reversed(order):
            count, last = max((rest.get(later, (0, "")) for later in self._next[key]), default=(0, ""))
            rest[key] = (count + 1, last or key) if key in self.live else (count, last)
        return {key: (depth[key] + count, last) for key, (count, last) in rest.items()}

    # A list whose order does not, such as the penalties after one round

    def in_any_order(
        self,
        choose: Choose,
        alike: Callable[[Change], Hashable],
        rank: Callable[[Change], Rank],
        clash: Callable[[Slot, Slot], bool],
    ) -> list[Slot]:
        """Equal items that were made apart are one. Others that were made apart and clash are in conflict."""
        slots = [
            choose([one for key in keys for one in self.live[key]]) for keys in self._equal(choose, alike)
        ]
        standing: list[Slot] = []
        for slot in sorted(slots, key=lambda slot: max(map(rank, slot.counting.changes)), reverse=True):
            rivals = (
                at
                for at, one in enumerate(standing)
                if self._are_apart(keys_of(one), keys_of(slot)) and clash(one, slot)
            )
            if (at := next(rivals, None)) is None:
                standing.append(slot)
            else:
                standing[at] = Slot(
                    standing[at].counting, (*standing[at].others, slot.counting, *slot.others)
                )
        return sorted(standing, key=lambda slot: min(self._lineage[key][0] for key in keys_of(slot)))

    def _equal(self, choose: Choose, alike: Callable[[Change], Hashable]) -> Iterator[list[str]]:
        groups: dict[Hashable, list[list[str]]] = defaultdict(list)
        for key in (key for turn in self._turns for key in turn if key in self.live):
            equal = groups[alike(choose(self.live[key]).counting.changes[0])]
            if (twins := next((keys for keys in equal if self._are_apart(keys, [key])), None)) is None:
                equal.append([key])
            else:
                twins.append(key)
        return (keys for equal in groups.values() for keys in equal)

    @cached_property
    def _lineage(self) -> dict[str, tuple[int, int]]:
        """For each item that stands, a bit of its own, and the bits of all those that it follows."""
        found: dict[str, tuple[int, int]] = {}
        earlier = dict.fromkeys(self._next, 0)
        for key in (key for turn in self._turns for key in turn):
            own = 1 << len(found) if key in self.live else 0
            found |= {key: (own, earlier[key])} if own else {}
            for later in self._next[key]:
                earlier[later] |= earlier[key] | own
        return found

    def _are_apart(self, keys: Iterable[str], others: Iterable[str]) -> bool:
        pairs = ((self._lineage[one], self._lineage[other]) for one in keys for other in others)
        return not any(one[0] & other[1] or other[0] & one[1] for one, other in pairs)
