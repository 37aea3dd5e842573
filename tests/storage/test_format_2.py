"""A folder and a backup that the real app wrote in format 2. Never change them."""

import asyncio
import shutil

import pytest

from app.files.backup.export import make_backup
from app.files.backup.game_file import open_game_file
from app.files.backup.journal import Journal
from app.files.backup.merge import import_file
from app.storage.backends.disk import DiskBackend
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository
from scoring import Adjustment, DealerChange, Substitution, score_game
from scoring.tournament.standings import standings
from tests.support import ROOT

FORMAT_2 = ROOT / "tests" / "fixtures" / "format-2"
OLD_RESULT, MATCH, THREE, OPEN = (3120, 2400), (1200, 845), (215, 610, 215), (800, 700)


@pytest.fixture
def folder(tmp_path):
    return Repository(DiskBackend(shutil.copytree(FORMAT_2 / "data", tmp_path / "data")))


def imported(repository):
    file = open_game_file((FORMAT_2 / "backup.json").read_bytes())
    return asyncio.run(import_file(Journal(repository), file))


@pytest.fixture(params=["folder", "backup"])
def repository(request, folder):
    if request.param == "folder":
        return folder
    imported(empty := Repository(MemoryBackend()))
    return empty


def records(repository):
    loaded = (asyncio.run(repository.load(game.id)) for game in asyncio.run(repository.history()).games)
    return {score_game(record.game).totals: record for record in loaded}


def test_its_games_open_whole(repository):
    games = {totals: record.document for totals, record in records(repository).items()}
    assert games.keys() == {OLD_RESULT, MATCH, THREE, OPEN}
    assert (games[OLD_RESULT].played, games[OLD_RESULT].game.is_bare_result) == ("2004-08-15", True)
    assert (games[MATCH].match.name, games[MATCH].game.deals) == ("August", 3)
    assert (games[THREE].game.rules.preset, games[THREE].game.rounds[0].alone) == ("burraco", 1)
    game = games[OPEN].game
    assert game.adjustments[-1] == Adjustment(1, -50, 1, "Λάθος μοίρασμα")
    assert (game.dealers, game.substitutions) == ((DealerChange(3, 1),), (Substitution(0, 1, "Μαρία", 1),))
    assert (games[OPEN].notes, games[OPEN].rules_name) == ("Στη Σύρο", "Our rules")


def test_its_tournament_opens_whole(repository):
    found, unreadable = asyncio.run(repository.tournaments.listed())
    (tournament,) = (kept.value.tournament for kept in found if kept.value)
    assert (len(found), unreadable, tournament.absent, tournament.pending) == (2, [], {1}, [(1, 0)])
    assert standings(tournament) == [(0, 14, 355, 1), (2, 14, 0, 2), (1, 6, -355, 3)]


def test_the_folder_keeps_what_was_half_done_or_deleted(folder):
    record = records(folder)[OPEN]
    assert (record.entry.sides[0].total_sum, record.correction.sides[0].total_sum) == ("30", "75")
    assert (record.correction.is_missed, record.deleted_rounds[0].before) == (True, (1, 0, 0))
    found, _ = asyncio.run(folder.tournaments.listed())
    assert [kept.binned.tournament.name for kept in found if kept.binned] == ["Ιούλιος"]


def test_the_backup_is_known_for_the_folders_own(folder):
    before = asyncio.run(make_backup(folder)).files
    assert not imported(folder).has_changes
    assert asyncio.run(make_backup(folder)).files == before
