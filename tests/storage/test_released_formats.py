"""Folders and backups that the real app wrote. Never change one: add the next format beside it."""

import asyncio
import shutil
from pathlib import Path

import msgspec
import pytest

from app.round import tallying
from app.storage.backends.disk import DiskBackend
from app.storage.backup.export import make_backup
from app.storage.backup.game_file import open_game_file
from app.storage.backup.merge import import_file
from app.storage.format.entry import Entry
from app.storage.format.settings import Household, Settings
from app.storage.repository import Repository
from scoring import Suit, score_game

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "format-1"
WON, OPEN, DELETED = (1215, 380), (1265, 345), (100, -50, 300)


@pytest.fixture
def repository(tmp_path):
    return Repository(DiskBackend(shutil.copytree(FORMAT_1 / "data", tmp_path / "data")))


@pytest.fixture
def records(repository):
    loaded = [
        asyncio.run(repository.load(path.stem)) for path in (FORMAT_1 / "data" / "games").glob("*.json")
    ]
    return {score_game(record.game).totals: record for record in loaded}


def test_format_1_games_open_with_their_names_and_rules(records):
    assert set(records) == {WON, OPEN, DELETED}
    assert not any(record.status.recovered for record in records.values())
    assert [side.players for side in records[WON].game.sides] == [("Γιώργος", "Μαρία"), ("Νίκος", "Ελένη")]
    assert (records[WON].document.rules_name, records[WON].game.rules.closing) == ("Της γιαγιάς", 250)
    assert (bool(records[DELETED].status.deleted), records[DELETED].game.rules.preset) == (True, "doubled")


def test_format_1_keeps_a_half_entered_round_and_a_half_made_correction(records):
    record = records[OPEN]
    assert (record.entry.trump, record.entry.closer) == (Suit.HEARTS, 1)
    assert (record.entry.sides[0].melds, record.entry.sides[0].anchor) == (
        ("3-9H", "8S 9S JK J-AS"),
        (Suit.CLUBS, 4),
    )
    assert (record.correction.corrects, tallying.score_entry(record.correction, record.game).scores) == (
        1,
        (2005, -35),
    )


def test_format_1_settings_and_history_open(repository, records):
    household, settings = asyncio.run(repository.read(Household)), asyncio.run(repository.read(Settings))
    assert (list(household.house_rules()), household.aliases["νικοσ"]) == (["Της γιαγιάς"], "Νικόλας")
    assert (settings.open_game, settings.target) == (records[OPEN].id, 3005)
    assert [game.id for game in asyncio.run(repository.history()).games] == [
        records[OPEN].id,
        records[WON].id,
    ]


def test_a_format_1_backup_holds_all_that_its_folder_does(repository, tmp_path):
    fresh = Repository(DiskBackend(tmp_path / "fresh"))
    outcomes = asyncio.run(import_file(fresh, open_game_file((FORMAT_1 / "backup.json").read_bytes())))
    assert outcomes == {"added": 2}
    assert asyncio.run(make_backup(fresh)).files == asyncio.run(make_backup(repository)).files


def test_sums_that_the_first_release_copied_from_cards_are_not_counted_twice(records):
    copied = {"method": "sums", "melds": ["3-9S"], "board_sum": "45", "biribas": [["run", True]], "hand": "K"}
    entry = msgspec.convert({"sides": [copied | {"hand_sum": "10", "biribaki": "not_taken"}, {}]}, Entry)
    assert tallying.score_entry(entry, records[OPEN].game).scores == (45 + 200 - 10, 0)
