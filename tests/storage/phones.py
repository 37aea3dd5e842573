"""A phone's storage, for tests of what travels between phones."""

import asyncio
from dataclasses import replace

from app.files.backup.export import hand_over
from app.files.backup.game_file import open_game_file
from app.files.backup.journal import Journal
from app.files.backup.merge import check_file, import_file
from app.files.backup.undoing import undo
from app.model.record import deleted
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository
from app.versions.arrival import handed
from app.versions.game import answered, questions
from app.versions.windows import reverted
from scoring import Adjustment
from tests.storage.contract import backup_of, merge_in, play, points_of, with_round, with_typed
from tests.support import encoded, reference, totals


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

    def reports(self, data, **options):
        self.journal = Journal(self.repository)
        return asyncio.run(
            import_file(self.journal, asyncio.run(check_file(open_game_file(data))), **options)
        )

    def undoes(self):
        """Returns the games that have been changed since, and stay."""
        return [line.id for line in asyncio.run(undo(self.repository, self.journal.steps)).kept.games]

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
        self.last_change = record, asyncio.run(self.repository.commit(record, change(record)))
        return self.last_change[1]

    def takes_back(self):
        before, after = self.last_change
        return self.changes(lambda now: reverted(now, before, after), after.id)

    def questions(self, id=None):
        return questions((self.load(id) if id else self.newest()).document)

    def answers(self, answer, id=None):
        def chosen(record):
            question = questions(record.document)[0]
            document = {"this": record.document, "that": question.other, "both": question.both}[answer]
            return replace(record, document=answered(record.document, question, document))

        return self.changes(chosen, id)

    def deletes(self, id=None):
        return asyncio.run(self.repository.change_record(id or self.newest().id, deleted))

    @property
    def household(self):
        return asyncio.run(self.repository.household.read())

    def changes_household(self, change):
        asyncio.run(self.repository.household.update(change))

    def closings(self):
        return {saved.name: saved.rules.closing for saved in self.household.house_rules.values()}


def adding(points):
    return lambda record: with_round(record, points)


def correcting(points, at=-1):
    def corrected(record):
        rounds = list(record.game.rounds)
        rounds[at] = totals(points, 0)
        return record.with_game(rounds=tuple(rounds))

    return corrected


def penalising(points, side=0, note="Penalty"):
    def penalised(record):
        line = Adjustment(side, -points, len(record.game.rounds), note)
        return record.with_game(adjustments=(*record.game.adjustments, line))

    return penalised


def noting(note):
    return lambda record: replace(record, document=replace(record.document, notes=note))


def swap(one, other):
    one.takes(other)
    other.takes(one)
    assert one.backup() == other.backup()


def typing(text, side=0):
    return lambda record: with_typed(record, side, text)


def every_version(phone):
    return [sum(points_of(one)) for one in (phone.newest(), *(one.other for one in phone.questions()))]


def typed(phone):
    return phone.newest().entry.sides[0].total_sum
