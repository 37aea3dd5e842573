"""Starting, opening and changing games, and following what other screens do to the open one."""

from contextlib import suppress
from dataclasses import replace

from msgspec.structs import replace as changed

from app.state import tallying
from app.state.entry_flow import RECEIPT, EntryFlow
from app.state.library import Library
from app.state.open_game import OpenGame, without_round
from app.state.rounds import Rounds
from app.state.session import WATCHING, Notice, Session
from app.state.setup_form import SetupForm, swapped
from app.state.shell import Glance
from app.storage.format.document import GameDocument
from app.storage.format.entry import Entry
from app.storage.format.record import ConflictError, Record
from app.words.game_words import side_names
from app.words.problem_words import STORAGE_ERRORS, storage_text
from scoring import Side
from scoring.people import current_name


class Games:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.flow = EntryFlow(session)
        self.rounds = Rounds(self.flow)
        self.library = Library(session)
        self.form = SetupForm([Side(), Side()], "")
        self.viewed_round = 0
        self._repository = session.host.repository
        self._seen: Record | None = None
        self._was_shared = False

    async def start(self) -> None:
        """A game in progress opens directly, at the entry if one was under way."""
        session, table = self.session, self.session.host.table
        await session.load_settings()
        at_table = table.game if table and table.url else ""
        game_id = at_table if session.is_guest else at_table or session.settings.open_game
        try:
            record = await self._repository.load(game_id) if game_id else None
        except STORAGE_ERRORS as error:
            session.notice = Notice(storage_text(session.t, error), is_error=True)
            return
        if record is None or record.status.deleted:
            return
        self._show(record)
        correcting = record.correction is not None and not session.is_guest
        finished = session.current.score.winner is not None
        if finished and not (correcting or session.is_shared or record.status.recovered):
            self._close()
        elif session.screen == "board" and (correcting or (not finished and self._was_entering())):
            self.flow.resume(correcting=correcting)

    def _was_entering(self) -> bool:
        entry = self.session.current.record.entry
        return entry.all_ready or (bool(self.session.my_sides) and tallying.is_started(entry))

    def _show(self, record: Record) -> None:
        session = self.session
        session.leave("new_game")
        reseated = session.open is not None and session.open.game.sides != record.game.sides
        session.notice = None
        session.open = OpenGame(self._repository, record)
        session.go("board")
        self.flow.correcting = False
        self._seen, self._was_shared = record, session.is_shared
        has_seat = session.settings.seat in (WATCHING, *range(len(record.game.sides)))
        if session.is_guest and (reseated or not has_seat):
            session.go("seat")

    def _close(self) -> None:
        self.session.open = None
        if self.session.is_guest:
            self.session.go("board")
        self.session.leave("board")

    async def _switch_to(self, record: Record) -> None:
        if self.session.open and self.session.open.unsaved and self.session.open.id != record.id:
            # Leaving would drop the taps that are only on screen.
            await self.retry()
        if self.session.open and self.session.open.unsaved:
            self.session.go("board")
        else:
            self._show(record)

    async def open(self, game_id: str) -> None:
        record = await self._repository.load(game_id)
        if record is None or record.status.deleted:
            raise ConflictError
        await self._switch_to(record)
        if self.session.current.score.winner is None:
            await self._play_here()

    async def _play_here(self) -> None:
        session, table = self.session, self.session.host.table
        await session.reopen_at_start()
        if table and table.url and not table.game:
            await table.follow(session.current.id)

    async def retry(self) -> None:
        await self.session.current.commit(self.session.current.record)
        self.session.announce()

    async def ask_for_new(self) -> None:
        await self.library.load_household()
        settings = self.session.settings
        rules, name = self.library.rules_for(settings.rules)
        sides = self._as_known_now(settings.sides)
        self.form = SetupForm(list(sides), str(settings.target), settings.rules if name else rules.preset)
        self.session.go("new_game")

    def _as_known_now(self, sides: tuple[Side, ...]) -> tuple[Side, ...]:
        aliases = self.library.household.aliases
        return tuple(
            Side(side.name, tuple(current_name(name, aliases) for name in side.players)) for side in sides
        )

    async def start_new(self) -> None:
        rules, name = self.library.rules_for(self.form.rules)
        game = self.form.build(self.session.t, rules.for_players(len(self.form.seats)))
        if game:
            await self._switch_to(await self._repository.create(GameDocument(game=game, rules_name=name)))
            await self.session.remember(sides=game.sides, target=game.target, rules=self.form.rules)
            await self._play_here()
            self.session.ignore_next_tap()

    async def rematch(self, game_id: str, *, swap: bool = False) -> None:
        session, table = self.session, self.session.host.table
        was_shared = session.host.shares(game_id)
        old = await self._repository.load(game_id)
        # A double tap, or another phone, has already started it.
        already = session.screen == "board" and (
            session.current.id != game_id or self._was_shared != was_shared
        )
        if old is None or already or (session.is_guest and not was_shared):
            return
        await self.library.load_household()
        sides = self._as_known_now(swapped(old.game.sides) if swap else old.game.sides)
        dealer = (old.game.first_dealer + len(old.game.rounds)) % len(old.game.seats)
        game = replace(old.game, sides=sides, rounds=(), first_dealer=dealer)
        record = await self._repository.create(GameDocument(game=game, rules_name=old.document.rules_name))
        if table and was_shared:
            await table.follow(record.id)
        await self._switch_to(record)
        await self._play_here()
        self.session.ignore_next_tap()

    async def rematch_after_win(self, game_id: str) -> None:
        if not self.session.is_second_tap():
            await self.rematch(game_id)

    async def save_rules(self) -> None:
        """Rules made on the way to a new game are chosen for it."""
        if key := await self.library.save_rules():
            self.form.rules = key

    def ask_for_changes(self) -> None:
        game = self.session.current.game
        self.form = SetupForm(list(game.sides), str(game.target), dealer=game.first_dealer)
        self.session.go("edit_game")

    async def apply_changes(self) -> None:
        record = self.session.current.record
        if game := self.form.build(self.session.t, record.game.rules):
            edited = record.with_game(sides=game.sides, target=game.target, first_dealer=game.first_dealer)
            await self.session.change_game(edited, self.session.t("The game was updated."))
            if (record.game.sides, record.game.target) == (
                self.session.settings.sides,
                self.session.settings.target,
            ):
                await self.session.remember(sides=game.sides, target=game.target)
            self.session.go("board")
            self.session.ignore_next_tap()

    def view_round(self, index: int) -> None:
        if not self.session.is_second_tap():
            self.viewed_round = index
            self.session.go("round")

    async def delete_round(self) -> None:
        done = self.session.t("Round {number} deleted.", number=self.viewed_round + 1)
        await self.session.change_game(without_round(self.session.current.record, self.viewed_round), done)
        self.session.go("board")
        self.session.ignore_next_tap()

    async def delete_game(self) -> None:
        table, was_shared = self.session.host.table, self.session.is_shared
        await self.library.set_deleted(self.session.current.id, deleted=True)
        self._close()
        if table and was_shared:
            await table.stop()

    async def acknowledge_recovery(self) -> None:
        record = self.session.current.record
        await self.session.current.commit(replace(record, status=changed(record.status, recovered=False)))

    async def take_seat(self, seat: int) -> None:
        await self.session.remember(seat=seat)
        self.session.go("board")

    @property
    def depth(self) -> int:
        """How many times Back would go somewhere."""
        return len(self.session.screens) - 1 + (self.flow.position if self.session.screen == "entry" else 0)

    def back(self) -> None:
        if not (self.session.screen == "entry" and self.flow.back()):
            self.session.leave(self.session.screen)

    async def refresh(self) -> bool:
        """Look at the storage again. Returns whether the screen must be drawn anew."""
        session, table = self.session, self.session.host.table
        with suppress(*STORAGE_ERRORS):
            follows = table and table.url and table.game and (session.is_guest or self._moved_on())
            if table and follows and (session.open is None or session.open.id != table.game):
                record = await self._repository.load(table.game)
                if record and not record.status.deleted:
                    self._show(record)
                    await session.reopen_at_start()
                    return True
            elif session.open:
                return await session.open.reload()
        return False

    def _moved_on(self) -> bool:
        return self._was_shared and "board" in self.session.screens and not self.session.is_shared

    def settle(self) -> None:
        """After any change, from here or elsewhere: leave the screens that it has made pointless."""
        session, flow = self.session, self.flow
        if session.open is None:
            return
        before, record = self._seen or session.open.record, session.open.record
        self._seen = record
        if not (session.host.table and session.host.table.url and self._moved_on()):
            self._was_shared = session.is_shared
        if record.status.deleted:
            self._close()
            return
        if len(record.game.rounds) != len(before.game.rounds):
            session.leave("round")
            if session.notice is None and len(record.game.rounds) > len(before.game.rounds):
                session.notice = Notice(self.rounds.saved_text(len(record.game.rounds)))
        if "entry" in session.screens and self._entry_is_gone(before, record):
            flow.correcting = False
            session.leave("entry")
        at_table = session.is_shared and session.screen in ("board", "entry", "share_table")
        if at_table and record.entry.all_ready and not before.entry.all_ready and not flow.correcting:
            session.go("board")
            session.go("entry")
            flow.go(RECEIPT)

    def _entry_is_gone(self, before: Record, record: Record) -> bool:
        session = self.session
        if self.flow.correcting:
            return record.correction is None
        blank = Entry.blank(len(record.game.sides))
        emptied = record.entry == blank != before.entry
        if emptied and session.notice is None:
            session.notice = Notice(session.t("The entry was cleared."))
        saved = len(record.game.rounds) > len(before.game.rounds)
        return emptied or saved or session.current.score.winner is not None

    def glance(self) -> Glance | None:
        """What the next start will open with; None when this screen does not decide that."""
        session, game, t = self.session, self.session.open, self.session.t
        if game and game.id != session.settings.open_game:
            return None
        if game is None or game.score.winner is not None:
            return Glance(t.language)
        sides = tuple(zip(side_names(t, game.game.sides), game.score.totals, strict=True))
        return Glance(t.language, t("Game to {target}", target=game.game.target), sides)
