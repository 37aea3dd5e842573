"""Folding the copies that format 1's imports made of games and house rules."""

from collections.abc import Sequence
from dataclasses import replace

from app.model.changes.past import Past
from app.model.house_rules import HouseRules, without_number
from app.model.record import ConflictError, Record, Stored, deleted
from app.storage.collection import Changed
from app.storage.repository import Repository
from app.versions.arrival import with_arrival, with_handed_entry
from app.versions.game import is_same_table
from app.versions.household import HOUSE_RULES, Household
from app.versions.kept import Kept


async def fold_games(repository: Repository, ids: Sequence[str]) -> list[Changed[Stored]]:
    """The copies merge into the first, and go to the bin."""
    return [change for id in ids[1:] for change in await _fold_game(repository, ids[0], id)]


async def _fold_game(repository: Repository, first_id: str, copy_id: str) -> list[Changed[Stored]]:
    first, copy = await repository.load(first_id), await repository.load(copy_id)
    if first is None or copy is None or first.status.deleted or copy.status.deleted:
        raise ConflictError
    if not is_same_table(first.document, copy.document):
        raise ConflictError

    def folded(now: Stored) -> Stored:
        # Its past is not the first game's, and must replace nothing there.
        both = with_arrival(now, replace(copy.document, id=first_id, past=Past(copy.document.past.revision)))
        if isinstance(both, Record) and both.game == copy.game:
            return with_handed_entry(both, copy.entry, copy.document) or both
        return both

    def binned(now: Stored) -> Stored:
        if now != copy:
            raise ConflictError
        return deleted(copy)

    return [
        await repository.games.change_noted(first_id, folded),
        await repository.games.change_noted(copy_id, binned),
    ]


def rules_folded(household: Household, ids: Sequence[str]) -> Household:
    """The first stays and counts. The values of the others, where they differ, are kept with it."""
    if not set(ids) <= household.house_rules.keys():
        raise ConflictError
    first = household.house_rules[ids[0]]
    name = without_number(first.name)
    kept = household.kept_rules[ids[0]].revised(first._replace(name=name))
    for id in ids[1:]:
        kept = kept.joined(Kept(HOUSE_RULES, ids[0], HouseRules(name, household.house_rules[id].rules)))
        household = household.with_rules(id, None)
    return replace(household, kept_rules={**household.kept_rules, ids[0]: kept})
