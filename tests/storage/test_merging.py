"""Games on their way between phones."""

import asyncio
import json
from dataclasses import replace

import pytest

from app.documents.fields import DocumentError
from app.features.game.changes import without_round
from app.files.backup import folding
from app.files.backup.export import make_backup
from app.model import limits
from app.model.changes.marks import mark_of
from app.storage.backends.disk import DiskBackend
from app.versions.copies import copies_of_games
from app.versions.record import restored
from scoring import score_game
from tests.storage.phones import Phone, adding, correcting, every_version, typed, typing, version
from tests.support import REFERENCE_GAME, encoded, reference
from tools.samples.games import sample_backup, sample_game


def test_games_without_an_id_are_added_once_and_twins_stay_two(phone):
    games = (REFERENCE_GAME, REFERENCE_GAME, reference(target=505))
    assert phone.imports(*games) == {"added": 3}
    assert phone.imports(*games) == {"unchanged": 3}
    assert phone.takes(phone) == {"unchanged": 3}
    assert (len(phone.games()), phone.newest().game.target) == (3, 505)


def test_a_game_without_an_id_is_known_again_after_a_correction_and_a_deletion(phone):
    phone.imports(REFERENCE_GAME)
    phone.changes(correcting(70))
    assert phone.imports(REFERENCE_GAME) == {"unchanged": 1}
    phone.deletes()
    assert phone.imports(REFERENCE_GAME) == {"stays_deleted": 1}
    assert phone.imports_file(encoded(REFERENCE_GAME), restoring=True) == {"restored": 1}
    assert phone.totals() == [70]


@pytest.mark.parametrize(
    ("here", "there", "outcome", "kept"),
    [
        (version(10), version(10, 20), "updated", [30]),
        (version(10, 20), version(10), "unchanged", [30]),
        (version(10, 20, revision=3), version(10, 25, revision=4), "kept_both", [35, 30]),
        (version(10, revision=4), version(10, 20, revision=3), "kept_both", [30, 10]),
        (version(10, 20, revision=3), version(10, revision=4), "kept_both", [30, 10]),
        (version(10), version(10, target=505), "kept_both", [10, 10]),
        (
            version(10, updated="2030-01-01"),
            version(15, revision=1, updated="2001-01-01"),
            "kept_both",
            [15, 10],
        ),
    ],
    ids=[
        "played on there",
        "played on here",
        "corrected",
        "deleted here",
        "deleted there",
        "target",
        "clock",
    ],
)
def test_of_two_format_1_versions_the_longer_counts_and_then_the_higher_revision(
    phone, here, there, outcome, kept
):
    phone.imports(here)
    assert phone.imports(there) == {outcome: 1}
    assert phone.imports(there) == phone.imports(here) == {"unchanged": 1}
    assert (phone.totals(), every_version(phone)) == (kept[:1], kept)


def test_a_correction_replaces_the_game_however_often_backups_pass(phone, other):
    backups = [phone.backup()]
    for points in (20, 30, 20, 10):
        phone.changes(correcting(points))
        backups.append(phone.backup())
        assert other.takes(phone) == {"updated": 1}
        for device in (phone, other):
            assert all(device.imports_file(old) == {"unchanged": 1} for old in backups)
            assert (device.totals(), every_version(device)) == ([points], [points])


def test_the_same_round_entered_on_both_phones_is_no_dispute(phone, other):
    phone.changes(adding(20))
    other.changes(adding(25))
    other.changes(correcting(20))
    other.changes(adding(5))
    assert (phone.takes(other), every_version(phone)) == ({"updated": 1}, [35])


def test_an_edit_by_hand_is_one_more_change_and_the_same_on_every_phone(phone, other):
    edited = other.backup().replace(b'"total":10', b'"total":15')
    phone.changes(adding(20))
    assert phone.imports_file(edited) == other.imports_file(edited) == {"updated": 1}
    assert (phone.imports_file(edited), other.takes(phone)) == ({"unchanged": 1}, {"updated": 1})
    assert (every_version(other), other.backup()) == ([35], phone.backup())


def test_a_game_whose_changes_were_cut_out_doubles_nothing(phone, other):
    (game,) = json.loads(other.backup())["games"]
    assert phone.imports(game | {"changes": None}) == {"unchanged": 1}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda changes: 5,
        lambda changes: changes | {"made": [{"id": 1}]},
        lambda changes: (
            changes
            | {"made": [*changes["made"], {"id": "0", "part": "rounds/0", "mark": mark_of(5)}], "values": [5]}
        ),
    ],
)
def test_damaged_changes_are_refused_by_name(phone, other, spoil):
    (game,) = json.loads(other.backup())["games"]
    with pytest.raises(DocumentError, match=r"games\[0\].changes: damaged_changes"):
        phone.imports(game | {"changes": spoil(game["changes"])})


def test_a_game_with_the_same_id_and_another_number_of_players_is_another_game(phone):
    pairs, singles = version(10), version(20, sides=[{"players": ["A"]}, {"players": ["B"]}])
    assert [phone.imports(one) for one in (pairs, singles, singles)] == [{"added": 1}] * 2 + [
        {"unchanged": 1}
    ]
    other = Phone()
    other.imports(
        pairs | {"other_versions": [{k: v for k, v in singles.items() if k not in ("id", "format")}]}
    )
    assert phone.totals() == other.totals() == [10, 20]


@pytest.fixture
def disputed(phone, other):
    phone.changes(adding(20))
    phone.changes(adding(5))
    other.changes(adding(70))
    assert phone.takes(other) == other.takes(phone) == {"kept_both": 1}
    assert (phone.backup(), every_version(other)) == (other.backup(), [35, 85])


def test_playing_on_keeps_the_other_version(phone, other, disputed):
    other.changes(adding(1))
    phone.takes(other)
    assert every_version(phone) == [36, 86]


def test_the_rounds_of_a_game_in_the_bin_outlast_its_return_from_another_phone(phone, other):
    phone.changes(adding(11))
    phone.deletes()
    other.changes(adding(21))
    phone.takes(other)
    assert sorted(every_version(phone)) == [21, 31]


def test_a_deletion_travels_to_the_bin_and_so_does_its_undoing(phone, other):
    old, third = phone.backup(), Phone()
    id = phone.deletes().id
    assert b"sides" not in phone.backup()
    assert (third.takes(phone), other.takes(third)) == ({}, {"deleted": 1})
    assert other.imports_file(old) == third.imports_file(old) == {"stays_deleted": 1}
    deletion = other.backup()
    asyncio.run(other.repository.change_record(id, restored))
    assert phone.takes(other) == {"restored": 1}
    assert (phone.imports_file(deletion), phone.totals()) == ({}, [10])


def test_a_round_played_on_one_phone_outlives_a_deletion_on_the_other(phone, other):
    phone.deletes()
    other.changes(adding(20))
    assert (other.takes(phone), phone.takes(other)) == ({"not_deleted": 1}, {"restored": 1})
    assert phone.totals() == other.totals() == [30]


def test_an_earlier_format_1_backup_does_not_undo_a_deletion(phone):
    phone.imports(version(10, 20, revision=3))
    phone.deletes()
    assert phone.imports(version(15, revision=2)) == {"stays_deleted": 1}


def test_a_round_deleted_on_the_other_phone_can_be_restored_here_until_it_comes_back(phone, other):
    other.changes(adding(20))
    phone.takes(other)
    whole = other.newest().game.rounds
    other.changes(lambda record: without_round(record, 0))
    phone.takes(other)
    assert phone.newest().deleted_rounds == ((0, whole[0], ()),)
    other.changes(lambda record: record.with_game(rounds=whole))
    phone.takes(other)
    assert (phone.totals(), phone.newest().deleted_rounds) == ([30], ())


def test_an_undone_import_leaves_no_trace_and_deletes_nothing_elsewhere(phone, other):
    doomed = other.plays(7)
    phone.takes(other)
    first = next(game.id for game in phone.games() if game.id != doomed.id)
    entered = phone.changes(typing("2"), first)
    before = phone.backup()
    other.changes(adding(20), first)
    other.deletes(doomed.id)
    other.plays(1)
    other.imports(house_rules=[{"name": "Ours"}], aliases={"ann": "Anna"})
    assert phone.reports(other.backup()).counts == {
        "updated": 1,
        "entry_overtaken": 1,
        "deleted": 1,
        "added": 1,
    }
    assert (phone.undoes(), phone.backup(), phone.load(first)) == ([], before, entered)
    other.takes(phone)
    assert other.totals() == [1, 30]


def test_undoing_an_import_keeps_what_was_played_since(phone):
    phone.reports(encoded(version(10)))
    id = phone.changes(adding(20)).id
    assert (phone.undoes(), phone.totals()) == ([id], [30])


def test_the_twins_of_format_1_fold_into_one_game_and_stay_folded(phone):
    twins = [version(10, 20, revision=3), version(10, 25, revision=4), version(10, revision=2)]
    for twin, letter in zip(twins[1:], "ab", strict=True):
        twin["id"] += "~" + letter * 32
    phone.imports(*twins)
    (ids,) = copies_of_games(game.id for game in phone.games())
    phone.changes(typing("7"), twins[1]["id"])
    asyncio.run(folding.fold_games(phone.repository, ids))
    assert phone.imports(*twins) == {"unchanged": 1, "stays_deleted": 2}
    assert (phone.totals(), every_version(phone)) == ([35], [35, 30])
    assert typed(phone) == "7"


@pytest.mark.parametrize("name", ["{} (conflicted copy).json", "{}.sync-conflict-20261225-A1.json"])
def test_a_sync_tools_copy_becomes_a_version_of_its_game(tmp_path, name):
    phone = Phone(DiskBackend(tmp_path))
    record = phone.plays(10)
    path = tmp_path / "games" / f"{record.id}.json"
    start = path.read_bytes()
    phone.changes(adding(70))
    theirs = path.read_bytes()
    path.write_bytes(start)
    phone.changes(adding(20))
    phone.changes(adding(5))
    path.with_name(name.format(record.id)).write_bytes(theirs)
    assert len(json.loads(phone.backup())["games"]) == 1
    assert (phone.totals(), every_version(phone)) == ([35], [35, 85])
    phone.deletes()
    assert phone.games() == ()


def test_a_bad_file_changes_nothing(phone):
    before = phone.backup()
    with pytest.raises(DocumentError):
        phone.imports(REFERENCE_GAME, reference(target=1), aliases={"a": "b"})
    assert phone.backup() == before


def test_a_backup_moves_games_house_rules_and_names_unchanged(phone):
    phone.imports_file(sample_backup(20))
    phone.imports(REFERENCE_GAME, house_rules=[{"name": "Χωριό", "closing": 50}], aliases={"NORTH": "Nora"})
    other = Phone()
    assert other.takes(phone) == {"added": 21}
    assert other.backup() == phone.backup()
    written = json.loads(other.backup())
    assert [(one["id"], one["name"]) for one in written["people"]] == [("north", "Nora")]
    assert "aliases" not in written


def test_a_history_past_a_files_limit_is_exported_in_parts(phone, monkeypatch):
    phone.imports_file(sample_backup(12))
    other = Phone()
    other.takes(phone)
    for _ in range(7):
        phone.deletes()
    monkeypatch.setattr(limits, "GAMES", 2)
    counts = [other.imports_file(part) for part in asyncio.run(make_backup(phone.repository)).files]
    assert [(one.get("unchanged"), one["deleted"]) for one in counts] == [(2, 2), (2, 2), (1, 2), (None, 1)]


def test_a_new_game_from_an_old_one_is_another_game(phone):
    phone.imports(version(10))
    asyncio.run(phone.repository.create(replace(phone.newest().document, notes="rematch")))
    assert phone.totals() == [10, 10]


def test_sample_games_are_finished_and_free_of_problems():
    scores = [score_game(sample_game(seed).game) for seed in range(20)]
    assert all(score.winner is not None for score in scores)
    assert not [problem for score in scores for round in score.rounds for problem in round.problems]
