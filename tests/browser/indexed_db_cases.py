"""Cases for IndexedDB alone, and for the move into it. They run on the rig of indexed_db_rig.py."""

import asyncio
import itertools
import os
import struct
import zlib
from contextlib import suppress

from msgspec.structs import replace

from app.model.settings import Settings
from app.storage.backends.backend import StorageError
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository
from scoring.people import Person
from tests.storage.contract import backup_of, merge_in, play, points_of, raises, with_round, with_typed

CASES = []


def case(function):
    CASES.append(function)
    return function


async def write(backend, name, *contents):
    async with backend.open(name) as file:
        for content in contents:
            file.write(content)


async def read(backend, name):
    async with backend.open(name) as file:
        return list(file.copies())


async def totals_in(repository):
    return sorted(game.sides[0].total for game in (await repository.history()).games)


def slot(counter, data, mark=b"BRBw"):
    """As releases of formats 1 and 2 wrote it."""
    body = struct.pack("<QI", counter, len(data)) + data
    return mark + struct.pack("<I", zlib.crc32(body)) + body


async def as_old_files(repository):
    backend, files = repository.backend, {"changes": b"1234"}
    for name in ("settings", "household", *(f"games/{one}" for one in await backend.stamps("games"))):
        for folder, counter, data in zip("ba", (8, 7), await read(backend, name), strict=False):
            files[f"{folder}/{name}"] = slot(counter, data)
    return files


@case
async def every_write_waits_for_the_disk(rig):
    await play(Repository(rig.backend), 100)
    assert list(rig.fault.durabilities) == ["strict"]


@case
async def a_write_that_stops_at_any_step_stores_none_of_it(rig):
    await write(rig.backend, "games/a", b"old", b"last")
    stamps = await rig.backend.stamps("games")
    for step in itertools.count():
        rig.fault.putsLeft = step
        with suppress(StorageError):
            async with rig.backend.open("games/a") as file:
                await file.set_aside()
                file.write(b"new")
            break
        for backend in (rig.backend, await rig.reopen()):
            assert await read(backend, "games/a") == [b"last", b"old"]
        assert (await rig.backend.stamps("games"), await rig.set_aside_count()) == (stamps, 0)
    assert (step, await read(await rig.reopen(), "games/a")) == (4, [b"new", b"old"])


@case
async def concurrent_opens_take_turns(rig):
    async def add_one(name):
        async with rig.backend.open(name) as file:
            count = int(next(file.copies(), b"0"))
            await asyncio.sleep(0)
            file.write(b"%d" % (count + 1))

    names = [f"games/{number}" for number in range(9)]
    await asyncio.gather(*(add_one(name) for name in names * 4))
    assert [(await read(rig.backend, name))[0] for name in names] == [b"4"] * 9


@case
async def a_connection_that_safari_has_dropped_is_made_again(rig):
    await write(rig.backend, "games/a", b"old")
    async with rig.backend.open("games/a") as file:
        rig.end_the_storage_process()
        file.write(b"new")
    rig.end_the_storage_process()
    assert list(await rig.backend.stamps("games")) == ["a"]
    assert await read(await rig.reopen(), "games/a") == [b"new", b"old"]


@case
async def a_new_phone_gets_no_old_files(rig):
    await play(Repository(await rig.start()), 100)
    assert not await rig.has_old_files()


@case
async def old_files_move_whole_and_are_then_deleted(rig):
    before = Repository(MemoryBackend())
    record = await play(before, 100, 50)
    record = await before.commit(record, with_typed(record, 1, "45+9"))
    await before.update(Settings, lambda old: replace(old, open_game=record.id))
    await rig.write_old(await as_old_files(before))
    for _ in range(2):
        after, name = Repository(await rig.start()), f"games/{record.id}"
        assert await after.load((await after.read(Settings)).open_game) == record
        assert await read(after.backend, name) == await read(before.backend, name)
        assert (await totals_in(after), await rig.has_old_files()) == ([150], False)


@case
async def what_a_kill_or_damage_left_in_old_slots_is_read_as_their_release_read_it(rig):
    last, new = slot(2, b"last"), slot(3, b"new")
    states = {
        "either-order": ((new, last), [b"new", b"last"]),
        "longer-than-its-data": ((last, new + b"tail"), [b"new", b"last"]),
        "write-cut-short": ((last, slot(3, b"new", b"BRBv")), [b"last"]),
        "vacated": ((b"BRB", last), [b"last"]),
        "only-looked-at": ((b"BRBn", b"BRBn"), []),
        "first-slot-unmarked": ((b"",), []),
        "second-slot-unmarked": ((b"BRBn", b"BR"), []),
        "torn": ((last, new[:-1]), [b"", b"last"]),
        "altered": ((new[:-1] + b"?", last), [b"", b"last"]),
        "emptied": ((b"", b""), [b"", b""]),
    }
    for name, (slots, _) in states.items():
        await rig.write_old({f"{folder}/games/{name}": raw for folder, raw in zip("ab", slots, strict=False)})
    await rig.write_old({"damaged/games-x-1": b"set aside"})
    backend = await rig.start()
    for name, (_, copies) in states.items():
        assert await read(backend, f"games/{name}") == copies, name
    assert set(await backend.stamps("games")) == {name for name, (_, copies) in states.items() if copies}
    assert await read(backend, "damaged/games-torn-slots") == [new[:-1]]
    assert await read(backend, "damaged/games-x-1") == [b"set aside"]


@case
async def a_move_that_a_full_disk_stops_at_any_step_hides_no_game(rig):
    before = Repository(MemoryBackend())
    record, _ = await play(before, 1), await play(before, 2)
    await rig.write_old(await as_old_files(before))
    # Each of the two games and the list of moved names is a copy and a stamp.
    for step in range(6):
        rig.fault.putsLeft = step
        repository = Repository(await rig.start())
        assert (await totals_in(repository), await rig.has_old_files()) == ([1, 2], True)
        assert await (await rig.reopen()).stamps("games") == {}
    with raises(StorageError):
        await repository.commit(record, with_round(record, 50))
    rig.fail_writes(False)
    await repository.commit(record, with_round(record, 50))
    assert await totals_in(Repository(await rig.start())) == [2, 51]
    assert not await rig.has_old_files()


@case
async def old_files_that_outlast_their_move_bring_nothing_back(rig):
    before = Repository(MemoryBackend())
    kept, removed = await play(before, 1), await play(before, 2)
    await rig.write_old(await as_old_files(before))
    rig.fault.keepsOldFiles = True
    repository = Repository(await rig.start())
    await repository.commit(kept, with_round(kept, 50))
    await repository.games.change(removed.id, lambda _: None)
    for keeps in (True, False):
        rig.fault.keepsOldFiles = keeps
        assert (await totals_in(Repository(await rig.start())), await rig.has_old_files()) == ([51], keeps)
    assert await rig.set_aside_count() == 0


@case
async def an_old_file_that_cannot_be_read_is_kept_and_moves_later(rig):
    before = Repository(MemoryBackend())
    late, _ = await play(before, 1), await play(before, 2)
    await rig.write_old(await as_old_files(before))
    rig.fault.unreadable = late.id
    assert (await totals_in(Repository(await rig.start())), await rig.has_old_files()) == ([2], True)
    rig.fault.unreadable = ""
    assert (await totals_in(Repository(await rig.start())), await rig.has_old_files()) == ([1, 2], False)


@case
async def a_phone_that_used_both_stores_keeps_all_of_each_wherever_the_merge_stops(rig):
    files = Repository(MemoryBackend())
    shared = await play(files, 100)
    database = Repository(rig.backend)
    await merge_in(database, await backup_of(files))
    await files.commit(shared, with_round(shared, 70))
    await play(files, 1)
    await files.household.update(lambda now: now.with_people({"ann": Person("Anna")}))
    await play(database, 2)
    await database.household.update(lambda now: now.with_people({"bea": Person("Beata")}))
    await rig.write_old(await as_old_files(files))
    for step in itertools.count():
        rig.fault.putsLeft = step
        backend = await rig.start()
        if rig.fault.putsLeft:
            break
    rig.fail_writes(False)
    both = Repository(backend)
    assert points_of(await both.load(shared.id)) == [100, 70]
    assert (await totals_in(both), (await both.history()).disputed) == ([1, 2, 170], frozenset())
    names = [one.name for one in (await both.household.read()).people.values()]
    assert (names.count("Anna"), names.count("Beata")) == (1, 1)
    assert (await backend.stamps("earlier"), await rig.has_old_files()) == ({}, False)


async def the_browsers_own_quota_is_reported_as_full(rig):
    """Not among CASES: it needs the quota lowered first."""
    await write(rig.backend, "games/a", b"old", b"last")
    for name in ("games/a", "games/new"):
        with raises(StorageError) as caught:
            await write(rig.backend, name, os.urandom(8_000_000))
        assert caught[0].cause == "full", caught
    backend = await rig.reopen()
    assert await read(backend, "games/a") == [b"last", b"old"]
    assert list(await backend.stamps("games")) == ["a"]
