"""Three phones with wrong clocks play, change and swap in any order."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from app.game.changes import without_round
from app.game.seating import seating_for
from app.storage.backup import versions
from app.storage.format.document import GameDocument
from app.storage.format.household import HouseRules
from app.storage.format.record import restored
from scoring import Side
from scoring.people import main_id, merging, renaming, separating
from scoring.statistics import Roster
from tests.storage.clock import clock_at
from tests.storage.contract import points_of, with_round
from tests.storage.phones import Phone
from tests.support import CLASSIC, Game, totals

PHONE, PICK = st.integers(0, 2), st.integers(0, 5)
NAME = st.sampled_from(("Μαρία", "ΜΑΡΙΑ", "Μαρία Κ.", "Λένα", "Νίκος"))
SKEW = st.sampled_from((0, 1, -400, 400, -20_000)).map(lambda days: timedelta(days=days))
NOW = datetime(2026, 12, 25, tzinfo=UTC)


def picked(options, pick):
    options = list(options)
    return options[pick % len(options)] if options else None


@seed(12)
class ThreePhones(RuleBasedStateMachine):
    """Every round has points of its own, so it can be followed from phone to phone."""

    def __init__(self):
        super().__init__()
        self.phones = [Phone() for _ in range(3)]
        self.skews = [timedelta()] * 3
        self.points = count(1)
        self.old_backups = []
        # Entered, and not corrected or deleted by someone who had it on screen.
        self.wanted = set()
        self.games_made = self.rules_made = 0
        self.people_made = set()

    def on(self, phone):
        return clock_at(NOW + self.skews[phone])

    def game(self, phone, pick):
        game = picked(sorted(self.phones[phone].games()), pick)
        return game and self.phones[phone].load(game.id)

    def new_points(self):
        self.wanted.add(points := next(self.points))
        return points

    @initialize(skews=st.tuples(SKEW, SKEW, SKEW))
    def begin_with_a_shared_game_and_rules(self, skews):
        self.skews = list(skews)
        self.start(0, "Μαρία")
        self.edit_rules(0, 0, 50, "Ours", is_new=True)
        self.swap(1, 0)
        self.swap(2, 0)

    @rule(phone=PHONE, skew=SKEW)
    def set_the_clock(self, phone, skew):
        self.skews[phone] = skew

    @rule(phone=PHONE, name=NAME)
    def start(self, phone, name):
        device, sides = self.phones[phone], (Side("", (name,)), Side("", ("",)))
        game = Game(rules=CLASSIC, target=5005, sides=sides, rounds=(totals(self.new_points(), 0),))
        with self.on(phone):
            document = GameDocument(game=game, seating=seating_for(sides, device.household.people))
            asyncio.run(device.repository.create(document))
        self.games_made += 1
        self.people_made |= Roster(device.games(), {}).typed.keys()

    @rule(phone=PHONE, pick=PICK)
    def play(self, phone, pick):
        if record := self.game(phone, pick):
            with self.on(phone):
                self.phones[phone].changes(lambda now: with_round(now, self.new_points()), record.id)

    @rule(phone=PHONE, pick=PICK, at=PICK, is_deleted=st.booleans())
    def correct_or_delete_a_round(self, phone, pick, at, is_deleted):
        if not ((record := self.game(phone, pick)) and record.game.rounds):
            return
        rounds = list(record.game.rounds)
        at %= len(rounds)
        self.wanted.discard(points_of(record)[at])
        if not is_deleted:
            rounds[at] = totals(self.new_points(), 0)
        changed = without_round(record, at) if is_deleted else record.with_game(rounds=tuple(rounds))
        with self.on(phone):
            self.phones[phone].changes(lambda _: changed, record.id)

    @rule(phone=PHONE, pick=PICK)
    def delete(self, phone, pick):
        if record := self.game(phone, pick):
            self.wanted -= rounds_of(record.document)
            with self.on(phone):
                self.phones[phone].deletes(record.id)

    @rule(phone=PHONE, pick=PICK)
    def restore(self, phone, pick):
        if found := picked(sorted(self.phones[phone].history().deleted), pick):
            with self.on(phone):
                asyncio.run(self.phones[phone].repository.change_record(found[0].id, restored))

    @rule(phone=PHONE, keep=st.sampled_from((0, 1, None)))
    def settle(self, phone, keep):
        device = self.phones[phone]
        if id := picked(sorted(device.history().disputed), 0):
            shown = device.load(id).document
            if keep is not None:
                self.wanted -= rounds_of(shown) - set(points_of((shown, *shown.others)[keep]))
            self.games_made += len(shown.others)
            with self.on(phone):
                asyncio.run(versions.settle(device.journal, shown, keep))

    @rule(phone=PHONE, pick=PICK, other=PICK, name=NAME, how=st.sampled_from(("rename", "merge", "separate")))
    def change_a_person(self, phone, pick, other, name, how):
        device = self.phones[phone]
        people = device.household.people
        ids = sorted(Roster(device.games(), people).typed)
        id, into = picked(ids, pick), picked(ids, other)
        if id is None or (how == "merge" and main_id(id, people) == main_id(into, people)):
            return
        changes = {
            "rename": renaming([id], name, people),
            "merge": merging([id], into, name, people),
            "separate": separating(id, name, people),
        }
        device.changes_household(lambda now: now.with_people(changes[how]))

    @rule(
        phone=PHONE, pick=PICK, closing=st.sampled_from((None, 0, 50, 100)), name=NAME, is_new=st.booleans()
    )
    def edit_rules(self, phone, pick, closing, name, is_new):
        device = self.phones[phone]
        saved = None if closing is None else HouseRules(name, replace(CLASSIC, closing=closing))
        id = picked(sorted(device.household.house_rules), pick)
        if saved and (is_new or not id):
            id = device.household.new_rules_id(saved)
            self.rules_made += 1
        if id:
            device.changes_household(lambda now: now.with_rules(id, saved))

    @rule(phone=PHONE, source=PHONE)
    def swap(self, phone, source):
        self.old_backups.append(self.phones[source].backup())
        self.import_twice(phone, self.old_backups[-1])

    @rule(phone=PHONE, pick=st.integers(0, 50))
    def import_an_old_backup(self, phone, pick):
        self.import_twice(phone, picked(self.old_backups, pick))

    @rule(phone=PHONE, source=PHONE)
    def import_and_undo(self, phone, source):
        device = self.phones[phone]
        before = device.backup()
        with self.on(phone):
            device.reports(self.phones[source].backup())
            assert (device.undoes(), device.backup()) == ([], before)

    def import_twice(self, phone, backup):
        device = self.phones[phone]
        with self.on(phone):
            device.imports_file(backup)
            after = device.backup()
            assert not device.reports(backup).has_changes
        assert device.backup() == after

    @invariant()
    def nothing_multiplies(self):
        for device in self.phones:
            games, household = device.games(), device.household
            assert len({game.id for game in games}) == len(games) <= self.games_made
            assert len(household.house_rules) <= self.rules_made
            assert len(Roster(games, household.people).people) <= len(self.people_made)

    def teardown(self):
        for phone, source in ((0, 1), (0, 2), (1, 0), (2, 0), (0, 1), (0, 2), (1, 0), (2, 0)):
            self.phones[phone].takes(self.phones[source])
        (agreed,) = {device.backup() for device in self.phones}
        assert len({device.games() for device in self.phones}) == 1
        device = self.phones[0]
        for backup in self.old_backups:
            device.imports_file(backup)
        assert device.backup() == agreed
        kept = {points for game in device.games() for points in rounds_of(device.load(game.id).document)}
        assert self.wanted <= kept


def rounds_of(document):
    return {points for one in (document, *document.others) for points in points_of(one)}


pytestmark = pytest.mark.slow
TestThreePhones = ThreePhones.TestCase
TestThreePhones.settings = settings(
    max_examples=40,
    stateful_step_count=30,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
