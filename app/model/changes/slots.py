"""What counts at one place, where several phones have changed it."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from app.model.changes.change import DOUBT, Change
from app.model.changes.log import Log

Rank = tuple[Any, ...]


class Option(NamedTuple):
    """Changes that are equal, and so count once. The first is the one whose value is shown."""

    changes: tuple[Change, ...]
    # None for a removal, and for a value that someone has edited out of the file.
    value: Any

    @property
    def on(self) -> str:
        return self.changes[0].on

    @property
    def parts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(change.part for change in self.changes))


class Slot(NamedTuple):
    counting: Option
    # They are kept, uncounted, until someone chooses.
    others: tuple[Option, ...] = ()

    @property
    def value(self) -> Any:
        return self.counting.value

    @property
    def parts(self) -> tuple[str, ...]:
        return self.counting.parts


def by_play(change: Change) -> Rank:
    """More play counts. Ties break alike on every phone, with no clock."""
    return change.play, change.turn, change.id


def by_mark(change: Change) -> Hashable:
    return change.mark


def stands(changes: Iterable[Change]) -> bool:
    """A change beats a removal that was made apart from it."""
    return any(change.mark for change in changes)


def slot_of(
    log: Log,
    changes: Iterable[Change],
    rank: Callable[[Change], Rank] = by_play,
    alike: Callable[[Change], Hashable] = by_mark,
    detail: Callable[[Any], Rank] = lambda value: (),
) -> Slot:
    """Of changes that stand."""
    changes = list(changes)
    setting = [change for change in changes if change.mark]
    if len(changes) == 1:
        return Slot(Option((setting[0],), log.values.get(setting[0].mark)))
    groups: dict[Hashable, list[Change]] = {}
    for change in sorted(setting, key=rank, reverse=True):
        groups.setdefault(alike(change) if change.mark in log.values else change.mark, []).append(change)
    options = []
    for group in groups.values():
        if len({change.mark for change in group}) > 1:
            group.sort(key=lambda change: detail(log.values[change.mark]), reverse=True)
        options.append(Option(tuple(group), log.values.get(group[0].mark)))
    doubts = tuple(change for change in changes if change.id == DOUBT)
    if doubts and all(change.turn < 0 for change in options[0].changes):
        options.append(Option(doubts, None))
    return Slot(options[0], tuple(options[1:]))
