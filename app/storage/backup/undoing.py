"""Takes back what a journal did, exactly, so that nothing travels as a deletion. And brings it back."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from app.storage.backup.journal import HOUSEHOLD, Step, household_in, thing_in
from app.storage.backup.report import Report
from app.storage.collection import Collection
from app.storage.format.household import Household
from app.storage.format.settings import Settings
from app.storage.format.tables import DamagedError, NewerFormatError
from app.storage.pacing import Progress, paced
from app.storage.repository import Repository

Value = TypeVar("Value")
_UNREADABLE = object()


class Undone(NamedTuple):
    report: Report
    # As the journal had changed them. They have been changed again since, and stay as they are.
    kept: Report


async def undo(repository: Repository, steps: Sequence[Step], progress: Progress | None = None) -> Undone:
    """A step that was written down and never made is passed over."""
    undone, kept, removed = [], [], set()
    async for step in paced(steps[::-1], len(steps), progress):
        before, after = _ends_of(repository, step)
        put_back = _put_back if step.folder == HOUSEHOLD else _swapped
        was, now = await _change(repository, step, partial(put_back, before, after))
        if was != now:
            undone.append(Report.of_change(was, now))
            removed |= {step.id} if now is None else set()
        elif now != before and step.folder != HOUSEHOLD:
            kept.append(Report.of_change(before, after))
    await repository.update(
        Settings, lambda now: structs.replace(now, open_game="") if now.open_game in removed else now
    )
    return Undone(Report.together(undone), Report.together(kept))


async def redo(repository: Repository, steps: Sequence[Step], progress: Progress | None = None) -> Report:
    """It merges with whatever has been changed since."""

    def brought_back(step: Step, now: Any) -> Any:
        before, after = _ends_of(repository, step)
        if step.folder == HOUSEHOLD:
            return now.joined(after)
        return after if now == before else _collection(repository, step).joined(now, after)

    changes = [
        await _change(repository, step, partial(brought_back, step))
        async for step in paced(steps, len(steps), progress)
    ]
    return Report.together(Report.of_change(was, now) for was, now in changes if was != now)


def report_of(repository: Repository, steps: Sequence[Step]) -> Report:
    return Report.together(Report.of_change(*_ends_of(repository, step)) for step in steps)


def _collection(repository: Repository, step: Step) -> Collection[Any]:
    return repository.games if step.folder == repository.games.folder else repository.tournaments


def _ends_of(repository: Repository, step: Step) -> tuple[Any, Any]:
    read = household_in if step.folder == HOUSEHOLD else partial(thing_in, _collection(repository, step))
    return read(step.before), read(step.after)


async def _change(repository: Repository, step: Step, change: Callable[[Any], Any]) -> tuple[Any, Any]:
    """Returns it before and after. One that cannot be read is left alone."""
    seen = [_UNREADABLE, _UNREADABLE]

    def noted(stored: Any) -> Any:
        seen[:] = stored, change(stored)
        return seen[1]

    with suppress(DamagedError, NewerFormatError):
        if step.folder == HOUSEHOLD:
            await repository.update(Household, noted)
        else:
            await _collection(repository, step).change(step.id, noted)
    return seen[0], seen[1]


def _swapped(before: Value, after: Value, now: Value) -> Value:
    return before if now == after else now


def _put_back(before: Household, after: Household, now: Household) -> Household:
    def put_back(
        old: Mapping[str, Value], new: Mapping[str, Value], current: Mapping[str, Value]
    ) -> dict[str, Value]:
        changed_since = {id: one for id, one in current.items() if id not in new or one != new[id]}
        return {**old, **changed_since}

    return Household(
        put_back(before.kept_rules, after.kept_rules, now.kept_rules),
        put_back(before.kept_people, after.kept_people, now.kept_people),
        put_back(before.answers, after.answers, now.answers),
    )
