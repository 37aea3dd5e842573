"""Changes to several games, tournaments and the household, with the way back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, TypeVar

import msgspec

from app.storage.backends.backend import StorageError
from app.storage.format import limits
from app.storage.format.fields import DocumentError, Node
from app.storage.format.household import HOUSEHOLD_FIELDS, Household, read_household, write_household
from app.storage.format.lineage import mark_of
from app.storage.format.migrations import FORMAT
from app.storage.format.record import Stored, parse_stored, tables_of
from app.storage.format.settings import Settings, Undone
from app.storage.format.tables import DamagedError, NewerFormatError
from app.storage.pacing import Progress, paced
from app.storage.repository import Repository
from app.storage.tournaments import StoredTournament, Tournaments, read_kept, write_kept

Value = TypeVar("Value")
_LAST_IMPORT = "last-import"


class _Change(msgspec.Struct, array_like=True):
    # What was stored, as JSON; empty for a game or a tournament that was not here.
    before: bytes
    mark_after: str


class Steps(msgspec.Struct):
    """What was there before. It is put back exactly, so an undone import is no deletion that would travel."""

    format: int = FORMAT
    games: dict[str, _Change] = {}
    # Before and after.
    household: tuple[dict[str, Any], ...] = ()
    tournaments: dict[str, _Change] = {}

    @property
    def is_empty(self) -> bool:
        return not (self.games or self.household or self.tournaments)


class Journal:
    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self._games: dict[str, _Change] = {}
        self._tournaments: dict[str, _Change] = {}
        self._household: tuple[dict[str, Any], ...] = ()

    @property
    def steps(self) -> Steps:
        return Steps(FORMAT, self._games, self._household, self._tournaments)

    async def change(
        self, game_id: str, change: Callable[[Stored | None], Stored]
    ) -> tuple[Stored | None, Stored]:
        """Returns the game before and after."""
        before: Stored | None = None

        def noted(stored: Stored | None) -> Stored:
            nonlocal before
            before = stored
            return change(stored)

        after = await self.repository.change_even_if_damaged(game_id, noted)
        if after != before:
            first = self._games.get(game_id)
            was = first.before if first else msgspec.json.encode(tables_of(before)) if before else b""
            self._games[game_id] = _Change(was, mark_of(tables_of(after)))
        return before, after

    async def change_tournament(
        self, id: str, change: Callable[[StoredTournament | None], StoredTournament]
    ) -> tuple[StoredTournament | None, StoredTournament]:
        before: StoredTournament | None = None

        def noted(stored: StoredTournament | None) -> StoredTournament:
            nonlocal before
            before = stored
            return change(stored)

        after = await Tournaments(self.repository.backend).change_even_if_damaged(id, noted)
        if after != before:
            first = self._tournaments.get(id)
            was = first.before if first else msgspec.json.encode(write_kept(before)) if before else b""
            self._tournaments[id] = _Change(was, mark_of(write_kept(after)))
        return before, after

    async def change_household(self, change: Callable[[Household], Household]) -> tuple[Household, Household]:
        before = Household()

        def noted(stored: Household) -> Household:
            nonlocal before
            before = stored
            return change(stored)

        after = await self.repository.update(Household, noted)
        if after != before:
            first = self._household[0] if self._household else write_household(before)
            self._household = (first, write_household(after))
        return before, after

    async def keep_as_last_import(self) -> None:
        """An import that changed nothing leaves the one before it to be undone."""
        if not self.steps.is_empty:
            await _write_last_import(self.repository, self.steps)


async def _write_last_import(repository: Repository, steps: Steps) -> None:
    with suppress(StorageError):
        async with repository.backend.open(_LAST_IMPORT) as file:
            await file.remove()
            if not steps.is_empty:
                file.write(msgspec.json.encode(steps))


async def last_import(repository: Repository) -> Steps | None:
    with suppress(StorageError, msgspec.DecodeError, ValueError, RecursionError):
        async with repository.backend.open(_LAST_IMPORT) as file:
            steps = msgspec.json.decode(next(file.copies(), b""), type=Steps)
        return steps if steps.format == FORMAT else None
    return None


async def undo_last_import(repository: Repository, progress: Progress | None = None) -> list[str] | None:
    """As `undo`; None if there is no import to undo."""
    if (steps := await last_import(repository)) is None:
        return None
    kept = await undo(repository, steps, progress)
    await forget_last_import(repository)
    return kept


async def forget_last_import(repository: Repository) -> None:
    await _write_last_import(repository, Steps())


async def undo(repository: Repository, steps: Steps, progress: Progress | None = None) -> list[str]:
    """Whatever has been changed since stays as it is. Returns the ids of such games and tournaments."""
    kept = []
    async for game_id, change in paced(steps.games.items(), len(steps.games), progress):
        if not await _undo_game(repository, game_id, change):
            kept.append(game_id)
    for id, change in steps.tournaments.items():
        if not await _undo_tournament(repository, id, change):
            kept.append(id)
    if steps.household:
        before, after = (read_household(Node(one).fields(HOUSEHOLD_FIELDS)) for one in steps.household)
        await repository.update(
            Household,
            lambda now: Household(
                _put_back(before.rule_lineages, after.rule_lineages, now.rule_lineages),
                _put_back(before.person_lineages, after.person_lineages, now.person_lineages),
            ),
        )
    was, became = ({one["id"] for one in _listed(each)} for each in steps.household or ({}, {}))
    ids = [*steps.games, *steps.tournaments, *sorted(became - was)]
    await repository.update(
        Undone, lambda now: Undone(tuple(dict.fromkeys((*now.ids, *ids)))[-limits.GAMES :])
    )
    removed = {id for id, change in steps.games.items() if not change.before} - set(kept)
    await repository.update(
        Settings, lambda now: msgspec.structs.replace(now, open_game="") if now.open_game in removed else now
    )
    return kept


def _listed(household: dict[str, Any]) -> list[dict[str, Any]]:
    return [*household.get("house_rules", ()), *household.get("people", ())]


async def _undo_game(repository: Repository, game_id: str, change: _Change) -> bool:
    try:
        before = parse_stored(msgspec.json.decode(change.before)) if change.before else None

        def put_back(now: Stored | None) -> Stored | None:
            return before if now and mark_of(tables_of(now)) == change.mark_after else now

        return await repository.change(game_id, put_back) == before
    except (DamagedError, NewerFormatError, DocumentError, msgspec.DecodeError):
        return False


async def _undo_tournament(repository: Repository, id: str, change: _Change) -> bool:
    try:
        before = read_kept(msgspec.json.decode(change.before)) if change.before else None

        def put_back(now: StoredTournament | None) -> StoredTournament | None:
            return before if now and mark_of(write_kept(now)) == change.mark_after else now

        return await Tournaments(repository.backend).change(id, put_back) == before
    except (DamagedError, NewerFormatError, DocumentError, msgspec.DecodeError):
        return False


def _put_back(
    before: Mapping[str, Value], after: Mapping[str, Value], now: Mapping[str, Value]
) -> dict[str, Value]:
    changed_since = {id: one for id, one in now.items() if one != after.get(id)}
    return {**before, **changed_since}
