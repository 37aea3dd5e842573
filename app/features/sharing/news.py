"""What a window says, and where it goes, when another window or phone has changed its game."""

from dataclasses import replace

from app.features.game.open_game import OpenGame
from app.features.game.routes import Scoreboard
from app.features.round import doubts, tallying
from app.features.round.draft import is_entry_of
from app.features.round.routes import RECEIPT, Entering
from app.features.round.saving import saved_text
from app.features.round.walk import Walk
from app.features.sharing import routes
from app.model.entry import Entry
from app.model.record import Record
from app.session.commands import DONE, Notice, Outcome
from app.session.session import Session


class News:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._game = session.of(OpenGame)
        self._walk = session.of(Walk)
        # A notice stays until the next tap, so later news must know which of these is still on screen.
        self._doubt: Notice | None = None
        self._loss: tuple[Notice, Entry] | None = None

    def since(self, before: Record) -> Outcome:
        session, game, now = self._session, self._game, self._game.record
        entering = session.navigation.last(Entering)
        is_correcting = entering is not None and entering.corrects is not None
        emptied = now.entry == Entry.blank(len(now.game.sides)) != before.entry
        if emptied and len(now.game.rounds) > len(before.game.rounds):
            return Outcome(notice=Notice(saved_text(session, len(now.game.rounds))))
        if emptied and entering and not is_correcting:
            return self._lose(before.entry, Notice(session.t("The entry was cleared.")))
        if entering and not is_correcting and before.entry.alone not in (None, now.entry.alone):
            said = session.t("Who played alone was changed on another screen. Check your cards.")
            return Outcome(notice=Notice(said))
        doubt = None if emptied or is_correcting else self._doubt_since(before.entry)
        at_table = isinstance(session.navigation.screen, Scoreboard | Entering | routes.ShareTable)
        all_are_ready = now.entry.all_ready and not before.entry.all_ready
        if game.is_shared and at_table and all_are_ready and not is_correcting:
            return Outcome(go=self._walk.way_to(self._walk.route_of(None, RECEIPT)), notice=doubt)
        if now.game.rules != before.game.rules:
            return Outcome(notice=Notice(session.t("The rules were changed on another screen.")))
        if now.game.rounds != before.game.rounds:
            return Outcome(notice=Notice(session.t("The rounds were changed on another screen.")))
        if (now.game.adjustments, now.game.ended) != (before.game.adjustments, before.game.ended):
            return Outcome(notice=Notice(session.t("The score sheet was changed on another screen.")))
        if entering and is_correcting and (ended := self._correction_ended(entering, before)):
            return ended
        if self._loss and self._is_shown(self._loss[0]) and self._loss[1] in (now.entry, now.correction):
            return Outcome(notice=Notice(session.t("What you had entered is back.")))
        return Outcome(notice=doubt) if doubt and not self._is_shown(doubt) else DONE

    def _correction_ended(self, route: Entering, before: Record) -> Outcome | None:
        """A game holds one correction, so another window can drop this one's, or take its place."""
        t, game, now = self._session.t, self._game, self._game.record
        if now.correction and is_entry_of(route, now.correction):
            return None
        if (mine := tallying.unsaved_correction(before)) and is_entry_of(route, mine):
            back_to = (game.scoreboard, self._walk.route_of_entry(mine, RECEIPT))
            undo = game.undo_of(replace(now, correction=before.correction), back_to)
            said = t(
                "The correction of round {number} was dropped on another screen.", number=route.index + 1
            )
            return self._lose(mine, Notice(said, undo))
        if other := tallying.unsaved_correction(now):
            number = self._walk.route_of_entry(other).index + 1
            said = t("Round {number} is being corrected on another screen.", number=number)
            return Outcome(go=(game.scoreboard,), notice=Notice(said))
        return None

    def _is_shown(self, notice: Notice | None) -> bool:
        return notice is self._session.messages.notice

    def _lose(self, entry: Entry, notice: Notice) -> Outcome:
        self._loss = (notice, entry)
        return Outcome(go=(self._game.scoreboard,), notice=notice)

    def _doubt_since(self, before: Entry) -> Notice | None:
        """About this device's own sides: a new one, or the one that it has not answered with a tap yet."""
        draft = self._walk.next_round
        mine = [side for side in draft.my_sides if not draft.is_held_elsewhere(side)]
        unanswered = self._doubt if self._is_shown(self._doubt) else None
        self._doubt = doubts.notice(self._game.t, before, draft, mine) or unanswered
        return self._doubt
