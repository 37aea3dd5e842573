"""Only `make test-platforms` runs these. What cannot be installed is an error, never a skip."""

from contextlib import contextmanager

import pytest

from tools import site
from tools.drivers.static_server import StaticServer
from tools.platforms import room as rooms
from tools.platforms.player import Player


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    return site.build(tmp_path_factory.mktemp("site") / "first")


@pytest.fixture
def server(built):
    with StaticServer(built, sub_path="biriba") as server:
        yield server


@pytest.fixture
def start(tmp_path):
    """Starts a browser on this test's profile; afterwards, fails the test if it asked another host."""

    @contextmanager
    def start(browser, url, **options):
        with browser(room, **options) as driver:
            try:
                yield Player(driver).open(url)
            except (AssertionError, TimeoutError) as error:
                (tmp_path / "failure.png").write_bytes(driver.screenshot())
                error.add_note(f"See failure.png and browser.log in {tmp_path}\n{Player(driver).words()}")
                raise

    with rooms.room(tmp_path) as room:
        yield start
    assert set(room.outside) == set()
