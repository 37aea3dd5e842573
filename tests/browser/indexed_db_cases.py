"""Cases for IndexedDB alone, and for the move out of it. They run on the rig of indexed_db_rig.py."""

import itertools

from msgspec.structs import replace

from app.model.settings import Settings
from app.storage.repository import Repository
from scoring.people import Person
from tests.browser.opfs_cases import concurrent_opens_take_turns, read, write
from tests.storage.contract import backup_of, merge_in, play, points_of, with_round, with_typed

CASES = [concurrent_opens_take_turns]


def case(function):
    CASES.append(function)
    return function


async def totals_in(repository):
    return sorted(game.sides[0].total for game in (await repository.history()).games)


@case
async def a_connection_that_safari_has_dropped_is_made_again(rig):
    await write(rig.backend, "games/a", b"old")
    async with rig.backend.open("games/a") as file:
        rig.end_the_storage_process()
        file.write(b"new")
    rig.end_the_storage_process()
    assert await read(rig.backend, "games/a") == [b"new", b"old"]


@case
async def a_browser_with_opfs_gets_no_database(rig):
    await play(Repository(await rig.start(has_opfs=True)), 100)
    assert not await rig.has_database()


@case
async def everything_moves_when_the_browser_gains_opfs(rig):
    before = Repository(await rig.start(has_opfs=False))
    record = await play(before, 100, 50)
    record = await before.commit(record, with_typed(record, 1, "45+9"))
    await before.update(Settings, lambda old: replace(old, open_game=record.id))
    assert (await totals_in(before), await rig.has_database()) == ([150], True)
    for _ in range(2):
        after = Repository(await rig.start(has_opfs=True))
        assert await after.load((await after.read(Settings)).open_game) == record
        assert (await totals_in(after), await rig.has_database()) == ([150], False)


@case
async def a_move_that_a_full_disk_stops_at_any_step_hides_no_game(rig):
    records = [await play(Repository(await rig.start(has_opfs=False)), 0) for _ in range(2)]
    for step in itertools.count():
        rig.fill_opfs_after(step)
        repository = Repository(await rig.start(has_opfs=True))
        rig.fail_writes(False)
        assert await totals_in(repository) == [0, step]
        if not await rig.has_database():
            break
        # The evening goes on in the database, past what was already copied.
        first = min(records, key=lambda record: record.id)
        record = await repository.load(first.id)
        await repository.commit(record, with_round(record, 1))
    assert step > 4
    assert not (await repository.history()).disputed


@case
async def what_was_stored_while_opfs_was_away_joins_what_is_there(rig):
    files = Repository(await rig.start(has_opfs=True))
    shared = await play(files, 100)
    backup = await backup_of(files)
    await play(files, 1)
    await files.household.update(lambda now: now.with_people({"ann": Person("Anna")}))
    database = Repository(await rig.start(has_opfs=False))
    await merge_in(database, backup)
    there = await database.load(shared.id)
    await database.commit(there, with_round(there, 70))
    await play(database, 2)
    await database.household.update(lambda now: now.with_people({"bea": Person("Beata")}))
    both = Repository(await rig.start(has_opfs=True))
    assert points_of(await both.load(shared.id)) == [100, 70]
    assert await totals_in(both) == [1, 2, 170]
    assert {one.name for one in (await both.household.read()).people.values()} >= {"Anna", "Beata"}
