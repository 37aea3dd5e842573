"""Changes to many things at once, each written down before it is made, so that all can be taken back."""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from app.storage.collection import Collection, Thing, file_of
from app.storage.format.fields import Node
from app.storage.format.household import HOUSEHOLD_FIELDS, Household, read_household, write_household
from app.storage.format.tables import DamagedError, NewerFormatError
from app.storage.repository import Repository

Value = TypeVar("Value")
Change = Callable[[Thing | None], Thing | None]
HOUSEHOLD = Household.file_name
_STEPS_IN_A_PAGE = 100
_NOTHING = msgspec.Raw(b"null")


class Step(msgspec.Struct, frozen=True, array_like=True):
    folder: str
    id: str
    # The file's tables as JSON, or null where there is no file. For the household, just what differs.
    before: msgspec.Raw
    after: msgspec.Raw


class Done(NamedTuple, Generic[Thing]):
    id: str
    before: Thing | None
    after: Thing | None
    # Why it was left as it is: NewerFormatError, or what the change raised.
    error: Exception | None = None


class LeftOutError(Exception):
    """A change cannot be made to this one thing. The others go on."""


class _MovedError(Exception):
    """Someone else changed it between the plan and the write."""


class Journal:
    """By default its pages stay in memory, for an Undo that lasts until the next tap."""

    def __init__(
        self, repository: Repository, write: Callable[[int, list[Step]], Awaitable[None]] | None = None
    ) -> None:
        self.repository = repository
        self._pages: list[list[Step]] = []
        self._write = write or self._keep
        self._next_page = 0

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step for page in self._pages for step in page)

    async def _keep(self, number: int, steps: list[Step]) -> None:
        self._pages[number : number + 1] = [list(steps)]

    async def change(self, collection: Collection[Thing], id: str, change: Change[Thing]) -> Done[Thing]:
        (done,) = [one async for one in self.change_all(collection, [(id, change)])]
        if done.error:
            raise done.error
        return done

    async def change_all(
        self,
        collection: Collection[Thing],
        changes: AsyncIterable[tuple[str, Change[Thing]]] | Iterable[tuple[str, Change[Thing]]],
    ) -> AsyncIterator[Done[Thing]]:
        """In their order. A change may be asked again, so it must only work its result out."""
        # Opening a file that is not there takes as long in a browser as reading one.
        files = set(await collection.stamps())
        page: list[tuple[Change[Thing], Done[Thing]]] = []
        async for id, change in _each(changes):
            page.append((change, await _plan(collection, id, change, is_there=file_of(id) in files)))
            files.add(file_of(id))
            if len(page) == _STEPS_IN_A_PAGE:
                async for done in self._carry_out(collection, page):
                    yield done
                page = []
        async for done in self._carry_out(collection, page):
            yield done

    async def _carry_out(
        self, collection: Collection[Thing], page: list[tuple[Change[Thing], Done[Thing]]]
    ) -> AsyncIterator[Done[Thing]]:
        plans, number = [plan for _, plan in page], self._next_page

        async def write_down() -> None:
            steps = [_step(collection, plan) for plan in plans if plan.before != plan.after]
            if steps or number < self._next_page:
                self._next_page = number + 1
                await self._write(number, steps)

        await write_down()
        for at, (change, _) in enumerate(page):
            while (plan := plans[at]).before != plan.after:
                with suppress(_MovedError, NewerFormatError):
                    await collection.change_even_if_damaged(plan.id, partial(_as_planned, plan))
                    break
                plans[at] = await _plan(collection, plan.id, change, is_there=True)
                await write_down()
            yield plan

    async def change_household(self, change: Callable[[Household], Household]) -> tuple[Household, Household]:
        """Returns it before and after. Raises NewerFormatError."""
        number = self._next_page
        while True:
            before = await self.repository.read_for_changing(Household)
            if (after := change(before)) == before and number == self._next_page:
                return before, after
            self._next_page = number + 1
            await self._write(number, [Step(HOUSEHOLD, "", _only(before, after), _only(after, before))])
            with suppress(_MovedError):
                await self.repository.update(Household, partial(_as_planned, Done("", before, after)))
                return before, after


async def _each(items: AsyncIterable[Value] | Iterable[Value]) -> AsyncIterator[Value]:
    if isinstance(items, AsyncIterable):
        async for item in items:
            yield item
    else:
        for item in items:
            yield item


async def _plan(
    collection: Collection[Thing], id: str, change: Change[Thing], *, is_there: bool
) -> Done[Thing]:
    before = None
    try:
        with suppress(DamagedError):
            before = await collection.load(id) if is_there else None
        return Done(id, before, change(before))
    except (NewerFormatError, LeftOutError) as error:
        return Done(id, before, before, error)


def _as_planned(plan: Done[Any], now: Any) -> Any:
    if now != plan.before:
        raise _MovedError
    return plan.after


def _step(collection: Collection[Thing], plan: Done[Thing]) -> Step:
    def written(thing: Thing | None) -> msgspec.Raw:
        return _NOTHING if thing is None else msgspec.Raw(msgspec.json.encode(collection.tables(thing)))

    return Step(collection.folder, plan.id, written(plan.before), written(plan.after))


def thing_in(collection: Collection[Thing], written: msgspec.Raw) -> Thing | None:
    tables = msgspec.json.decode(written)
    return None if tables is None else collection.parse(tables)


def _only(household: Household, other: Household) -> msgspec.Raw:
    """What it has that the other lacks, or has differently."""

    def differing(own: Mapping[str, Value], others: Mapping[str, Value]) -> dict[str, Value]:
        return {id: one for id, one in own.items() if one != others.get(id)}

    part = Household(
        differing(household.kept_rules, other.kept_rules), differing(household.kept_people, other.kept_people)
    )
    fields = write_household(part) | {"answers": differing(household.answers, other.answers)}
    return msgspec.Raw(msgspec.json.encode(fields))


def household_in(written: msgspec.Raw) -> Household:
    return read_household(Node(msgspec.json.decode(written)).fields((*HOUSEHOLD_FIELDS, "answers")))
