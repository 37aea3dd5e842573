"""Changes to many things at once, each written down before it is made, so that all can be taken back."""

from collections.abc import AsyncIterable, AsyncIterator, Awaitable, Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

import msgspec

from app.storage.collection import Collection, Thing, file_of
from app.storage.repository import Repository
from app.storage.tinydb_file import DamagedError, Documents, NewerFormatError

Value = TypeVar("Value")
Change = Callable[[Thing | None], Thing | None]
_STEPS_IN_A_PAGE = 100
_NOTHING = msgspec.Raw(b"null")


class Step(msgspec.Struct, frozen=True, array_like=True):
    folder: str
    id: str
    # The file's documents as JSON, or null where there is no file.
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
    """By default its pages stay in memory."""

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

        # By their place in the page, the documents of those that have no file yet.
        first = {plan.id: at for at, plan in reversed(list(enumerate(plans)))}
        fresh = {
            at: one for at in sorted(first.values()) if (one := plans[at].after) and plans[at].before is None
        }
        new = {at: collection.documents(thing) for at, thing in fresh.items()}

        async def write_down() -> None:
            steps = [
                _step(collection, plan, new.get(at))
                for at, plan in enumerate(plans)
                if plan.before != plan.after
            ]
            if steps or number < self._next_page:
                self._next_page = number + 1
                await self._write(number, steps)

        await write_down()
        created = await collection.create_all([(thing, new.pop(at)) for at, thing in fresh.items()])
        for at, (change, _) in enumerate(page):
            while (plan := plans[at]).before != plan.after and not (at in fresh and plan.id in created):
                with suppress(_MovedError, NewerFormatError):
                    await collection.change_even_if_damaged(plan.id, partial(_as_planned, plan))
                    break
                plans[at] = await _plan(collection, plan.id, change, is_there=True)
                await write_down()
            yield plan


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
    before = collection.nothing
    try:
        with suppress(DamagedError):
            before = await collection.load(id) if is_there else before
        return Done(id, before, change(before))
    except (NewerFormatError, LeftOutError) as error:
        return Done(id, before, before, error)


def _as_planned(plan: Done[Any], now: Any) -> Any:
    if now != plan.before:
        raise _MovedError
    return plan.after


def _step(collection: Collection[Thing], plan: Done[Thing], documents: Documents | None) -> Step:
    def written(thing: Thing | None) -> msgspec.Raw:
        return _NOTHING if thing is None else msgspec.Raw(msgspec.json.encode(collection.documents(thing)))

    after = msgspec.Raw(msgspec.json.encode(documents)) if documents else written(plan.after)
    return Step(collection.folder, plan.id, written(plan.before), after)


def thing_in(collection: Collection[Thing], written: msgspec.Raw) -> Thing | None:
    documents = msgspec.json.decode(written)
    return None if documents is None else collection.parse(documents)
