"""Writes down, as changes, how what is wanted differs from what counts now."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count, zip_longest
from typing import Any

from app.model.changes.lists import key_of, keys_of
from app.model.changes.log import Change, Log, Piece
from app.model.changes.marks import mark_of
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
        """None removes the part. One that ends in a slash is a new item, whose name is returned."""
        id, mark = next(self._ids), "" if value is None else mark_of(value)
        part += id if part.endswith("/") else ""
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

    def items(
        self,
        name: str,
        slots: Sequence[Slot],
        wanted: Sequence[Piece],
        now: Sequence[Piece] | None = None,
        **of_new: Any,
    ) -> None:
        """Makes a list hold the wanted items. `now` has the slots' own, where they are tied to rounds."""
        old = [Piece(slot.value) for slot in slots] if now is None else now
        pairs = list(paired(old, wanted))
        after: tuple[str, ...] = ()
        for index, (at, to) in enumerate(pairs):
            if to is None:
                assert at is not None
                self.replace(slots[at].counting, None)
            elif at is None:
                staying = (one for one, stays in pairs[index:] if one is not None and stays is not None)
                before = next((keys_of(slots[one]) for one in staying), ())
                value, on = wanted[to]
                after = (key_of(self.set(f"{name}/", value, after=after, before=before, on=on, **of_new)),)
            else:
                if old[at] != wanted[to]:
                    self.replace(slots[at].counting, wanted[to].value, on=wanted[to].on)
                after = keys_of(slots[at])


def paired(old: Sequence[Piece], new: Sequence[Piece]) -> Iterator[tuple[int | None, int | None]]:
    """Which old item becomes which new one. None is for one that goes, or comes."""
    head = _equal_run(old, new)
    tail = _equal_run(old[head:][::-1], new[head:][::-1])
    olds, news = range(head, len(old) - tail), range(head, len(new) - tail)
    yield from zip(range(head), range(head), strict=True)
    if olds and news and len(olds) + len(news) > 2:
        from difflib import SequenceMatcher

        was, now = [mark_of(old[at]) for at in olds], [mark_of(new[at]) for at in news]
        for _, start, end, new_start, new_end in SequenceMatcher(
            None, was, now, autojunk=False
        ).get_opcodes():
            yield from zip_longest(olds[start:end], news[new_start:new_end])
    else:
        yield from zip_longest(olds, news)
    yield from zip(range(olds.stop, len(old)), range(news.stop, len(new)), strict=True)


def _equal_run(old: Sequence[Piece], new: Sequence[Piece]) -> int:
    differing = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))
