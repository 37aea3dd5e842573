"""Settling a game that has two versions, and folding the copies that format 1 made."""

from collections.abc import Sequence
from dataclasses import replace

from app.storage.backup.journal import Journal
from app.storage.format.arrival import with_arrival, with_document, with_handed_entry
from app.storage.format.document import GameDocument
from app.storage.format.game_lineage import revised, version_of
from app.storage.format.household import Household, HouseRules, rules_version, without_number
from app.storage.format.lineage import Lineage, hashed, mark_of
from app.storage.format.record import ConflictError, Record, Stored, deleted, stored_lineage
from app.storage.format.round_document import write_round
from app.storage.repository import new_id


async def settle(journal: Journal, shown: GameDocument, keep: int | None) -> None:
    """Keep one of the versions shown, and put the others in the bin; with None, make each a game."""
    latest = await journal.repository.load(shown.id)
    if latest is None or latest.document != shown or latest.status.deleted:
        raise ConflictError
    versions = [replace(one, id=shown.id, descent={}, others=()) for one in (shown, *shown.others)]
    if keep is None and await _has_moved_out(journal, versions[0], versions[1]):
        versions.reverse()
    kept = versions.pop(keep or 0)
    # The others are stored first, so that a kill in between loses none.
    for other in versions:
        if keep is None:
            await _add_as_a_game(journal, replace(other, id=_id_apart(other, kept)))
        else:
            await _add_to_the_bin(journal, other)

    def settled(stored: Stored | None) -> Stored:
        if not isinstance(stored, Record) or stored.document != shown:
            raise ConflictError
        document = revised(stored_lineage(stored), kept)
        # The rounds of the version that goes are in the bin with it.
        return replace(
            with_document(stored, document),
            deleted_rounds=stored.deleted_rounds if kept.game == shown.game else (),
        )

    await journal.change(shown.id, settled)


def _id_apart(version: GameDocument, stays: GameDocument) -> str:
    """From the round where the two part, so that it is the same on every phone and after more rounds."""
    pairs = enumerate(zip(version.game.rounds, stays.game.rounds, strict=False))
    parting = next(([at, write_round(own)] for at, (own, other) in pairs if own != other), None)
    return hashed(f"{version.id}/{mark_of(parting) if parting else version_of(version).mark}".encode())


async def _has_moved_out(journal: Journal, version: GameDocument, other: GameDocument) -> bool:
    """An earlier state of this version was made a game of its own, and a phone played on without knowing."""
    return await journal.repository.load(_id_apart(version, other)) is not None


async def _add_as_a_game(journal: Journal, document: GameDocument) -> None:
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

    def folded(now: Stored | None) -> Stored:
        # Its descent is not the first game's, and must not replace that game's versions.
        both = with_arrival(now, replace(copy.document, id=first_id, descent={}))
        if isinstance(both, Record) and both.game == copy.game:
            return with_handed_entry(both, copy.entry, copy.document) or both
        return both

    await journal.change(first_id, folded)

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
