"""Following what other windows and phones do: which game to show, and when it has changed."""

from contextlib import suppress
from dataclasses import replace

from app.features.game.open_game import OpenGame
from app.features.game.routes import Scoreboard
from app.features.round.walk import Walk
from app.features.sharing.news import News
from app.features.sharing.seats import show_seat
from app.session.commands import DONE, Notice, Outcome
from app.session.routes import Seat
from app.session.session import Session
from app.words.problem_words import STORAGE_ERRORS, storage_text


class Following:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._game = session.of(OpenGame)
        self._walk = session.of(Walk)
        self._news = News(session)

    async def start(self) -> Outcome:
        """The table's game, or the one last played here, opens directly unless it is over."""
        session, game, table = self._session, self._game, self._session.host.open_table
        if session.is_guest and not session.settings.device:
            await session.preferences.remember(device=session.id)
        game_id = table.game if table else ""
        show_seat(session)
        if not (game_id or session.is_guest):
            game_id = session.settings.open_game
        try:
            outcome = await self._show(game_id)
        except STORAGE_ERRORS as error:
            return Outcome(notice=Notice(storage_text(session.t, error), is_error=True))
        if outcome is None or outcome.go != (game.scoreboard,):
            return outcome or DONE
        if entering := self._walk.resume_at_start():
            return Outcome(go=(game.scoreboard, *entering.go))
        is_over = game.score.finished
        return DONE if is_over and not (game.is_shared or game.record.status.recovered) else outcome

    async def refresh(self) -> Outcome | None:
        session, game, table = self._session, self._game, self._session.host.open_table
        is_in_game = session.navigation.last(Scoreboard) is not None
        follows_table = session.is_guest or (is_in_game and game.table_moved_on)
        with suppress(*STORAGE_ERRORS):
            if table and table.game and follows_table and not game.is_shared:
                return await self._follow(table.game)
            before = game.record if game.is_open else None
            has_changed = await game.reload()
            if (
                before
                and session.is_guest
                and not (has_changed or await session.host.repository.load(game.id))
            ):
                # Its import was undone, which leaves no deleted game behind.
                await game.follow_storage()
            if before and session.is_guest and not game.is_open:
                # The table stays open: its guests wait for this game to come back, or for the next one.
                return Outcome(notice=Notice(session.t("The host has deleted the game.")))
            if has_changed and before:
                return self._news.since(before) if game.is_open and is_in_game else DONE
        return None

    async def _follow(self, game_id: str) -> Outcome | None:
        session, had_a_game = self._session, self._game.is_open
        if (outcome := await self._show(game_id)) is None:
            return None
        await self._game.reopen_at_start()
        if had_a_game and outcome.go == (Seat(),):
            return replace(outcome, notice=Notice(session.t("The table has moved on to another game.")))
        return outcome

    async def _show(self, game_id: str) -> Outcome | None:
        record = await self._session.host.repository.load(game_id) if game_id else None
        return self._game.show(record) if record and not record.status.deleted else None
