"""Folding the copies that format 1's imports made of games and house rules."""

from collections.abc import Sequence
from dataclasses import replace

from app.storage.backup.journal import Journal
from app.storage.format.arrival import with_arrival, with_handed_entry
from app.storage.format.game_changes import is_same_table
from app.storage.format.household import HOUSE_RULES, Household, HouseRules, without_number
from app.storage.format.kept import Kept
from app.storage.format.past import Past
from app.storage.format.record import ConflictError, Record, Stored, deleted


async def fold_games(journal: Journal, ids: Sequence[str]) -> None:
    """The copies merge into the first, and go to the bin."""
    for id in ids[1:]:
        await _fold_game(journal, ids[0], id)


async def _fold_game(journal: Journal, first_id: str, copy_id: str) -> None:
    repository = journal.repository
    first, copy = await repository.load(first_id), await repository.load(copy_id)
    if first is None or copy is None or first.status.deleted or copy.status.deleted:
        raise ConflictError
    if not is_same_table(first.document, copy.document):
        raise ConflictError

    def folded(now: Stored | None) -> Stored:
        # Its past is not the first game's, and must replace nothing there.
        both = with_arrival(now, replace(copy.document, id=first_id, past=Past(copy.document.past.revision)))
        if isinstance(both, Record) and both.game == copy.game:
            return with_handed_entry(both, copy.entry, copy.document) or both
        return both

    def binned(now: Stored | None) -> Stored:
        if now != copy:
            raise ConflictError
        return deleted(copy)

    await journal.change(repository.games, first_id, folded)
    await journal.change(repository.games, copy_id, binned)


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
