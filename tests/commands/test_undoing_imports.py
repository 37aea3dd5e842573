"""`biriba import --undo` takes back the last import and no other, however that one ended."""

import asyncio
import errno
import itertools
from contextlib import suppress
from pathlib import Path

import pytest

from app.files.backup import journal
from app.files.backup.game_file import open_game_file
from app.files.backup.imports import Imports
from app.files.backup.merge import import_file
from app.files.backup.undoing import undo
from app.storage.backends import disk
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from tests.storage.phones import Phone, adding, version
from tests.support import encoded


def games(*numbers, points=0):
    return {
        "format": 2,
        "games": [version(number, *[points][: bool(points)]) | {"id": str(number)} for number in numbers],
    }


SECOND = games(1, 21, 22, 23, 24, points=5) | {"house_rules": [{"name": "Theirs"}]}


@pytest.fixture
def phone(biriba, monkeypatch):
    """It has 20 good games, from an import."""
    monkeypatch.setattr(journal, "_STEPS_IN_A_PAGE", 2)
    biriba("import", games(*range(1, 21)))
    return Phone(DiskBackend(Path("default")))


class Killed(BaseException):
    pass


@pytest.mark.parametrize("error", [Killed(), OSError(errno.ENOSPC, "full")], ids=["killed", "full disk"])
@pytest.mark.parametrize("writes", range(14))
def test_an_import_that_ends_at_any_write_is_undone_exactly(biriba, phone, monkeypatch, error, writes):
    before, count, working = phone.backup(), itertools.count(), disk.write_durably

    def write(path, data):
        if next(count) >= writes:
            raise error
        working(path, data)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write_durably", write)
        with suppress(Killed):
            assert biriba("import", SECOND).status == 2
    for _ in range(2):
        biriba("import", "--undo")
        assert phone.backup() == before


def test_it_is_undone_while_the_disk_is_still_full(biriba, phone, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "full")

    biriba("import", games(21, 22))
    monkeypatch.setattr(disk, "write_durably", fail)
    assert (biriba("import", "--undo").status, len(phone.games())) == (0, 20)


@pytest.mark.parametrize("second", [games(1), games(21) | {"target": 1}], ids=["adds nothing", "is refused"])
def test_after_an_import_that_changed_nothing_there_is_nothing_to_undo(biriba, phone, second):
    biriba("import", second)
    status, _, err = biriba("import", "--undo")
    assert (status, "changed nothing" in err, len(phone.games())) == (2, True, 20)


def test_undo_names_what_it_removes_and_that_can_be_brought_back(biriba, phone):
    before = phone.backup()
    biriba("import", SECOND)
    after = phone.backup()
    out = biriba("import", "--undo").out
    assert "4 games removed. Put back as they were: 1." in out and out.count("Us – Them") == 5
    assert ("“Theirs”" in out, "--redo" in out, phone.backup()) == (True, True, before)
    assert (biriba("import", "--redo").status, phone.backup()) == (0, after)
    assert biriba("import", "--redo").status == 2
    assert (biriba("import", "--undo").status, phone.backup()) == (0, before)
    assert (biriba("import", SECOND).status, len(phone.games())) == (0, 24)


def test_what_is_brought_back_merges_with_what_was_played_since_and_outlasts_other_imports(biriba, phone):
    biriba("import", SECOND)
    biriba("import", "--undo")
    biriba("import", games(30))
    phone.changes(lambda now: now.with_game(target=505), "1")
    biriba("import", "--redo")
    assert (len(phone.games()), phone.load("1").game.target, len(phone.load("1").game.rounds)) == (25, 505, 2)


def test_a_game_that_was_played_on_stays_and_is_named(biriba, phone):
    phone.changes(adding(5), "1")
    status, out, _ = biriba("import", "--undo")
    assert (status, phone.totals(), "Changed since, and so kept:\n    Us – Them" in out) == (1, [6], True)


def test_each_of_two_imports_at_once_takes_back_only_its_own(phone):
    async def importing(name, file):
        repository = Repository(DiskBackend(Path("default")))
        own = await Imports(repository).begin([name])

        def taking_turns(working):
            async def write(number, steps):
                await working(number, steps)
                await asyncio.sleep(0)

            return write

        own._write = taking_turns(own._write)
        report = await import_file(own, open_game_file(encoded(file)))
        await own.finish()
        return own.name, {line.id for line in report.games if line.outcome == "added"}

    async def both():
        return await asyncio.gather(
            importing("a", games(21, 22, 23, 24)), importing("b", games(22, 21, 25, 26))
        )

    imports, there = Imports(phone.repository), {str(number) for number in range(1, 27)}
    for name, added in asyncio.run(both()):
        assert added and {game.id for game in phone.games()} == there
        asyncio.run(undo(phone.repository, asyncio.run(imports.steps(name))))
        there -= added
    assert len(phone.games()) == 20


@pytest.mark.parametrize("writes", range(8))
def test_a_redo_that_is_killed_is_undone_exactly(biriba, phone, monkeypatch, writes):
    before, count, working = phone.backup(), itertools.count(), disk.write_durably
    biriba("import", SECOND)
    biriba("import", "--undo")

    def write(path, data):
        if next(count) >= writes:
            raise Killed
        working(path, data)

    with monkeypatch.context() as patch, suppress(Killed):
        patch.setattr(disk, "write_durably", write)
        biriba("import", "--redo")
    biriba("import", "--undo")
    assert phone.backup() == before
