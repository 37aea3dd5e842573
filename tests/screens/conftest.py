import errno

import pytest

from app.storage.backends import disk
from app.storage.backends.disk import DiskBackend
from tests.rig.room import Room
from tests.support import game


@pytest.fixture
def room(tmp_path):
    with Room(lambda: DiskBackend(tmp_path)) as room:
        yield room


@pytest.fixture
def home(room):
    return room.start()


@pytest.fixture
def window(room):
    """On the scoreboard of a new game to 505."""
    room.store(game(target=505))
    return room.start()


@pytest.fixture
def full_disk(monkeypatch):
    def fail(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    working = disk.write_durably
    return lambda is_full: monkeypatch.setattr(disk, "write_durably", fail if is_full else working)
