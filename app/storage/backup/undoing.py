"""Takes back what a journal did, exactly, so that nothing travels as a deletion. And brings it back."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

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


@dataclass(frozen=True)
class Undone:
    report: Report = field(default_factory=Report)
    # As the journal had changed them. They have been changed again since, and stay as they are.
    kept: Report = field(default_factory=Report)


def _collection(repository: Repository, step: Step) -> Collection[Any]:
    return repository.games if step.folder == repository.games.folder else repository.tournaments


async def undo(repository: Repository, steps: Sequence[Step], progress: Progress | None = None) -> Undone:
    """A step that was written down and never made is passed over."""
    undone, removed = Undone(), set()
    async for step in paced(steps[::-1], len(steps), progress):
        if step.folder == HOUSEHOLD:
            await _change_household(repository, undone.report, partial(_put_back, step))
            continue
        collection = _collection(repository, step)
        before, after = thing_in(collection, step.before), thing_in(collection, step.after)
        was, now = await _change(collection, step.id, partial(_swapped, after, before))
        if was != now:
            undone.report.add(was, now)
            removed |= {step.id} if now is None else set()
        elif now != before:
            undone.kept.add(before, after)
    await repository.update(
        Settings, lambda now: structs.replace(now, open_game="") if now.open_game in removed else now
    )
    return undone


async def redo(repository: Repository, steps: Sequence[Step], progress: Progress | None = None) -> Report:
    """It merges with whatever has been changed since."""
    report = Report()
    async for step in paced(steps, len(steps), progress):
        if step.folder == HOUSEHOLD:
            await _change_household(
                repository, report, partial(Household.joined, other=household_in(step.after))
            )
            continue
        collection = _collection(repository, step)
        before, after = thing_in(collection, step.before), thing_in(collection, step.after)
        was, now = await _change(collection, step.id, partial(_brought_back, collection, before, after))
        if was != now:
            report.add(was, now)
    return report


def report_of(repository: Repository, steps: Sequence[Step]) -> Report:
    report = Report()
    for step in steps:
        if step.folder == HOUSEHOLD:
            report.add_names(household_in(step.before), household_in(step.after))
        else:
            collection = _collection(repository, step)
            report.add(thing_in(collection, step.before), thing_in(collection, step.after))
    return report


def _swapped(expected: Value, wanted: Value, now: Value) -> Value:
    return wanted if now == expected else now


def _brought_back(collection: Collection[Any], before: Any, after: Any, now: Any) -> Any:
    return after if now == before else collection.joined(now, after)


async def _change(collection: Collection[Any], id: str, change: Any) -> tuple[Any, Any]:
    """Returns it before and after. One that cannot be read is left alone."""
    seen = [_UNREADABLE, _UNREADABLE]

    def noted(stored: Any) -> Any:
        seen[:] = stored, change(stored)
        return seen[1]

    with suppress(DamagedError, NewerFormatError):
        await collection.change(id, noted)
    return seen[0], seen[1]


_UNREADABLE = object()


async def _change_household(repository: Repository, report: Report, change: Any) -> None:
    def noted(stored: Household) -> Household:
        report.add_names(stored, after := change(stored))
        return after  # type: ignore[no-any-return]

    await repository.update(Household, noted)


def _put_back(step: Step, now: Household) -> Household:
    before, after = household_in(step.before), household_in(step.after)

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
