"""Settling a game that has two versions, and folding the copies that format 1 made."""

from collections.abc import Sequence
from dataclasses import replace

from app.storage.backup.journal import Journal
from app.storage.format.arrival import with_arrival, with_document
from app.storage.format.copies import without_number
from app.storage.format.document import GameDocument
from app.storage.format.game_lineage import revised, version_of
from app.storage.format.household import Household, HouseRules, rules_version
from app.storage.format.lineage import Lineage, hashed
from app.storage.format.record import ConflictError, Record, Stored, deleted, stored_lineage
from app.storage.repository import new_id


async def settle(journal: Journal, shown: GameDocument, keep: int | None) -> None:
    """Keep one of the versions shown, and put the others in the bin; with None, make each a game."""
    latest = await journal.repository.load(shown.id)
    if latest is None or latest.document != shown or latest.status.deleted:
        raise ConflictError
    versions = [replace(one, descent={}, others=()) for one in (shown, *shown.others)]
    kept = versions.pop(keep or 0)
    # The others are stored first, so that a kill in between loses none.
    for other in versions:
        if keep is None:
            await _add_as_a_game(journal, shown.id, other)
        else:
            await _add_to_the_bin(journal, other)

    def settled(stored: Stored | None) -> Stored:
        if not isinstance(stored, Record) or stored.document != shown:
            raise ConflictError
        document = revised(stored_lineage(stored), replace(kept, id=shown.id))
        # The rounds of the version that goes are in the bin with it.
        return replace(
            with_document(stored, document), deleted_rounds=stored.deleted_rounds if not keep else ()
        )

    await journal.change(shown.id, settled)


async def _add_as_a_game(journal: Journal, first_id: str, version: GameDocument) -> None:
    """Two phones that both do this arrive at the same second game."""
    document = replace(version, id=hashed(f"{first_id}/{version_of(version).mark}".encode()))

    def added(stored: Stored | None) -> Stored:
        lineage = stored_lineage(stored)
        return with_arrival(stored, revised(lineage, document) if lineage.is_deleted else document)

    await journal.change(document.id, added)


async def _add_to_the_bin(journal: Journal, version: GameDocument) -> None:
    record = deleted(Record.of(replace(version, id=new_id())))
    await journal.change(record.id, lambda _: record)


async def fold_games(journal: Journal, ids: Sequence[str]) -> None:
    """The copies become versions of the first, and go to the bin."""
    for id in ids[1:]:
        await _fold_game(journal, ids[0], id)


async def _fold_game(journal: Journal, first_id: str, copy_id: str) -> None:
    first, copy = await journal.repository.load(first_id), await journal.repository.load(copy_id)
    if first is None or copy is None or first.status.deleted or copy.status.deleted:
        raise ConflictError
    # Its descent is not the first game's, and must not replace that game's versions.
    await journal.change(
        first_id, lambda now: with_arrival(now, replace(copy.document, id=first_id, descent={}))
    )

    def binned(now: Stored | None) -> Stored:
        if now != copy:
            raise ConflictError
        return deleted(copy)

    await journal.change(copy_id, binned)


def rules_folded(household: Household, ids: Sequence[str]) -> Household:
    """The first stays and counts. The values of the others, where they differ, are kept with it."""
    if not set(ids) <= household.house_rules.keys():
        raise ConflictError
    name = without_number(household.house_rules[ids[0]].name)
    lineages: list[Lineage[HouseRules]] = [household.rule_lineages[id] for id in ids]
    versions = (
        rules_version(HouseRules(name, one.value.rules)) for each in lineages for one in each.versions
    )
    folded = {id: one.deleted() for id, one in zip(ids, lineages, strict=True)}
    folded[ids[0]] = lineages[0].revised(*versions)
    return replace(household, rule_lineages={**household.rule_lineages, **folded})
