import asyncio
from dataclasses import replace

import pytest

from app.storage.backends.memory import MemoryBackend
from app.storage.backup.export import make_backup
from app.storage.format import limits
from app.storage.format.fields import DocumentError
from app.storage.format.settings import Household
from app.storage.repository import Repository
from scoring import score_game
from scoring.people import current_name, rename
from tests.storage.contract import backup_of, delete, merge_in, with_round
from tests.support import REFERENCE_GAME, encoded, reference
from tools.sample_games import sample_backup, sample_game


class Device:
    def __init__(self):
        self.repository = Repository(MemoryBackend())

    def imports(self, *games, **more):
        return self.imports_file(encoded({"format": 1, "games": games, **more}))

    def imports_file(self, data):
        return asyncio.run(merge_in(self.repository, data))

    def backup(self):
        return asyncio.run(backup_of(self.repository))

    def games(self):
        return asyncio.run(self.repository.history()).games

    def totals(self):
        return sorted(game.sides[0].total for game in self.games())

    def newest(self):
        return asyncio.run(self.repository.load(self.games()[0].id))

    def changes(self, change):
        asyncio.run(self.repository.commit(self.newest(), change(self.newest())))


@pytest.fixture
def phone():
    return Device()


def version(*points, revision=0):
    rounds = [{"tallies": [{"total": one}, {"total": 0}]} for one in points]
    return reference(id="../../evening", rounds=rounds, revision=revision)


def test_games_without_an_id_are_added_once_and_twins_stay_two(phone):
    games = (REFERENCE_GAME, REFERENCE_GAME, reference(target=505))
    assert phone.imports(*games) == {"added": 3}
    assert phone.imports(*games) == {"unchanged": 3}
    assert phone.imports_file(phone.backup()) == {"unchanged": 3}
    assert [game.target for game in phone.games()] == [505, 3005, 3005]


def test_a_game_without_an_id_is_known_again_after_a_correction_and_a_deletion(phone):
    phone.imports(REFERENCE_GAME)
    phone.changes(lambda record: with_round(record.with_game(rounds=()), 70))
    assert phone.imports(REFERENCE_GAME) == {"unchanged": 1}
    asyncio.run(delete(phone.repository, phone.newest()))
    assert phone.imports(REFERENCE_GAME) == {"added": 1}
    assert phone.totals() == [70]


@pytest.mark.parametrize(
    ("here", "there", "outcome", "totals"),
    [
        (version(10), version(10, 20), "updated", [30]),
        (version(10, 20), version(10), "unchanged", [30]),
        (version(10, 20), version(10, 25), "kept_both", [30, 35]),
        (version(10, revision=4), version(10, 20, revision=3), "kept_both", [10, 30]),
        (version(10, 20, revision=3), version(10, revision=4), "kept_both", [10, 30]),
        (version(10), version(10) | {"target": 505}, "kept_both", [10, 10]),
    ],
    ids=["played on there", "played on here", "corrected", "round deleted here", "deleted there", "target"],
)
def test_two_versions_of_one_game(phone, here, there, outcome, totals):
    phone.imports(here)
    assert phone.imports(there) == {outcome: 1}
    assert phone.imports(there) == {"unchanged": 1}
    assert phone.totals() == totals


def test_two_devices_that_swap_backups_end_with_two_versions_each(phone):
    other = Device()
    phone.imports(version(10, 20) | {"created": "2025-01-01"})
    other.imports(version(10, 25) | {"created": "2025-01-01"})
    for _ in range(2):
        other.imports_file(phone.backup())
        phone.imports_file(other.backup())
    assert phone.totals() == other.totals() == [30, 35]


def test_a_copy_of_a_game_with_the_longest_id_can_be_read_back(phone):
    phone.imports(*(version(points) | {"id": "x" * limits.ID} for points in (10, 20)))
    assert Device().imports_file(phone.backup()) == {"added": 2}


def test_a_bad_file_changes_nothing(phone):
    before = phone.backup()
    with pytest.raises(DocumentError):
        phone.imports(REFERENCE_GAME, reference(target=1), aliases={"a": "b"})
    assert phone.backup() == before


def test_a_backup_moves_games_house_rules_and_names_unchanged(phone):
    phone.imports_file(sample_backup(20))
    phone.imports(
        REFERENCE_GAME, house_rules=[{"name": "Χωριό", "closing": 50}], aliases={"ΝΙΚΟΣ": "Νικόλας"}
    )
    other = Device()
    assert other.imports_file(phone.backup()) == {"added": 21}
    assert other.backup() == phone.backup()
    assert asyncio.run(other.repository.read(Household)).aliases == {"νικοσ": "Νικόλας"}


def test_different_house_rules_under_one_name_are_both_kept(phone):
    for closing in (50, 0, 0, 50):
        phone.imports(house_rules=[{"name": "Ours", "closing": closing}])
    kept = asyncio.run(phone.repository.read(Household)).house_rules()
    assert {name: rules.closing for name, rules in kept.items()} == {"Ours": 50, "Ours (2)": 0}


def test_imported_names_follow_this_devices_renames(phone):
    phone.imports(aliases=rename({}, "Anna", "Granny"))
    phone.imports(aliases=rename({}, "Ann", "Anna"))
    assert current_name("Ann", asyncio.run(phone.repository.read(Household)).aliases) == "Granny"


def test_a_history_past_a_files_limit_is_exported_in_parts(phone, monkeypatch):
    phone.imports_file(sample_backup(5))
    monkeypatch.setattr(limits, "GAMES", 2)
    other = Device()
    parts = asyncio.run(make_backup(phone.repository)).files
    assert [other.imports_file(part)["added"] for part in parts] == [2, 2, 1]


def test_a_new_game_from_an_old_one_is_another_game(phone):
    phone.imports(version(10))
    asyncio.run(phone.repository.create(replace(phone.newest().document, notes="rematch")))
    assert phone.totals() == [10, 10]


def test_sample_games_are_finished_and_free_of_problems():
    scores = [score_game(sample_game(seed).game) for seed in range(20)]
    assert all(score.winner is not None for score in scores)
    assert not [problem for score in scores for round in score.rounds for problem in round.problems]
