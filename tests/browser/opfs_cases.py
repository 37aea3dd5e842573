"""Cases for the browser's back end alone. They run in Pyodide, on the rig of opfs_rig.py."""

import asyncio
import itertools
from contextlib import suppress

from app.storage.backends.backend import StorageError
from tests.storage.contract import raises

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


async def _broken_at_every_step(rig, kind, earlier):
    """Yields whether the write failed and the copies after a restart, for a fault at each step in turn."""
    for step in itertools.count():
        name = f"games/{len(earlier)}-{step}"
        backend = await rig.reopen()
        await write(backend, name, *earlier)
        await backend.stamps("games")
        rig.break_after(step, kind)
        failed = True
        with suppress(StorageError):
            await write(backend, name, b"the new copy")
            failed = False
        rig.fail_writes(False)
        backend = await rig.reopen()
        yield failed, await read(backend, name)
        await write(backend, name, b"later")
        assert (await read(backend, name))[0] == b"later"
        if not failed:
            assert step > 2
            return


@case
async def a_kill_at_any_step_of_the_first_write_leaves_no_damage(rig):
    async for failed, copies in _broken_at_every_step(rig, "killed", ()):
        assert set(copies) == {b"the new copy"} or (failed and not copies), copies


@case
async def a_kill_at_any_step_of_a_later_write_leaves_no_damage(rig):
    async for failed, copies in _broken_at_every_step(rig, "killed", (b"a much longer old copy", b"last")):
        assert copies[0] == (b"last" if failed else b"the new copy"), copies
        assert b"" not in copies


@case
async def a_disk_that_fills_at_any_step_leaves_the_file_as_it_was(rig):
    for earlier in ((), (b"old", b"last")):
        async for failed, copies in _broken_at_every_step(rig, "full", earlier):
            assert copies[:1] == (list(earlier[-1:]) if failed else [b"the new copy"]), copies
            assert b"" not in copies


@case
async def a_torn_or_altered_slot_comes_first_as_damage(rig):
    changes = (lambda raw: raw[:-1], lambda raw: raw[:-1] + b"?", lambda raw: raw[:8] + b"\xff" + raw[9:])
    for number, change in enumerate(changes):
        await write(rig.backend, f"games/{number}", b"before", b"newest")
        await rig.change_slots(f"games/{number}", change)
        assert await read(rig.backend, f"games/{number}") == [b"", b"before"]


@case
async def two_emptied_slots_are_damage_and_not_a_missing_file(rig):
    await write(rig.backend, "games/a", b"game")
    await rig.damage("games/a", b"", both=True)
    async with rig.backend.open("games/a") as file:
        await file.set_aside()
    assert await read(await rig.reopen(), "games/a") == [b""]


@case
async def reading_a_missing_file_leaves_nothing_behind(rig):
    assert await read(rig.backend, "games/none") == []
    assert await rig.tree.names("a/games") + await rig.tree.names("b/games") == []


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
async def a_cancelled_open_leaves_the_file_free(rig):
    await write(rig.backend, "games/a", b"game")
    for turns in range(40):
        await rig.let_go()
        reading = asyncio.create_task(read(rig.backend, "games/a"))
        for _ in range(turns):
            await asyncio.sleep(0)
        reading.cancel()
        await asyncio.wait([reading])
        assert (await read(rig.backend, "games/a"))[0] == b"game"


@case
async def a_file_that_another_tab_still_holds_is_waited_for(rig):
    await write(rig.backend, "games/a", b"game")
    other = await rig.reopen()
    await read(other, "games/a")
    reading = asyncio.create_task(read(rig.backend, "games/a"))
    await asyncio.sleep(0.2)
    assert not reading.done()
    await other.let_go()
    assert (await reading)[0] == b"game"


@case
async def a_file_that_is_busy_under_webkits_name_for_it_is_waited_for(rig):
    rig.name_errors_as_webkit(True)
    try:
        await a_file_that_another_tab_still_holds_is_waited_for(rig)
    finally:
        rig.name_errors_as_webkit(False)


@case
async def nothing_fails_after_webkits_storage_process_has_ended(rig):
    await write(rig.backend, "games/a", b"0")
    seen = []
    for number, was_hidden in enumerate((False, True), 1):
        for name in ("games/a", f"games/new-{number}"):
            if was_hidden:
                await rig.let_go()
            rig.end_the_storage_process()
            await write(rig.backend, name, b"%d" % number)
        rig.end_the_storage_process()
        seen.append(await rig.backend.stamps("games"))
    assert set(seen[1]) == {"a", "new-1", "new-2"}
    assert (seen[0]["a"] != seen[1]["a"], seen[0]["new-1"]) == (True, seen[1]["new-1"])
    assert await read(await rig.reopen(), "games/a") == [b"2", b"1"]


@case
async def a_write_that_the_end_of_that_process_cuts_short_works_when_tried_again(rig):
    for earlier in ((), (b"old", b"last")):
        for step in itertools.count(1):
            name = f"games/{len(earlier)}-{step}"
            await write(rig.backend, name, *earlier)
            rig.end_the_storage_process(after_writes=step)
            with suppress(StorageError):
                await write(rig.backend, name, b"new")
            if not rig.has_the_storage_process_ended():
                break
            copies = await read(rig.backend, name)
            assert copies[:1] in (list(earlier[-1:]), [b"new"]), copies
            assert b"" not in copies
            await write(rig.backend, name, b"again")
            assert (await read(rig.backend, name))[0] == b"again"
        rig.end_the_storage_process()
        assert step > 2


@case
async def taps_and_stamps_open_no_files(rig):
    for number in range(20):
        await write(rig.backend, f"games/{number}", b"game")
    opened = rig.files_opened()
    for _ in range(5):
        await write(rig.backend, "games/19", b"tap")
        assert len(await rig.backend.stamps("games")) == 20
    assert rig.files_opened() == opened


@case
async def a_stamp_never_comes_back(rig):
    async def remove(backend):
        async with backend.open("games/a") as file:
            await file.remove()

    async def remove_on_a_full_disk(backend):
        rig.fail_writes(True)
        await remove(backend)
        rig.fail_writes(False)
        assert await backend.stamps("games") == {}

    async def lose_the_log(backend):
        await backend.let_go()
        await rig.tree.remove("changes")

    await write(rig.backend, "games/a", b"game")
    seen = [(await rig.backend.stamps("games"))["a"]]
    for event in (remove, remove_on_a_full_disk, lose_the_log, remove):
        await event(await rig.reopen())
        await write(await rig.reopen(), "games/a", b"game")
        seen.append((await (await rig.reopen()).stamps("games"))["a"])
    assert len(set(seen)) == len(seen)
    assert (await (await rig.reopen()).stamps("games"))["a"] == seen[-1]


async def the_browsers_own_quota_is_reported_as_full(rig):
    """Not among CASES: it needs the quota lowered first."""
    await write(rig.backend, "games/a", b"old", b"last")
    for name in ("games/a", "games/new"):
        with raises(StorageError) as caught:
            await write(rig.backend, name, bytes(8_000_000))
        assert caught[0].cause == "full"
    backend = await rig.reopen()
    assert await read(backend, "games/a") == [b"last", b"old"]
    assert list(await backend.stamps("games")) == ["a"]
