"""The game on screen. A change is shown only once it is stored, or as plainly not stored."""

from collections.abc import Sequence
from contextlib import suppress

from app.features.game.commands import StoreAgain
from app.features.game.routes import InGame, Scoreboard
from app.model.entry import Entry
from app.model.game import GameDocument
from app.model.record import ConflictError, Record
from app.session.commands import Notice, Outcome, StaleTapError, Undo
from app.session.roles import Role
from app.session.routes import Route, Seat
from app.session.session import Session
from app.storage.backends.backend import StorageError
from app.storage.collection import Changed
from app.storage.tinydb_file import DamagedError, NewerFormatError
from app.versions.game import Question, questions
from app.words.problem_words import storage_text
from app.words.translator import Translator
from scoring import Game, GameScore, RoundScore, score_game, score_round

# The seat of a guest who enters nothing.
WATCHING = -1


class OpenGame:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._repository = session.host.repository
        self._stored: Record | None = None
        self._shown: Record | None = None
        self._scored: tuple[Game, GameScore] | None = None
        self._asked: tuple[GameDocument, list[Question]] | None = None
        self._was_shared = False
        # Why the entry on screen is ahead of the stored one, if it is.
        self.unsaved: StorageError | None = None

    @property
    def is_open(self) -> bool:
        return self._shown is not None and not self._shown.status.deleted

    @property
    def id(self) -> str:
        """Still that of a game which has been deleted; empty before the first."""
        return self._shown.id if self._shown else ""

    @property
    def record(self) -> Record:
        if self._shown is None or not self.is_open:
            raise StaleTapError
        return self._shown

    @property
    def game(self) -> Game:
        return self.record.game

    @property
    def t(self) -> Translator:
        return self._session.t.under(self.game.rules)

    @property
    def score(self) -> GameScore:
        if self._scored is None or self._scored[0] is not self.game:
            self._scored = (self.game, score_game(self.game))
        return self._scored[1]

    @property
    def questions(self) -> list[Question]:
        """About what two phones changed differently."""
        if self._asked is None or self._asked[0] is not self.record.document:
            self._asked = (self.record.document, questions(self.record.document))
        return self._asked[1]

    @property
    def deleted_scores(self) -> list[RoundScore]:
        return [score_round(deleted.round, self.game) for deleted in self.record.deleted_rounds]

    @property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.id)

    @property
    def is_shared(self) -> bool:
        return self.is_open and self._session.host.shares(self.id)

    @property
    def table_moved_on(self) -> bool:
        """It was the table's game, and another screen has taken the table to the next one."""
        return self._was_shared and self._session.host.open_table is not None and not self.is_shared

    @property
    def my_sides(self) -> Sequence[int]:
        """The sides that this device may enter."""
        sides = range(len(self.game.sides))
        return [side for side in sides if side == self._session.seat] if self._session.is_guest else sides

    @property
    def role(self) -> Role:
        if not self._session.is_guest:
            return Role.HOST
        return Role.PLAYER if self.is_open and self.my_sides else Role.WATCHER

    def warning(self) -> Notice | None:
        if self.unsaved is None:
            return None
        t = self._session.t
        return Notice(
            f"{t('Not saved yet.')} {storage_text(t, self.unsaved)}", retry=StoreAgain(), is_error=True
        )

    def show(self, record: Record) -> Outcome:
        """Make it the open game, and say which screen it opens on."""
        self._use(record)
        self._was_shared = self.is_shared
        has_seat = self._session.seat == WATCHING or bool(self.my_sides)
        must_choose = self._session.is_guest and not has_seat
        if must_choose:
            return Outcome(go=(Seat(),))
        screen = self._session.navigation.screen
        stays = isinstance(screen, InGame) and screen.outlasts_game
        return Outcome(go=(self.scoreboard, screen) if stays else (self.scoreboard,))

    async def store_before_leaving(self) -> None:
        """Raises StorageError rather than let another game replace taps that are only on screen."""
        if self.unsaved and self.is_open:
            await self.commit(self.record)

    async def reopen_at_start(self) -> None:
        if not self._session.is_guest:
            await self._session.preferences.remember(open_game=self.id, open_tournament="")

    async def play_here(self, *, is_new: bool = False) -> None:
        """This is now the game of the evening. The table follows if it is new, or was waiting for one."""
        await self.reopen_at_start()
        table = self._session.host.open_table
        if table and (is_new or not table.game):
            await table.follow(self.id)

    async def commit(self, record: Record) -> None:
        """All or nothing. After a ConflictError the game shows what the other window stored."""
        assert self._stored is not None
        try:
            self._use(await self._repository.commit(self._stored, record))
        except ConflictError:
            self._use(await self._repository.load(self.id) or self._stored)
            raise
        self._session.announce()

    async def change(self, record: Record, back_to: tuple[Route, ...] = ()) -> Undo:
        """Store a change, and return the command that takes it back."""
        before = self.record
        await self.commit(record)
        await self.reopen_at_start()
        return self.undo_of(before, back_to)

    def undo_of(self, before: Record, back_to: tuple[Route, ...] = ()) -> Undo:
        return Undo((Changed(self._repository.games, before, self.record),), back_to)

    async def keep(self, entry: Entry) -> None:
        await self.keep_record(self.record.with_entry(entry))

    async def keep_record(self, record: Record) -> None:
        """Store a tap. If that fails it stays on screen, and goes out with the next write."""
        try:
            await self.commit(record)
        except StorageError as error:
            self._shown, self.unsaved = record, error
        await self.reopen_at_start()

    async def reload(self) -> bool:
        """Whether anything changed. Taps that are not stored yet are never dropped for it."""
        self._was_shared = self.is_shared or self.table_moved_on
        stored = await self._repository.load(self.id) if self.is_open and not self.unsaved else None
        if stored is None or stored == self._stored:
            return False
        self._use(stored)
        return True

    async def follow_storage(self) -> None:
        """After this window has changed games directly. One that has gone altogether is closed."""
        if not self.id:
            return
        with suppress(StorageError, DamagedError, NewerFormatError):
            self._shown = self._stored = await self._repository.load(self.id)

    def notice_change(self, record: Record) -> None:
        """For a change that this window made to some game directly, which it gets no announcement of."""
        if record.id == self.id:
            self._use(record)

    def _use(self, record: Record) -> None:
        self._shown = self._stored = record
        self.unsaved = None
