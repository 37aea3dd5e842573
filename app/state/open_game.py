"""The game on screen. A change is shown only once it is stored, or as plainly not stored."""

from dataclasses import replace

from msgspec.structs import replace as changed

from app.storage.backends.backend import StorageError
from app.storage.format.entry import Entry
from app.storage.format.record import ConflictError, Record
from app.storage.repository import Repository
from scoring import Game, GameScore, Round, score_game


class OpenGame:
    def __init__(self, repository: Repository, record: Record) -> None:
        self._repository = repository
        self._stored = record
        self.record = record
        # Why the entry on screen is ahead of the stored one, if it is.
        self.unsaved: StorageError | None = None
        self._scored: tuple[Game, GameScore] | None = None

    @property
    def id(self) -> str:
        return self.record.id

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def score(self) -> GameScore:
        if self._scored is None or self._scored[0] is not self.game:
            self._scored = (self.game, score_game(self.game))
        return self._scored[1]

    async def commit(self, record: Record) -> None:
        """All or nothing. After a ConflictError the game shows what the other window stored."""
        try:
            self._show(await self._repository.commit(self._stored, record))
        except ConflictError:
            self._show(await self._repository.load(self.id) or self._stored)
            raise

    async def keep(self, entry: Entry) -> None:
        """Store a tap. If that fails it stays on screen, and goes out with the next write."""
        if entry.corrects is None:
            record = replace(self.record, entry=entry)
        else:
            record = replace(self.record, correction=entry)
        try:
            await self.commit(record)
        except StorageError as error:
            self.record, self.unsaved = record, error

    async def reload(self) -> bool:
        """Whether anything changed. Taps that are not stored yet are never dropped for it."""
        stored = None if self.unsaved else await self._repository.load(self.id)
        if stored is None or stored == self._stored:
            return False
        self._show(stored)
        return True

    def _show(self, record: Record) -> None:
        self.record = self._stored = record
        self.unsaved = None


def with_round(record: Record, entry: Entry, round: Round) -> Record:
    """The entry becomes a round in the same write that clears it."""
    rounds = record.game.rounds
    if entry.corrects is None:
        return replace(record.with_game(rounds=(*rounds, round)), entry=Entry.blank(len(entry.sides)))
    rounds = (*rounds[: entry.corrects], round, *rounds[entry.corrects + 1 :])
    return replace(record.with_game(rounds=rounds), correction=None)


def without_round(record: Record, index: int) -> Record:
    correction = record.correction
    if correction and correction.corrects is not None and correction.corrects >= index:
        correction = (
            None if correction.corrects == index else changed(correction, corrects=correction.corrects - 1)
        )
    rounds = record.game.rounds
    return replace(record.with_game(rounds=rounds[:index] + rounds[index + 1 :]), correction=correction)


def undone(now: Record, before: Record, after: Record) -> Record:
    """Take back the change from `before` to `after`, unless something has built on it since."""
    entry_changed = before.entry != after.entry
    # A correction begun since counts its round from the start, and an undo may move or remove that round.
    built_on = (entry_changed and now.entry != after.entry) or now.correction != after.correction
    if now.document != after.document or built_on:
        raise ConflictError
    entry = before.entry if entry_changed else now.entry
    return replace(now, document=before.document, entry=entry, correction=before.correction)
