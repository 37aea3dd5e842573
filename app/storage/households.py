"""The people and the house rules. They share one file, since they are small and always wanted together."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from app.documents.fields import Node, filled
from app.documents.migrations import FORMAT, migrate
from app.model import limits
from app.model.record import ConflictError
from app.storage.collection import READ_ERRORS, Changed, Collection, file_of
from app.storage.tinydb_file import Changes, Documents, check_size
from app.versions.household import HOUSEHOLD_FIELDS, Household, read_household, write_household

Value = TypeVar("Value")


class Households(Collection[Household]):
    """It has one thing, which is empty until something is stored."""

    folder = Household.id
    nothing = Household()

    def path_of(self, name: str) -> str:
        return self.folder

    async def stamps(self) -> dict[str, str]:
        return {file_of(Household.id): ""}

    def parse(self, documents: Documents) -> Household:
        node = migrate(self.folder, Node(documents[self.folder]))
        return read_household(node.fields(("format", *HOUSEHOLD_FIELDS, "answers")))

    def changed_documents(self, thing: Household, before: Household | None) -> Changes:
        return {
            self.folder: {"format": FORMAT, **write_household(thing), **filled({"answers": thing.answers})}
        }

    def recovered(self, thing: Household) -> Household:
        return replace(thing, is_recovered=True)

    def joined(self, own: Household | None, copy: Household) -> Household:
        return own.joined(copy) if own else copy

    def check(self, thing: Household, before: Household | None) -> None:
        documents = self.documents(thing)
        check_size(documents, limits.HOUSEHOLD_BYTES)
        self.parse(documents)

    def undone(self, now: Household, before: Household, after: Household) -> Household:
        if now != after:
            raise ConflictError
        return now.without(after, before)

    def put_back(self, now: Household | None, before: Household | None, after: Household | None) -> Household:
        """Each person and set of rules by itself."""
        now, before, after = (one or Household() for one in (now, before, after))
        return Household(
            _put_back(now.kept_rules, before.kept_rules, after.kept_rules),
            _put_back(now.kept_people, before.kept_people, after.kept_people),
            _put_back(now.answers, before.answers, after.answers),
        )

    async def load(self, id: str = Household.id) -> Household:
        """A damaged copy stays until the next change, so that every backup till then says so."""
        async with self._backend.open(self.folder) as file:
            snapshot = self._read(file)
        return snapshot.value if snapshot else Household()

    async def read(self) -> Household:
        """Empty where it cannot be read: no game depends on it."""
        with suppress(*READ_ERRORS):
            return await self.load()
        return Household()

    async def update(self, change: Callable[[Household], Household]) -> Changed[Household]:
        def changed(now: Household) -> Household:
            return replace(change(now), is_recovered=False)

        return await self.change_noted(Household.id, changed, even_if_damaged=True)


def _put_back(
    now: Mapping[str, Value], before: Mapping[str, Value], after: Mapping[str, Value]
) -> dict[str, Value]:
    changed_since = {id: one for id, one in now.items() if id not in after or one != after[id]}
    return {**before, **changed_since}
