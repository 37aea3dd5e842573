"""Half-entered rounds that an import overtakes, or that are handed to another phone."""

import asyncio
from dataclasses import replace

import pytest
from msgspec import structs

from app.documents.fields import DocumentError
from app.features.game.changes import without_round
from app.files.backup.game_file import open_game_file
from app.files.backup.merge import bring_back
from app.model.entry import Entry
from app.storage.backends.disk import DiskBackend
from tests.storage.contract import points_of, with_round, with_typed
from tests.storage.phones import Phone, adding, correcting, typed, typing
from tests.support import REFERENCE_GAME


@pytest.mark.parametrize(
    ("change", "is_plain"),
    [
        (adding(20), False),
        (correcting(20), True),
        (lambda record: record.with_game(target=505), True),
        (lambda record: record.with_game(rounds=()), True),
    ],
    ids=["finished there", "corrected", "target", "a round deleted"],
)
def test_an_entry_outlives_an_import_and_one_that_it_overtook_is_marked(phone, other, change, is_plain):
    phone.changes(typing("2"))
    other.changes(change)
    assert ("entry_overtaken" not in phone.takes(other), typed(phone)) == (is_plain, "2")
    assert phone.newest().status.overtaken != is_plain


@pytest.mark.parametrize("step", [1, -1])
def test_so_is_one_whose_round_took_the_place_of_a_deleted_one(phone, other, step):
    phone.changes(typing("2"))
    for change in (adding(20), lambda record: without_round(record, 0))[::step]:
        other.changes(change)
    assert (phone.takes(other)["entry_overtaken"], phone.totals()) == (1, [20])


def test_an_entry_in_a_previous_copy_is_marked_by_the_backup_that_has_its_round(tmp_path):
    phone = Phone(DiskBackend(tmp_path))
    phone.plays(10)
    phone.changes(typing("20"))
    id = phone.changes(lambda record: replace(with_round(record, 20), entry=Entry.blank(2))).id
    backup = phone.backup()
    (tmp_path / "games" / f"{id}.json").write_bytes(b"junk")
    assert phone.imports_file(backup) == {"updated": 1, "entry_overtaken": 1}
    assert (phone.totals(), phone.newest().status.overtaken) == ([30], True)


def test_a_half_entered_round_goes_there_and_back_and_an_old_file_does_not_rewind_it(phone):
    phone.plays(10)
    phone.changes(typing("2"))
    other, first = Phone(), phone.hands_over()
    assert other.imports_file(first) == {"added": 1, "entry_taken": 1}
    other.changes(typing("25"))
    assert (other.imports_file(first), typed(other)) == ({"unchanged": 1}, "25")
    assert (phone.imports_file(other.hands_over()), typed(phone)) == (
        {"unchanged": 1, "entry_taken": 1},
        "25",
    )
    other.changes(lambda record: replace(with_round(record, 25), entry=Entry.blank(2)))
    assert (other.imports_file(first), typed(other)) == ({"unchanged": 1}, "")
    assert phone.imports_file(other.hands_over()) == {"updated": 1, "entry_finished": 1}
    assert (phone.totals(), typed(phone)) == ([35], "")


def test_a_game_that_was_handed_over_between_rounds_clears_no_entry(phone, other):
    between_rounds = phone.hands_over()
    other.changes(typing("7"))
    other.hands_over()
    assert (other.imports_file(between_rounds), typed(other)) == ({"unchanged": 1}, "7")


def test_a_handed_round_comes_with_a_game_that_was_corrected_or_deleted_here(phone, other):
    other.changes(correcting(15))
    id = other.deletes().id
    phone.changes(typing("2"))
    asyncio.run(bring_back(other.journal, open_game_file(phone.hands_over()), id))
    assert (other.totals(), typed(other)) == ([15], "2")


def test_a_handed_round_never_replaces_one_that_was_entered_here(phone, other):
    phone.changes(typing("2"))
    other.changes(typing("7"))
    assert (other.imports_file(phone.hands_over())["entry_not_taken"], typed(other)) == (1, "7")


@pytest.mark.parametrize(
    "side",
    [
        {"melds": ["ZZ"]},
        {"melds": [""]},
        {"total_sum": "1e9"},
        {"total_sum": "99999"},
        {"current": 3},
        {"anchor": ["hearts", 99]},
        5,
    ],
)
def test_a_handed_round_that_is_none_is_refused(phone, side):
    with pytest.raises(DocumentError, match="not_an_entry"):
        phone.imports(REFERENCE_GAME, entry={"sides": [side, {}]})


@pytest.mark.parametrize(
    ("change", "points", "corrects"),
    [
        (lambda record: without_round(record, 0), [20], 0),
        (correcting(25), [10, 25], 1),
        (lambda record: without_round(record, 1), [10, 20], 1),
    ],
    ids=["an earlier round deleted", "corrected", "deleted"],
)
def test_an_unsaved_correction_stays_with_its_round(phone, other, change, points, corrects):
    other.changes(adding(20))
    phone.takes(other)
    phone.changes(
        lambda now: replace(now, correction=structs.replace(with_typed(now, 0, "7").entry, corrects=1))
    )
    other.changes(change)
    phone.takes(other)
    record = phone.newest()
    assert (points_of(record), record.correction.corrects, record.correction.sides[0].total_sum) == (
        points,
        corrects,
        "7",
    )
