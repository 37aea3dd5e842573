import pytest

from app.storage.backends.disk import DiskBackend
from tests.rig.room import Room


@pytest.fixture
def room(tmp_path):
    with Room(lambda: DiskBackend(tmp_path / "data")) as room:
        yield room


@pytest.fixture
def other_room(tmp_path):
    """Another phone."""
    with Room(lambda: DiskBackend(tmp_path / "other")) as room:
        yield room
