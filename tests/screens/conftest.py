import pytest

from app.storage.backends.disk import DiskBackend
from tests.rig.moves import new_game
from tests.rig.room import Room


@pytest.fixture
def room(tmp_path):
    with Room(lambda: DiskBackend(tmp_path)) as room:
        yield room


@pytest.fixture
def home(room):
    return room.start()


@pytest.fixture
def window(home):
    """On the scoreboard of a new game to 505."""
    return new_game(home)
