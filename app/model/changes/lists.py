"""The order of a list that several phones have added to, such as a game's rounds.

A new item names its neighbours. Two items of which neither follows the other were made apart, at one place.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from app.model.changes.log import Change, Log
from app.model.changes.slots import Slot

# A start numbers its items from 1. No other item has so short a key.
_LONGEST_NUMBER = 4


def key_of(part: str) -> str:
    return part.partition("/")[2]


def keys_of(slot: Slot) -> tuple[str, ...]:
    return tuple(map(key_of, slot.parts))


class Items:
    def __init__(self, log: Log, name: str) -> None:
        prefix = f"{name}/"
        self.live = {
            key_of(part): changes
            for part, changes in log.live.items()
            if part.startswith(prefix) and any(change.mark for change in changes)
        }
        # Removed items stay in the order, since others may follow them.
        self._next: dict[str, set[str]] = {key: set() for key in self.live}
        for change in log.changes.values():
            if change.part.startswith(prefix):
                key = key_of(change.part)
                self._next.setdefault(key, set())
                self._link([key], change.before)
                self._link(change.after, [key])
        numbers = [int(key) for key in self._next if len(key) <= _LONGEST_NUMBER and key.isdecimal()]
        self.last_number = str(max(numbers, default=0))
        for number in range(1, int(self.last_number)):
            self._link([str(number)], [str(number + 1)])
        # Filled by `slots`: for each item, removed or not, how many slots lie up to and with it.
        self.position: dict[str, int] = {}

    def _link(self, earlier: Iterable[str], later: Iterable[str]) -> None:
        for one in earlier:
            for other in later:
                self._next.setdefault(one, set()).add(other)
                self._next.setdefault(other, set())

    def slots(
        self,
        choose: Callable[[list[Change]], Slot | None],
        place: Callable[[list[Change]], int] = lambda _: 0,
    ) -> list[Slot]:
        """Each holds the items that are next in turn, and of those, the ones at the earliest `place`."""
        slots: list[Slot] = []
        for keys in self._in_turn(place):
            if slot := choose([change for key in keys for change in self.live.get(key, ())]):
                slots.append(slot)
            self.position.update(dict.fromkeys(keys, len(slots)))
        return slots

    def _in_turn(self, place: Callable[[list[Change]], int]) -> Iterable[list[str]]:
        waiting = dict.fromkeys(sorted(self._next), 0)
        for following in self._next.values():
            for key in following:
                waiting[key] += 1
        free: dict[int, list[str]] = defaultdict(list)

        def release(key: str) -> None:
            del waiting[key]
            free[place(self.live[key]) if key in self.live else -1].append(key)

        for key in [key for key, count in waiting.items() if not count]:
            release(key)
        while free or waiting:
            if not free:
                # Two phones put the same items in opposite orders.
                release(next(iter(waiting)))
            keys = sorted(free.pop(min(free)))
            yield keys
            for later in (one for key in keys for one in self._next[key]):
                if later in waiting:
                    waiting[later] -= 1
                    if not waiting[later]:
                        release(later)

    @cached_property
    def reach(self) -> dict[str, tuple[int, str]]:
        """For each item, the length of the longest list that it is in, and that list's last item."""
        order = [key for keys in self._in_turn(lambda _: 0) for key in keys]
        depth = dict.fromkeys(order, 0)
        for key in order:
            for later in self._next[key]:
                depth[later] = max(depth[later], depth[key] + (key in self.live))
        rest: dict[str, tuple[int, str]] = {}
        for key in reversed(order):
            count, last = max((rest.get(later, (0, "")) for later in self._next[key]), default=(0, ""))
            rest[key] = (count + 1, last or key) if key in self.live else (count, last)
        return {key: (depth[key] + count, last) for key, (count, last) in rest.items()}
