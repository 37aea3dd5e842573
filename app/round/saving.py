"""What is done to an entry as a whole: beginning it, opening a correction, saving it, dropping it."""

from dataclasses import replace

from app.game.changes import with_round
from app.game.open_game import OpenGame
from app.round import commands, tallying
from app.round.blockers import blockers, waiting_for
from app.round.draft import is_entry_of
from app.round.walk import Walk
from app.session.commands import Notice, Outcome, StaleTapError
from app.session.routes import RECEIPT, Entering, NothingEntered
from app.session.session import Session
from app.storage.format import limits
from app.storage.format.entry import Entry
from app.storage.format.record import ConflictError
from app.words.problem_words import full_game_text


def saved_text(session: Session, number: int) -> str:
    if not session.host.shell.stores:
        return session.t("Round {number} counted, but not stored.", number=number)
    return session.t("Round {number} saved.", number=number)


class Saving:
    def __init__(self, session: Session, game: OpenGame, walk: Walk) -> None:
        self._session = session
        self._game = game
        self._walk = walk

    def begin(self) -> Outcome:
        if self._game.score.finished:
            raise StaleTapError
        return self._no_room() or self._walk.resume()

    def _no_room(self) -> Outcome | None:
        if len(self._game.game.rounds) < limits.ROUNDS:
            return None
        return Outcome(notice=Notice(full_game_text(self._session.t), is_error=True))

    async def correct(self, route: Entering) -> Outcome:
        """A game holds one correction or missed round at a time, so any other makes way."""
        record = self._game.record
        unsaved = tallying.unsaved_correction(record)
        if route.is_missed and (refused := self._no_room()):
            return refused
        if unsaved and is_entry_of(route, unsaved):
            return self._walk.resume(route)
        if route.is_missed:
            opening = self._walk.resume(route).go
        else:
            opening = (self._walk.route_of(route.index, RECEIPT),)
        if unsaved is None:
            return Outcome(go=opening)
        dropped = self._walk.route_of_entry(unsaved, RECEIPT)
        undo = await self._game.change(replace(record, correction=None), (self._game.scoreboard, dropped))
        said = self._session.t(
            "Only one round can be corrected at a time. The correction of round {number} was dropped.",
            number=dropped.index + 1,
        )
        return Outcome(go=opening, notice=Notice(said, undo))

    async def save(self, command: commands.SaveRound) -> Outcome:
        draft = self._walk.draft
        is_in_sight = draft.is_last_total or (draft.step == RECEIPT and command.shown is not None)
        if not is_in_sight or waiting_for(draft):
            raise StaleTapError
        if command.shown not in (None, draft.round):
            raise ConflictError
        found = blockers(draft)
        if to_put_right := [blocker for blocker in found if blocker.kind != "untouched"]:
            return self._walk.lead_to(to_put_right[0])
        if found and not command.even_if_untouched:
            return Outcome(go=(NothingEntered(found[0].side, draft.round),))
        if draft.step != RECEIPT and draft.score.problems:
            return self._walk.go(RECEIPT)
        undo = None
        try:
            undo = await self._game.change(with_round(draft.record, draft.entry, draft.round))
        except ConflictError:
            # Another phone saving the very same round a moment earlier is no conflict.
            if self._game.game.rounds[draft.route.index : draft.number] != (draft.round,):
                raise
        return Outcome(
            go=(self._game.scoreboard,), notice=Notice(saved_text(self._session, draft.number), undo)
        )

    async def discard(self) -> Outcome:
        draft, t = self._walk.draft, self._session.t
        if not draft.is_next_round:
            record, said = replace(draft.record, correction=None), t("The correction was dropped.")
        else:
            record = replace(draft.record, entry=Entry.blank(len(draft.game.sides)))
            said = t("The entry was cleared.")
        return Outcome(go=(self._game.scoreboard,), notice=Notice(said, await self._game.change(record)))
