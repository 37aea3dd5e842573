"""A phone's storage, for tests of what travels between phones."""

import asyncio

from app.storage.backends.memory import MemoryBackend
from app.storage.backup.export import hand_over
from app.storage.backup.game_file import open_game_file
from app.storage.backup.journal import Journal, undo
from app.storage.backup.merge import import_file
from app.storage.format.arrival import handed
from app.storage.format.household import Household
from app.storage.format.record import deleted
from app.storage.repository import Repository
from tests.storage.contract import backup_of, merge_in, play, points_of, with_round, with_typed
from tests.support import encoded, reference


def version(*points, revision=0, **more):
    """One game of format 1."""
    rounds = [{"tallies": [{"total": one}, {"total": 0}]} for one in points]
    return reference(id="../../evening", rounds=rounds, revision=revision) | more


class Phone:
    def __init__(self, backend=None):
        self.repository = Repository(backend or MemoryBackend())
        self.journal = Journal(self.repository)

    def plays(self, *points):
        return asyncio.run(play(self.repository, *points))

    def imports(self, *games, **more):
        return self.imports_file(encoded({"format": 1, "games": games, **more}))

    def imports_file(self, data, **options):
        return asyncio.run(merge_in(self.repository, data, **options))

    def reports(self, data):
        self.journal = Journal(self.repository)
        return asyncio.run(import_file(self.journal, open_game_file(data)))

    def undoes(self):
        return asyncio.run(undo(self.repository, self.journal.steps))

    def takes(self, other):
        return self.imports_file(other.backup())

    def backup(self):
        return asyncio.run(backup_of(self.repository))

    def hands_over(self):
        return hand_over(self.changes(handed), self.household)

    def history(self):
        return asyncio.run(self.repository.history())

    def games(self):
        return self.history().games

    def totals(self):
        return sorted(game.sides[0].total for game in self.games())

    def load(self, id):
        return asyncio.run(self.repository.load(id))

    def newest(self):
        return self.load(self.games()[0].id)

    def changes(self, change, id=None):
        record = self.load(id) if id else self.newest()
        return asyncio.run(self.repository.commit(record, change(record)))

    def deletes(self, id=None):
        return asyncio.run(self.repository.change_record(id or self.newest().id, deleted))

    @property
    def household(self):
        return asyncio.run(self.repository.read(Household))

    def changes_household(self, change):
        asyncio.run(self.repository.update(Household, change))

    def closings(self):
        return {saved.name: saved.rules.closing for saved in self.household.house_rules.values()}


def adding(points):
    return lambda record: with_round(record, points)


def correcting(points):
    return lambda record: with_round(record.with_game(rounds=record.game.rounds[:-1]), points)


def typing(text, side=0):
    return lambda record: with_typed(record, side, text)


def every_version(phone):
    document = phone.newest().document
    return [sum(points_of(one)) for one in (document, *document.others)]


def typed(phone):
    return phone.newest().entry.sides[0].total_sum
