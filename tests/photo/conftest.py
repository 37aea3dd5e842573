import pytest

from app.storage.backends.disk import DiskBackend
from tests.rig.photos import FakeCamera, at_the_camera, equip
from tests.rig.room import Room
from tests.support import game


@pytest.fixture
def room(tmp_path):
    with Room(lambda: DiskBackend(tmp_path)) as room:
        room.store(game())
        yield room


@pytest.fixture
def camera():
    return FakeCamera()


@pytest.fixture
def reader(room, camera):
    return equip(room, lambda: camera)


@pytest.fixture
def window(room, reader):
    """On the scoreboard of a new game."""
    return room.start()


@pytest.fixture
def aiming(window):
    """At the first side's camera."""
    return at_the_camera(window)
