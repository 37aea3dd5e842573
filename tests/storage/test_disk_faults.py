"""Faults that only a folder on disk has. The rest are in contract.py."""

import asyncio
import errno
import os
import sys
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest
from filelock import FileLock

from app.model.entry import Entry
from app.model.record import Record
from app.storage.backends import disk
from app.storage.backends.backend import StorageError
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from scoring import Side
from tests.storage.contract import NEW_GAME, play, points_of, with_round

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, limits or forks")


def restart(folder):
    return Repository(DiskBackend(folder))


def load(folder, record):
    return asyncio.run(restart(folder).load(record.id))


def save_round(folder, record, points=5):
    return asyncio.run(restart(folder).commit(record, with_round(record, points)))


@pytest.fixture
def record(tmp_path):
    return asyncio.run(play(restart(tmp_path), 100, 50))


@posix_only
def test_kills_lose_no_acknowledged_change(tmp_path):
    from tools.reliability.crashes import kill_repeatedly

    result = kill_repeatedly(tmp_path, kills=25, seed=1)
    assert (result.during.total(), result.lost, result.unreadable) == (25, 0, 0)


@posix_only
def test_two_processes_changes_are_all_kept_or_cleanly_refused(tmp_path):
    from tools.reliability.writers import race

    result = race(tmp_path, changes=200)
    assert result.sound
    assert len(result.stored) >= 200


@pytest.mark.parametrize("renames", [0, 1])
def test_a_kill_at_either_rename_keeps_the_last_saved_round(tmp_path, record, monkeypatch, renames):
    class Killed(BaseException):
        pass

    real, allowed = Path.replace, iter(range(renames))

    def rename(path, target):
        if next(allowed, None) is None:
            raise Killed
        return real(path, target)

    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "replace", rename)
        save_round(tmp_path, record)
    assert load(tmp_path, record) == record
    save_round(tmp_path, record)
    assert points_of(load(tmp_path, record)) == [100, 50, 5]


@posix_only
def test_a_write_that_the_system_cuts_short_changes_nothing(tmp_path, record):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200, before[1]))
    try:
        with pytest.raises(StorageError, match=r"^full"):
            save_round(tmp_path, record)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert load(tmp_path, record) == record
    assert not list(tmp_path.rglob("*.tmp"))


def test_a_read_only_folder_is_read_and_refuses_changes(tmp_path, record, monkeypatch):
    # Permissions do not stop root, so the system's answer is imitated.
    real = os.open

    def read_only(path, flags, *args, **kwargs):
        if flags & (os.O_WRONLY | os.O_RDWR):
            raise OSError(errno.EROFS, "Read-only file system")
        return real(path, flags, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", read_only)
        if sys.platform == "win32":
            # There the lock's file is not opened through `os.open`.
            patch.setattr(FileLock, "acquire", lambda *_, **__: read_only("lock", os.O_RDWR))
        with pytest.raises(StorageError, match=r"^refused"):
            save_round(tmp_path, record)
        assert load(tmp_path, record) == record
        assert len(asyncio.run(restart(tmp_path).history()).games) == 1
    assert points_of(save_round(tmp_path, record)) == [100, 50, 5]


def test_a_lock_that_is_never_released_is_reported(tmp_path, record, monkeypatch):
    monkeypatch.setattr(disk, "_LOCK_WAIT_SECONDS", 0.02)
    with FileLock(tmp_path / "lock"), pytest.raises(StorageError, match=r"^busy"):
        save_round(tmp_path, record)


def test_two_tasks_of_one_process_take_turns(tmp_path):
    backend, order = DiskBackend(tmp_path), []

    async def hold(name):
        async with backend.open("settings"):
            order.append(name)
            await asyncio.sleep(0.01)
            order.append(name)

    async def both():
        await asyncio.gather(hold("a"), hold("b"))

    asyncio.run(both())
    assert order == ["a", "a", "b", "b"]


def test_a_missing_newest_copy_falls_back_and_says_so(tmp_path, record):
    (tmp_path / f"games/{record.id}.json").unlink()
    for _ in range(2):
        loaded = load(tmp_path, record)
        assert (points_of(loaded), loaded.status.recovered) == ([100], True)


@pytest.mark.parametrize(
    "junk", [b"{}", b"[]", b'{"game":{}}', b'{"game":{"x":{}}}', b"\xff\x00", b"[" * 9999]
)
def test_damaged_bytes_are_kept_as_they_were(tmp_path, record, junk):
    for _ in range(2):
        (tmp_path / f"games/{record.id}.json").write_bytes(junk)
        assert points_of(load(tmp_path, record)) == [100]
    assert [path.read_bytes() for path in tmp_path.glob("damaged/*")] == [junk, junk]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda record: with_round(record, 20_001),
        lambda record: record.with_game(sides=(Side("x" * 41), Side())),
        lambda record: replace(record, correction=msgspec.structs.replace(Entry.blank(2), corrects=2)),
    ],
    ids=["sum", "name", "correction of no round"],
)
def test_a_change_that_could_not_be_read_back_is_refused(tmp_path, record, spoil):
    with pytest.raises(StorageError, match=r"^past_limits"):
        asyncio.run(restart(tmp_path).commit(record, spoil(record)))
    assert load(tmp_path, record) == record


def test_an_id_never_acts_as_a_path(tmp_path):
    record = Record.of(replace(NEW_GAME, id="../../settings"))
    asyncio.run(restart(tmp_path / "a/data").games.change(record.id, lambda _: record))
    assert {path.parent for path in tmp_path.rglob("*.json")} == {tmp_path / "a/data/games"}
    assert load(tmp_path / "a/data", record) == record
