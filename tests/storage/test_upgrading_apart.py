"""Two phones with one history, as format 2 left them. One is behind. Never change these files."""

import asyncio
import shutil
from dataclasses import replace

import pytest

from app.features.game.changes import without_round
from app.storage.backends.disk import DiskBackend
from scoring import Substitution
from scoring.edits import with_round_at
from scoring.tournament.edits import with_match
from scoring.tournament.model import Match
from tests.storage.contract import points_of
from tests.storage.phones import Phone, adding, correcting, penalising, swap
from tests.support import ROOT, totals

FROZEN = ROOT / "tests" / "fixtures" / "format-2-two-phones"
SHEETS = {
    "corrected": [100, 200, 350],
    "shortened": [200, 300],
    "restored": [100, 200, 300],
    "disputed": [100, 200, 300, 40, 5],
    "cards": [None],
}


@pytest.fixture
def phones(tmp_path):
    return [
        Phone(DiskBackend(shutil.copytree(FROZEN / name, tmp_path / name))) for name in ("data", "behind")
    ]


def ids(phone):
    return {game.note: game.id for game in phone.games()}


def sheets(phone):
    return {note: points_of(phone.load(id)) for note, id in ids(phone).items()}


def club(phone, id, change=lambda kept: kept):
    return asyncio.run(phone.repository.tournaments.change(id, change))


def scores(phone, id):
    return [match.scores for match in club(phone, id).value.tournament.rounds[0]]


@pytest.mark.parametrize("source", ["folder", "backup"])
def test_all_of_it_opens(phones, source):
    phone = phones[0] if source == "folder" else Phone()
    if source == "backup":
        phone.imports_file((FROZEN / "backup.json").read_bytes())
    assert sheets(phone) == SHEETS
    (question,) = phone.questions(ids(phone)["disputed"])
    assert points_of(question.other) == [100, 200, 300, 70, 5]
    cards = phone.load(ids(phone)["cards"])
    assert (cards.game.substitutions, cards.document.digest().sides[1].total) == (
        (Substitution(0, 1, "Cy", 1),),
        280,
    )
    assert (phone.closings(), phone.household.people["ελενη"].name) == ({"Ours": 150}, "Λένα Π.")
    assert (scores(phone, "july"), club(phone, "july").conflicts) == ([(1200, 845), (900, 800)], [])


def test_the_folder_keeps_its_bin_its_deleted_round_and_its_half_entered_one(phones):
    record = phones[0].load(ids(phones[0])["shortened"])
    assert (record.entry.sides[0].total_sum, record.deleted_rounds[0].round.tallies[0].total) == ("12", 100)
    assert [game.note for game, _ in phones[0].history().deleted] == ["deleted"]


def test_they_upgrade_apart_and_exchange_and_old_backups_arrive_later(phones):
    ahead, behind = phones
    was_asked = ahead.history().disputed
    for phone in phones:
        for note in ("corrected", "shortened", "restored"):
            phone.changes(adding(50), ids(phone)[note])
            phone.changes(penalising(100), ids(phone)[note])
    ahead.changes(correcting(110, at=0), ids(ahead)["restored"])
    behind.changes(correcting(220, at=1), ids(behind)["corrected"])
    club(
        behind,
        "august",
        lambda kept: kept.revised(
            replace(kept.value, tournament=with_match(kept.value.tournament, 0, 1, Match((2, 3), (5, 0))))
        ),
    )
    swap(ahead, behind)
    agreed = ahead.games(), ahead.household
    for phone in phones:
        for name in ("earlier-backup.json", "backup.json"):
            assert not phone.reports((FROZEN / name).read_bytes()).has_changes
        assert (phone.games(), phone.household) == agreed
    assert sheets(behind) == SHEETS | {
        "corrected": [100, 220, 350, 50],
        "shortened": [200, 300, 50],
        "restored": [110, 200, 300, 50],
    }
    assert [len(behind.load(id).game.adjustments) for note, id in sorted(ids(behind).items())] == [
        1,
        1,
        0,
        1,
        1,
    ]
    assert (behind.history().disputed, scores(ahead, "august")) == (was_asked, [(1200, 845), (5, 0)])
    assert (behind.closings(), behind.household.other_rules("ours")) == ({"Ours": 150}, [])
    assert (behind.household.people["ελενη"].name, behind.household.other_names("ελενη")) == ("Λένα Π.", [])


def test_a_round_played_after_the_upgrade_beats_a_deletion_made_before_it(phones):
    ahead, behind = phones
    behind.changes(adding(50), ids(behind)["deleted"])
    swap(behind, ahead)
    assert sheets(ahead)["deleted"] == [100, 200, 300, 50]


def from_a_phone_that_has_not_upgraded(name):
    """`base` has the rounds 10, 20 and 30. Each other backup is that game after one more change."""
    return (FROZEN.with_name("format-2-apart") / f"{name}.json").read_bytes()


def missing_a_round(record):
    return record.with_whole_game(with_round_at(record.game, 1, totals(15, 0)))


@pytest.mark.parametrize(
    ("ours", "theirs", "versions"),
    [
        (adding(40), "added", [[10, 20, 30, 40], [10, 20, 30, 45]]),
        (correcting(25, 1), "corrected", [[10, 25, 30], [10, 26, 30]]),
        (adding(40), "missed", [[10, 15, 20, 30, 40]]),
        (missing_a_round, "missed", [[10, 15, 20, 30]]),
        (correcting(25, 1), "deleted", [[25, 30]]),
        (correcting(35, 2), "deleted", [[20, 35]]),
        (lambda record: without_round(record, 1), "deleted", [[30]]),
    ],
)
def test_a_change_here_meets_a_later_version_of_format_2(ours, theirs, versions):
    phone = Phone()
    phone.imports_file(from_a_phone_that_has_not_upgraded("base"))
    phone.changes(ours)
    phone.imports_file(from_a_phone_that_has_not_upgraded(theirs))
    every = (phone.newest(), *(question.other for question in phone.questions()))
    assert sorted(map(points_of, every)) == versions
