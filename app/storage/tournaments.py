"""The tournaments, one TinyDB file each, with a game's two copies, versions and bin."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from app.storage.backends.backend import Backend, StorageError
from app.storage.format import limits
from app.storage.format.fields import DocumentError, Node, filled
from app.storage.format.household import read_deletion
from app.storage.format.lineage import Lineage
from app.storage.format.migrations import FORMAT, migrate
from app.storage.format.tables import (
    DamagedError,
    Documents,
    NewerFormatError,
    Snapshot,
    read_file,
    write_file,
)
from app.storage.format.tournament import (
    TournamentDocument,
    Traveller,
    read_content,
    read_traveller,
    version_of,
    write_content,
    write_traveller,
)
from app.storage.repository import Unreadable, file_of, new_id

FOLDER = "tournaments"
# In the id of a version that was set aside, after that of its tournament.
_SET_ASIDE = "/version/"
_LONGEST_ORIGIN = limits.ID - len(_SET_ASIDE) - 32
_READ_ERRORS = (DamagedError, NewerFormatError, StorageError)


@dataclass(frozen=True)
class StoredTournament:
    """All that is stored about one tournament."""

    id: str
    lineage: Lineage[TournamentDocument] = Lineage()  # noqa: RUF009 - frozen
    # What a deleted one held, for restoring it. It does not travel.
    binned: TournamentDocument | None = None
    # It fell back to its previous copy, and has not been changed since.
    recovered: bool = False

    @property
    def document(self) -> TournamentDocument | None:
        return self.lineage.value

    @property
    def others(self) -> list[TournamentDocument]:
        return [one.value for one in self.lineage.versions[1:]]

    @property
    def origin(self) -> str:
        """The id that its tables' codes carry, which a version that was set aside shares."""
        return self.id.partition(_SET_ASIDE)[0]

    def set_aside(self, version: TournamentDocument) -> "StoredTournament":
        """The version as a deleted tournament of its own."""
        id = f"{self.origin[:_LONGEST_ORIGIN]}{_SET_ASIDE}{new_id()}"
        return StoredTournament(id).revised(version).deleted()

    def displaced_by(self, arrival: Lineage[TournamentDocument]) -> "StoredTournament | None":
        """What the bin would lose, if the arrival went on from an earlier point and so comes back."""
        if self.binned is None or not self.joined(arrival).document:
            return None
        known = {*arrival.descent, *(one.mark for one in arrival.versions)}
        return None if version_of(self.binned).mark in known else self.set_aside(self.binned)

    def revised(self, document: TournamentDocument, *, keeps_others: bool = True) -> "StoredTournament":
        others = self.lineage.versions[1:] if keeps_others else ()
        return StoredTournament(self.id, self.lineage.revised(version_of(document), *others))

    def deleted(self) -> "StoredTournament":
        return StoredTournament(self.id, self.lineage.deleted(), self.document or self.binned)

    def restored(self) -> "StoredTournament":
        """As a new version, so that the deletion is undone on the other phones too."""
        return self.revised(self.binned) if self.binned else self

    def joined(self, arrival: Lineage[TournamentDocument]) -> "StoredTournament":
        lineage = self.lineage.joined(arrival)
        if lineage.versions:
            return self if lineage == self.lineage else StoredTournament(self.id, lineage)
        return StoredTournament(self.id, lineage, self.document or self.binned or arrival.value)


Result = TypeVar("Result", bound=StoredTournament | None)


def write_kept(kept: StoredTournament) -> dict[str, Any]:
    if kept.document:
        travelling = {"tournament": write_traveller(kept.id, kept.lineage)}
    else:
        travelling = {"deletion": {"id": kept.id, "descent": kept.lineage.descent}}
    local = {"binned": kept.binned and write_content(kept.binned), "recovered": kept.recovered}
    return {"format": FORMAT, **travelling, **filled(local)}


def read_kept(written: dict[str, Any]) -> StoredTournament:
    fields = migrate("tournament", Node(written)).fields(
        ("format", "tournament", "deletion", "binned", "recovered")
    )
    if "tournament" in fields:
        traveller = read_traveller(fields["tournament"])
    else:
        id, descent = read_deletion(fields["deletion"])
        traveller = Traveller(id, Lineage((), descent))
    return StoredTournament(
        *traveller, read_content(fields["binned"]) if "binned" in fields else None, "recovered" in fields
    )


def _parse(documents: Documents) -> StoredTournament:
    return read_kept(documents["tournament"])


def _kept_in(snapshot: Snapshot[StoredTournament] | None) -> StoredTournament | None:
    if snapshot is None:
        return None
    return replace(snapshot.value, recovered=True) if snapshot.damaged else snapshot.value


class Tournaments:
    """Any method may raise StorageError; one that is given an id, DamagedError or NewerFormatError too."""

    def __init__(self, backend: Backend) -> None:
        self._backend = backend

    async def load(self, id: str) -> StoredTournament | None:
        return await self._load(file_of(id))

    async def _load(self, name: str) -> StoredTournament | None:
        async with self._backend.open(f"{FOLDER}/{name}") as file:
            return _kept_in(read_file(file, _parse))

    async def change(self, id: str, change: Callable[[StoredTournament | None], Result]) -> Result:
        """Read, change and write one while nobody else can. None leaves no trace of it."""
        async with self._backend.open(f"{FOLDER}/{file_of(id)}") as file:
            before = read_file(file, _parse)
            old = _kept_in(before)
            result = change(old)
            kept: StoredTournament | None = result
            if kept is None:
                if before:
                    await file.remove()
            elif kept != old:
                await write_file(file, before, {"tournament": _readable(kept)}, kept)
            return result

    async def create(self, kept: StoredTournament) -> StoredTournament:
        return await self.change(kept.id, lambda _: kept)

    async def change_even_if_damaged(
        self, id: str, change: Callable[[StoredTournament | None], Result]
    ) -> Result:
        """One whose every copy is damaged is set aside, and then counts as not there."""
        try:
            return await self.change(id, change)
        except DamagedError as error:
            async with self._backend.open(f"{FOLDER}/{file_of(id)}") as file:
                for _ in range(error.copies):
                    await file.set_aside()
        return await self.change(id, change)

    async def everything(self) -> tuple[list[StoredTournament], list[Unreadable]]:
        """In no order. A sync tool's `ID (conflicted copy).json` is merged into its tournament."""
        found: dict[str, StoredTournament] = {}
        unreadable = []
        # The longer names are the copies, which so come last.
        for name in sorted(await self._backend.stamps(FOLDER), key=len):
            try:
                if kept := await self._load(name):
                    found[kept.id] = kept if file_of(kept.id) == name else await self._take_in(name, kept)
            except _READ_ERRORS as error:
                unreadable.append(Unreadable(f"{FOLDER}/{name}.json", error))
        return list(found.values()), unreadable

    async def _take_in(self, name: str, copy: StoredTournament) -> StoredTournament:
        with suppress(DamagedError):
            own = await self.load(copy.id)
            if displaced := own and own.displaced_by(copy.lineage):
                await self.create(displaced)
        both = await self.change_even_if_damaged(
            copy.id, lambda own: own.joined(copy.lineage) if own else copy
        )
        with suppress(StorageError):
            async with self._backend.open(f"{FOLDER}/{name}") as file:
                await file.set_aside()
                await file.remove()
        return both


def _readable(kept: StoredTournament) -> dict[str, Any]:
    """Refuses now what the next start would take for damage, and so lose."""
    written = write_kept(kept)
    try:
        read_kept(written)
    except DocumentError as error:
        raise StorageError("failed", str(error)) from error
    return written
