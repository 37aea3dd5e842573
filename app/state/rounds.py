"""What is done to an entry as a whole: saving it, opening a correction, dropping it."""

from dataclasses import replace as changed

from msgspec.structs import replace

from app.state import tallying
from app.state.entry_flow import RECEIPT, EntryFlow, Step
from app.state.open_game import with_round
from app.state.session import Notice
from app.storage.format.entry import Entry
from app.storage.format.record import ConflictError
from scoring import GameScore
from scoring.game import add_up


class Rounds:
    def __init__(self, flow: EntryFlow) -> None:
        self._flow = flow
        self.session = flow.session

    @property
    def if_saved(self) -> GameScore:
        game, at = self.session.current, self._flow.round_number - 1
        rounds = game.score.rounds
        return add_up((*rounds[:at], self._flow.score, *rounds[at + 1 :]), game.game)

    async def save(self, *, even_untouched: bool = False) -> int | None:
        """If a side has nothing entered, saves nothing and returns that side, to be asked about."""
        session = self.session
        if session.screen != "entry" or self._flow.step != RECEIPT or not session.my_sides:
            return None
        is_over = not self._flow.correcting and session.current.score.winner is not None
        if is_over or self._flow.waiting_for or self._flow.score.scores is None:
            return None
        if questions := self._flow.questions:
            self._flow.ask(questions[0])
            return None
        untouched = [at for at, side in enumerate(self._flow.entry.sides) if not tallying.is_touched(side)]
        if untouched and not even_untouched:
            return untouched[0]
        await self._store_round()
        return None

    async def _store_round(self) -> None:
        session, game = self.session, self.session.current
        entry, number = self._flow.counted, self._flow.round_number
        round = tallying.round_of(entry, game.game)
        try:
            await session.change_game(with_round(game.record, entry, round), self.saved_text(number))
        except ConflictError:
            # Another phone saving the very same round a moment earlier is no conflict.
            if game.game.rounds[number - 1 : number] != (round,):
                raise
            session.notice = Notice(self.saved_text(number))
        self._flow.correcting = False
        session.go("board")
        self.session.ignore_next_tap()

    def saved_text(self, number: int) -> str:
        if not self.session.host.shell.stores:
            return self.session.t("Round {number} counted, but not stored.", number=number)
        return self.session.t("Round {number} saved.", number=number)

    async def correct(self, index: int) -> None:
        game = self.session.current
        unfinished = game.record.correction
        if unfinished is None or unfinished.corrects is None:
            await self._flow.keep(tallying.entry_of(game.game, index))
        elif unfinished.corrects != index:
            replaced = changed(game.record, correction=tallying.entry_of(game.game, index))
            was_edited = tallying.round_of(unfinished, game.game) != game.game.rounds[unfinished.corrects]
            said = self.session.t(
                "The correction of round {number} was dropped.", number=unfinished.corrects + 1
            )
            await self.session.change_game(replaced, said)
            self.session.notice = self.session.notice if was_edited else None
        self._flow.resume(correcting=True)

    async def discard(self) -> None:
        record, t = self.session.current.record, self.session.t
        if self._flow.correcting:
            await self.session.change_game(changed(record, correction=None), t("The correction was dropped."))
        else:
            blank = Entry.blank(len(record.game.sides))
            await self.session.change_game(changed(record, entry=blank), t("The entry was cleared."))
        self._flow.correcting = False
        self.session.go("board")
        self.session.ignore_next_tap()

    async def exchange(self, other: int) -> None:
        """For cards entered under the wrong side. Doing it again puts them back."""
        flow, here = self._flow, self._flow.step.side
        if not (flow.held_elsewhere(here) or flow.held_elsewhere(other)):
            sides = list(flow.entry.sides)
            sides[here], sides[other] = sides[other], sides[here]
            await flow.keep(replace(flow.entry, sides=tuple(sides)))
            flow.go(Step("board", other))
