"""Folders and backups that the real app wrote. Never change one: add the next format beside it."""

import asyncio
import itertools
import json
import shutil
from pathlib import Path

import msgspec
import pytest

from app.documents.game import write_content
from app.features.round import tallying
from app.files.backup.merge import with_ids
from app.model.changes.marks import mark_of
from app.model.entry import Entry
from app.model.settings import Settings
from app.session.household import house_rules_id
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository
from app.versions.game import questions
from app.versions.household import HOUSE_RULES
from scoring import Suit, score_game
from scoring.people import Person, current_name
from tests.storage.contract import backup_of, merge_in
from tests.support import REFERENCE_GAME, read, reference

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
    household, settings = asyncio.run(repository.household.read()), asyncio.run(repository.read(Settings))
    assert [(id, saved.name, saved.rules.closing) for id, saved in household.house_rules.items()] == [
        (records[WON].document.house_rules_id, "Της γιαγιάς", 250)
    ]
    assert current_name("νικοσ", "Νίκος", household.people) == "Νικόλας"
    assert (settings.open_game, settings.target) == (records[OPEN].id, 3005)
    assert [game.id for game in asyncio.run(repository.history()).games] == [
        records[OPEN].id,
        records[WON].id,
    ]


def test_a_format_1_backup_holds_all_that_its_folder_does(repository, tmp_path):
    fresh = Repository(DiskBackend(tmp_path / "fresh"))
    assert asyncio.run(merge_in(fresh, (FORMAT_1 / "backup.json").read_bytes())) == {"added": 2}
    from_folder = json.loads(asyncio.run(backup_of(repository)))
    # Format 1's backups held no deletions.
    assert len(from_folder.pop("deleted_games")) == 1
    assert json.loads(asyncio.run(backup_of(fresh))) | {"checksum": ""} == from_folder | {"checksum": ""}


def test_the_folders_own_format_1_backup_changes_nothing_in_it(repository):
    before = asyncio.run(backup_of(repository))
    assert asyncio.run(merge_in(repository, (FORMAT_1 / "backup.json").read_bytes())) == {"unchanged": 2}
    assert asyncio.run(backup_of(repository)) == before


def test_a_game_changed_after_the_update_replaces_its_format_1_self_and_keeps_its_entry(repository, records):
    record = records[OPEN]
    changed = asyncio.run(repository.commit(record, record.with_game(target=4005)))
    assert asyncio.run(merge_in(repository, (FORMAT_1 / "backup.json").read_bytes())) == {"unchanged": 2}
    stored = asyncio.run(Repository(repository.backend).load(record.id))
    assert (stored, questions(stored.document)) == (changed, [])
    assert (stored.entry, stored.correction) == (record.entry, record.correction)


def test_the_last_games_house_rules_are_still_chosen(repository):
    settings = {"format": 1, "rules": "house:Της γιαγιάς"}
    (repository.backend.root / "settings.json").write_text(json.dumps({"settings": {"1": settings}}))
    key = asyncio.run(repository.read(Settings)).rules
    assert house_rules_id(key) in asyncio.run(repository.household.read()).house_rules


def test_marks_and_ids_made_from_content_never_change(repository, records):
    """Stored descents hold these marks, and format 1 gave the reference game this id."""
    (saved,) = asyncio.run(repository.household.read()).house_rules.values()
    assert (mark_of(write_content(records[WON].document)), mark_of(HOUSE_RULES.write(saved))) == (
        "6cdce6c5755d",
        "ced1db403862",
    )
    games = (read(REFERENCE_GAME), read(reference(created="2025-03-02", notes="x")))
    assert [game.id for game in with_ids(games)] == [
        "52dd5e96379d6c4c9d6ae4ad71da416b",
        "833c9117bc9c242c7bfd9388d7f8c5f5",
    ]


def test_sums_that_the_first_release_copied_from_cards_are_not_counted_twice(records):
    copied = {"method": "sums", "melds": ["3-9S"], "board_sum": "45", "biribas": [["run", True]], "hand": "K"}
    entry = msgspec.convert({"sides": [copied | {"hand_sum": "10", "biribaki": "not_taken"}, {}]}, Entry)
    assert tallying.score_entry(entry, records[OPEN].game).scores == (45 + 200 - 10, 0)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("renames_before_the_kill", range(9))
def test_a_kill_between_any_two_steps_of_migrating_loses_nothing(
    repository, records, monkeypatch, renames_before_the_kill
):
    async def everything(repository):
        games = [await repository.load(record.id) for record in records.values()]
        kept = [(one.game.rounds, one.entry, one.correction, one.status.deleted) for one in games]
        household, settings = await repository.household.read(), await repository.read(Settings)
        return kept, household.house_rules, household.people["νικοσ"], settings.open_game, settings.rules

    async def change_every_file():
        await repository.commit(records[OPEN], records[OPEN].with_game(target=4005))
        await repository.household.update(lambda now: now.with_people({"ann": Person("Anna")}))
        await repository.update(Settings, lambda now: msgspec.structs.replace(now, target=505))
        await repository.history()
        raise Killed

    def rename(path, target):
        if next(renames) == renames_before_the_kill:
            raise Killed
        return working(path, target)

    before, renames, working = asyncio.run(everything(repository)), itertools.count(), Path.replace
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Path, "replace", rename)
        asyncio.run(change_every_file())
    assert asyncio.run(everything(Repository(repository.backend))) == before
