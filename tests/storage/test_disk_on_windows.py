"""Windows' answers about files: real there, and imitated elsewhere."""

import asyncio
import errno
import os
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from app.storage.backends import held_files
from app.storage.backends.backend import StorageError
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from tests.storage.contract import play, points_of, with_round

IS_WINDOWS = sys.platform == "win32"
ACCESS_DENIED, SHARING_VIOLATION = 5, 32


@pytest.fixture
def repository(tmp_path):
    return Repository(DiskBackend(tmp_path))


@pytest.fixture
def record(repository):
    return asyncio.run(play(repository, 100, 50))


@pytest.fixture
def game_file(tmp_path, record):
    return lambda ending=".json": tmp_path / f"games/{record.id}{ending}"


@contextmanager
def really_held(path, alone):
    import _winapi

    sharing = 0 if alone else 3  # Reading and writing, but not renaming: as most programs open a file.
    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, sharing, 0, _winapi.OPEN_EXISTING, 0, 0)
    try:
        yield
    finally:
        _winapi.CloseHandle(handle)


@contextmanager
def held_in_imitation(path, alone):
    held = {path}

    def refusing(real):
        def call(first, *rest):
            if held & {first, *rest}:
                error = PermissionError(errno.EACCES, "The process cannot access the file")
                error.winerror = SHARING_VIOLATION if first == path else ACCESS_DENIED
                raise error
            return real(first, *rest)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in ("replace", "rename", "unlink", *["read_bytes"] * alone):
            patch.setattr(Path, name, refusing(getattr(Path, name)))
        yield
    held.clear()


@pytest.fixture
def hold(monkeypatch):
    """Another program opens the file, and closes it at our third pause, or `for_good` never."""
    pauses = []
    with ExitStack() as holder:

        def hold(path, *, alone=False, for_good=False):
            def pause(seconds):
                pauses.append(seconds)
                if len(pauses) == 3 and not for_good:
                    holder.close()

            monkeypatch.setattr(held_files, "sleep", pause)
            monkeypatch.setattr(held_files, "_FILES_CAN_BE_HELD", True)
            holder.enter_context((really_held if IS_WINDOWS else held_in_imitation)(path, alone))
            return pauses, holder.close

        yield hold


@pytest.mark.parametrize(("ending", "alone"), [(".json", False), (".json.prev", False), (".json", True)])
def test_a_save_waits_for_another_program_to_close_the_file(
    tmp_path, repository, record, game_file, hold, ending, alone
):
    pauses, _ = hold(game_file(ending), alone=alone)
    asyncio.run(repository.commit(record, with_round(record, 5)))
    assert len(pauses) == 3
    assert points_of(asyncio.run(Repository(DiskBackend(tmp_path)).load(record.id))) == [100, 50, 5]


def test_a_file_that_stays_held_refuses_the_save_and_loses_nothing(repository, record, game_file, hold):
    _, let_go = hold(game_file(), for_good=True)
    with pytest.raises(StorageError, match=r"^busy"):
        asyncio.run(repository.commit(record, with_round(record, 5)))
    assert asyncio.run(repository.load(record.id)) == record
    let_go()
    assert points_of(asyncio.run(repository.commit(record, with_round(record, 5)))) == [100, 50, 5]


@pytest.mark.parametrize("data_dir", ["file", "file/below"])
def test_a_file_is_not_taken_for_an_empty_history(tmp_path, monkeypatch, data_dir):
    def as_on_windows(real):
        def call(path):
            try:
                return real(path)
            except NotADirectoryError:
                raise FileNotFoundError(errno.ENOENT, "The system cannot find the path specified") from None

        return call

    (tmp_path / "file").touch()
    backend = DiskBackend(tmp_path / data_dir)
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", as_on_windows(os.scandir))
        patch.setattr(Path, "read_bytes", as_on_windows(Path.read_bytes))
        for asking in (backend.stamps("games"), Repository(backend).load("c" * 32)):
            with pytest.raises(StorageError, match=r"^failed"):
                asyncio.run(asking)
