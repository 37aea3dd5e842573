"""Writes down, as changes, how what is wanted differs from what counts now."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from app.model.changes.change import Change, Piece, key_of
from app.model.changes.lists import Items, keys_of
from app.model.changes.log import Log
from app.model.changes.marks import mark_of
from app.model.changes.pairing import paired
from app.model.changes.slots import Option, Slot

Ids = Iterator[str]
_ID_LENGTH = 10


def new_ids() -> Ids:
    while True:
        yield os.urandom(_ID_LENGTH // 2).hex()


def ids_from(content: Any) -> Ids:
    """For the changes that an edited file implies, which must be the same on every phone."""
    mark = mark_of(content)
    return (mark_of([mark, number])[:_ID_LENGTH] for number in count())


class Editor:
    def __init__(self, log: Log, ids: Ids, play: int = 0) -> None:
        self._log = log
        self._ids = (id for id in ids if id not in log.changes)
        self._play = play
        self._turn = max((change.turn for change in log.changes.values()), default=0)
        self._changes: dict[str, Change] = {}
        self._values: dict[str, Any] = {}

    def done(self) -> Log:
        log = self._log
        if not self._changes:
            return log
        return replace(
            log, changes={**log.changes, **self._changes}, values={**log.values, **self._values}
        ).tidied()

    def set(self, part: str, value: Any, *replaced: Option, **place: Any) -> str:
        """None removes the part. One that ends in a slash or a dot is a new item, whose name is returned."""
        id, mark = next(self._ids), "" if value is None else mark_of(value)
        part += id if part.endswith(("/", ".")) else ""
        seen = [change for option in replaced for change in option.changes if change.part == part]
        removals = [change for change in self._log.live.get(part, ()) if not change.mark]
        replaces = tuple(sorted({change.id for change in (*seen, *removals)}))
        self._turn += 1
        self._changes[id] = Change(id, part, mark, replaces, turn=self._turn, play=self._play, **place)
        self._values |= {mark: value} if mark else {}
        return part

    def replace(self, option: Option, value: Any, **place: Any) -> None:
        for part in option.parts:
            self.set(part, value, option, **place)

    def field(self, part: str, slot: Slot | None, value: Any) -> None:
        if slot is None:
            if value is not None:
                self.set(part, value)
        elif slot.value != value or slot.value is None:
            self.replace(slot.counting, value)

    def settle(self, slot: Slot | None, other: Option) -> None:
        """The other becomes equal to what counts, so that whatever follows it on its phone still fits."""
        if slot is None:
            self.replace(other, None)
            return
        for part in other.parts:
            self.set(part, slot.value, slot.counting, other, on=slot.counting.on)

    def in_order(
        self,
        name: str,
        items: Items,
        slots: Sequence[Slot],
        wanted: Sequence[Any],
        first_change: int | None,
        builds_on: tuple[str, ...],
    ) -> None:
        """Makes a list whose order matters hold the wanted values."""
        marks = list(map(mark_of, wanted))
        old = [None if slot.value is None else slot.counting.changes[0].mark for slot in slots]
        pairs = list(paired(old, marks, first_change))
        after: tuple[str, ...] = ()
        for index, (at, to) in enumerate(pairs):
            if at is not None:
                if to is None or old[at] != marks[to]:
                    self.replace(slots[at].counting, None if to is None else wanted[to])
                after = after if to is None else keys_of(slots[at])
            elif to is not None:
                staying = next((one for one, stays in pairs[index:] if None not in (one, stays)), None)
                before = () if staying is None else keys_of(slots[staying])
                # One that comes back is the same item, so that what other phones tied to it still fits.
                key = items.removed_at(len(slots) if staying is None else staying, marks[to]) or ""
                key = "" if any(one.part == f"{name}/{key}" for one in self._changes.values()) else key
                part = self.set(f"{name}/{key}", wanted[to], after=after, before=before, builds_on=builds_on)
                after = (key_of(part),)

    def in_any_order(
        self,
        name: str,
        last: tuple[str, ...],
        slots: Sequence[Slot],
        old: Sequence[Piece],
        wanted: Sequence[Piece],
    ) -> None:
        """A new item follows the `last` ones, which shows that its phone had seen them all."""
        for at, to in paired(list(map(mark_of, old)), list(map(mark_of, wanted))):
            value, on = Piece(None) if to is None else wanted[to]
            if at is None:
                last = (key_of(self.set(f"{name}/", value, after=last, on=on)),)
            elif old[at] != (value, on) or to is None:
                self.replace(slots[at].counting, value, on=on)
