"""What is done to an entry as a whole: beginning it, opening a correction, saving it, dropping it."""

from dataclasses import replace

from app.game.changes import with_round
from app.game.open_game import OpenGame
from app.round import commands, tallying
from app.round.blockers import blockers, waiting_for
from app.round.walk import Walk
from app.session.commands import Notice, Outcome, StaleTapError
from app.session.routes import RECEIPT, NothingEntered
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
        if len(self._game.game.rounds) >= limits.ROUNDS:
            return Outcome(notice=Notice(full_game_text(self._session.t), is_error=True))
        return self._walk.resume(None)

    async def correct(self, index: int) -> Outcome:
        """A game holds one correction at a time, so that of another round makes way."""
        record = self._game.record
        unsaved = tallying.unsaved_correction(record)
        if unsaved == index:
            return self._walk.resume(index)
        receipt = self._walk.route_of(index, RECEIPT)
        if unsaved is None:
            return Outcome(go=(receipt,))
        back_to = (self._game.scoreboard, self._walk.route_of(unsaved, RECEIPT))
        undo = await self._game.change(replace(record, correction=None), back_to)
        said = self._session.t(
            "Only one round can be corrected at a time. The correction of round {number} was dropped.",
            number=unsaved + 1,
        )
        return Outcome(go=(receipt,), notice=Notice(said, undo))

    async def save(self, command: commands.SaveRound) -> Outcome:
        draft = self._walk.draft
        if draft.step != RECEIPT or waiting_for(draft):
            raise StaleTapError
        if draft.round != command.shown:
            raise ConflictError
        found = blockers(draft)
        if to_put_right := [blocker for blocker in found if blocker.kind != "untouched"]:
            return self._walk.lead_to(to_put_right[0])
        if found and not command.even_if_untouched:
            return Outcome(go=(NothingEntered(found[0].side, draft.round),))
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
        if draft.is_correction:
            record, said = replace(draft.record, correction=None), t("The correction was dropped.")
        else:
            record = replace(draft.record, entry=Entry.blank(len(draft.game.sides)))
            said = t("The entry was cleared.")
        return Outcome(go=(self._game.scoreboard,), notice=Notice(said, await self._game.change(record)))
