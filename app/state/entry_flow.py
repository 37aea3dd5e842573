"""The walk through a round: which step this device is on, and what a tap there does."""

import time
from collections.abc import Callable
from dataclasses import replace as changed
from typing import Literal, NamedTuple

from msgspec.structs import replace

from app.state import keypad, pad, tallying
from app.state.open_game import with_round
from app.state.session import Notice, Session
from app.storage import limits
from app.storage.entry import Entry, Method, SideEntry, Stage
from app.storage.record import ConflictError
from app.words.problem_words import illegal_text
from scoring import Illegal, NotationError, RoundScore, Suit

DOUBLE_TAP_SECONDS = 0.5


class Step(NamedTuple):
    kind: Literal["round", "board", "hand", "receipt"]
    side: int = 0

    @property
    def has_side(self) -> bool:
        return self.kind in ("board", "hand")


ROUND, RECEIPT = Step("round"), Step("receipt")


class EntryFlow:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.step = ROUND
        self.correcting = False
        # Why the last tap changed nothing.
        self.refusal = ""
        self._undo: list[SideEntry] = []
        self._last_result: SideEntry | None = None
        self._saved_at = float("-inf")
        self._saved_notice: Notice | None = None

    @property
    def entry(self) -> Entry:
        record = self.session.current.record
        return record.correction if self.correcting and record.correction else record.entry

    @property
    def side(self) -> SideEntry:
        return self.entry.sides[self.step.side]

    @property
    def round_number(self) -> int:
        corrects = self.entry.corrects
        return 1 + (len(self.session.current.game.rounds) if corrects is None else corrects)

    @property
    def score(self) -> RoundScore:
        return tallying.score_entry(self.entry, self.session.current.game)

    @property
    def questions(self) -> list[tallying.Question]:
        return list(tallying.open_questions(self.entry, self.session.current.game))

    @property
    def waiting_for(self) -> list[int]:
        """At a shared table, the sides that have not said that they are ready."""
        if self.correcting or not self.session.is_shared:
            return []
        unanswered = {question.side for question in self.questions if question.about == "biribaki"}
        return [at for at, side in enumerate(self.entry.sides) if side.stage != "ready" or at in unanswered]

    @property
    def can_undo(self) -> bool:
        return pad.is_half_step(self.side) or (bool(self._undo) and self._last_result == self.side)

    def method(self, side: int) -> Method:
        return self.entry.sides[side].method or self.session.settings.methods[side]

    def held_elsewhere(self, side: int) -> bool:
        return self.session.is_shared and self.entry.sides[side].holder not in ("", self.session.device)

    def _sides_to_enter(self) -> list[int]:
        """The host's are those that have no phone."""
        return [
            side for side in self.session.my_sides if self.session.is_guest or not self.held_elsewhere(side)
        ]

    def steps(self) -> list[Step]:
        steps = [ROUND]
        for side in self.session.my_sides:
            if not self.held_elsewhere(side) or (self.step.has_side and self.step.side == side):
                steps.append(Step("board", side))
                steps += [Step("hand", side)] * (self.method(side) != "total")
        return [*steps, RECEIPT] if self.session.my_sides else [RECEIPT]

    @property
    def position(self) -> int:
        steps = self.steps()
        return steps.index(self.step) if self.step in steps else 0

    def go(self, step: Step) -> None:
        if step.has_side and step.side not in self.session.my_sides:
            return
        self.step, self.refusal = step, ""
        self._undo.clear()

    def is_second_tap(self) -> bool:
        """If so, the first tap's notice is put back."""
        is_second = time.monotonic() - self._saved_at < DOUBLE_TAP_SECONDS
        if is_second:
            self.session.notice = self._saved_notice
        return is_second

    def begin(self) -> None:
        if self.is_second_tap() or self.session.current.score.winner is not None:
            return
        if len(self.session.current.game.rounds) >= limits.ROUNDS:
            text = self.session.t("A game holds {count} rounds at most.", count=limits.ROUNDS)
            self.session.notice = Notice(text, is_error=True)
        else:
            self.resume(correcting=False)

    def resume(self, *, correcting: bool) -> None:
        """Open the entry at the first thing that is still to do."""
        self.correcting = correcting
        self.session.go("entry")
        self.go(RECEIPT)
        for side in self._sides_to_enter():
            stage = self.entry.sides[side].stage
            if stage != "ready":
                self.go(Step(stage, side))
                break
        mine = [self.entry.sides[side] for side in self._sides_to_enter()]
        begun = any(
            tallying.is_touched(side) or pad.is_half_step(side) or side.stage != "board" for side in mine
        )
        if mine and not begun and not self._round_is_answered():
            self.go(ROUND)

    async def correct(self, index: int) -> None:
        game = self.session.current
        unfinished = game.record.correction
        if unfinished is None or unfinished.corrects is None:
            await self._keep(tallying.entry_of(game.game, index))
        elif unfinished.corrects != index:
            replaced = changed(game.record, correction=tallying.entry_of(game.game, index))
            was_edited = tallying.round_of(unfinished, game.game) != game.game.rounds[unfinished.corrects]
            said = self.session.t(
                "The correction of round {number} was dropped.", number=unfinished.corrects + 1
            )
            await self.session.change_game(replaced, said)
            self.session.notice = self.session.notice if was_edited else None
        self.resume(correcting=True)

    def _round_is_answered(self) -> bool:
        methods = {self.method(side) for side in self._sides_to_enter()}
        entry = self.entry
        has_trump = bool(entry.trump or entry.no_trump) or "cards" not in methods
        has_closer = entry.closer is not None or not tallying.asks_closer(self.session.current.game.rules)
        return methods == {"total"} or (has_trump and has_closer)

    def back(self) -> bool:
        """False at the first step."""
        if self.position == 0:
            return False
        self.go(self.steps()[self.position - 1])
        return True

    async def next(self) -> None:
        step = self.step
        if step == RECEIPT or self.session.screen != "entry":
            return
        if step == ROUND and not self._round_is_answered():
            needs_closer = self.entry.closer is None and tallying.asks_closer(self.session.current.game.rules)
            self._ask(tallying.Question("closer" if needs_closer else "trump"))
            return
        following = self.steps()[self.position + 1]
        if step.has_side and not self.held_elsewhere(step.side):
            if self.side.asks_suit:
                self.refusal = self._why(pad.PadError("suit_first"))
                return
            if step.kind == "hand" and tallying.Question("biribaki", step.side) in self.questions:
                self._ask(tallying.Question("biribaki", step.side))
                return
            stage: Stage = "hand" if following == Step("hand", step.side) else "ready"
            await self._keep_side(step.side, replace(pad.settled(self.side), stage=stage))
        self.go(following)

    async def set_trump(self, trump: Suit | None) -> None:
        await self._answer(replace(self.entry, trump=trump, no_trump=trump is None))

    async def set_closer(self, closer: int | Literal["nobody"]) -> None:
        entry, sides = self.entry, list(self.entry.sides)
        if self.correcting and entry.closed_by is not None and closer != entry.closed_by:
            # Its biribaki was taken for granted because it closed.
            sides[entry.closed_by] = replace(sides[entry.closed_by], biribaki=None)
        await self._answer(replace(entry, closer=closer, sides=tuple(sides)))

    async def _answer(self, entry: Entry) -> None:
        """The answer that completes the first step also leaves it."""
        was_answered = self._round_is_answered()
        self.refusal = ""
        await self._keep(entry)
        self._move_on(was_answered)

    def _move_on(self, was_answered: bool) -> None:
        if (
            self.session.screen == "entry"
            and self.step == ROUND
            and not was_answered
            and self._round_is_answered()
        ):
            self.resume(correcting=self.correcting)

    async def set_method(self, method: Method) -> None:
        """For the side on screen; on the first step, for every side that this device enters."""
        if method == "sums" and tallying.Question("trump") in self.questions:
            # The biribas that carry over get their types from it.
            self._ask(tallying.Question("trump"))
            return
        was_answered = self._round_is_answered()
        rules = self.session.current.game.rules
        sides = [self.step.side] if self.step.has_side else self._sides_to_enter()
        for index in sides:
            side = self.entry.sides[index]
            if side.method not in (None, method) and not self.held_elsewhere(index):
                switched = tallying.with_method(pad.settled(side), method, rules, self.entry.trump)
                await self._keep_side(index, replace(switched, stage="board"))
        methods = self.session.settings.methods
        kept = [at for at in range(len(methods)) if self.step.has_side and at != self.step.side]
        await self.session.remember(
            methods=tuple(old if at in kept else method for at, old in enumerate(methods))
        )
        self.go(Step("board", self.step.side) if self.step.has_side and method == "total" else self.step)
        self._move_on(was_answered)

    async def take_over(self) -> None:
        await self._keep_side(self.step.side, pad.settled(self.side))

    async def edit(self, step: Step, change: Callable[[SideEntry], SideEntry]) -> None:
        """`step` is where the tap was made; it is dropped if the screen has moved on since."""
        if self.session.screen != "entry" or step != self.step or self.held_elsewhere(step.side):
            return
        before, self.refusal = self.side, ""
        try:
            after = change(before)
        except (pad.PadError, keypad.SumTooLargeError, NotationError) as error:
            self.refusal = self._why(error)
            return
        if self._last_result != before:
            self._undo.clear()
        if not pad.is_half_step(before) and after != before:
            self._undo.append(before)
        await self._keep_edit(after)

    async def undo(self) -> None:
        self.refusal = ""
        if self.step.has_side and self.can_undo and not self.held_elsewhere(self.step.side):
            remembered = self._undo and self._last_result == self.side
            await self._keep_edit(self._undo.pop() if remembered else pad.settled(self.side))

    async def _keep_edit(self, side: SideEntry) -> None:
        await self._keep_side(
            self.step.side, replace(side, stage="hand" if self.step.kind == "hand" else "board")
        )
        self._last_result = self.side

    def _why(self, error: Exception) -> str:
        t = self.session.t
        if isinstance(error, NotationError):
            return t("“{value}” is not a card or a run. Try 3-9H or K K K.", value=error.token)
        if not isinstance(error, pad.PadError):
            return t("A sum can be {limit} at most.", limit=limits.SUM)
        if isinstance(error.reason, Illegal):
            return illegal_text(t, error.reason)
        return {
            "meld_first": t("First enter the meld, then its wild."),
            "not_that_card": t("Tap one of the bright cards."),
            "suit_first": t("Answer first: is that 2 of the run's own suit?"),
            "full": t("That is more cards than any pack has."),
        }[error.reason]

    async def _keep_side(self, index: int, side: SideEntry) -> None:
        holder = self.session.device if self.session.is_shared and not self.correcting else ""
        side = replace(side, method=side.method or self.method(index), holder=holder)
        sides = self.entry.sides
        await self._keep(replace(self.entry, sides=(*sides[:index], side, *sides[index + 1 :])))

    async def _keep(self, entry: Entry) -> None:
        await self.session.current.keep(entry)
        self.session.announce()
        await self.session.reopen_at_start()

    async def save(self, *, even_untouched: bool = False) -> int | None:
        """If a side has nothing entered, saves nothing and returns that side, to be asked about."""
        session = self.session
        if session.screen != "entry" or self.step != RECEIPT or not session.my_sides:
            return None
        is_over = not self.correcting and session.current.score.winner is not None
        if is_over or self.waiting_for or self.score.scores is None:
            return None
        if self.questions:
            self._ask(self.questions[0])
            return None
        untouched = [at for at, side in enumerate(self.entry.sides) if not tallying.is_touched(side)]
        if untouched and not even_untouched:
            return untouched[0]
        await self._store_round()
        return None

    async def _store_round(self) -> None:
        session, game = self.session, self.session.current
        entry, number = self.entry, self.round_number
        round = tallying.round_of(entry, game.game)
        try:
            await session.change_game(with_round(game.record, entry, round), self.saved_text(number))
        except ConflictError:
            # Another phone saving the very same round a moment earlier is no conflict.
            if game.game.rounds[number - 1 : number] != (round,):
                raise
            session.notice = Notice(self.saved_text(number))
        self.correcting = False
        session.go("board")
        self.ignore_next_tap()

    def ignore_next_tap(self) -> None:
        """The second half of a double tap lands on the scoreboard's button, which is in the same place."""
        self._saved_at, self._saved_notice = time.monotonic(), self.session.notice

    def saved_text(self, number: int) -> str:
        if not self.session.host.shell.stores:
            return self.session.t("Round {number} counted, but not stored.", number=number)
        return self.session.t("Round {number} saved.", number=number)

    def _ask(self, question: tallying.Question) -> None:
        t = self.session.t
        self.go(Step("hand", question.side) if question.about == "biribaki" else ROUND)
        self.refusal = {
            "trump": t("Choose the trump first."),
            "closer": t("Choose who closed first."),
            "biribaki": t("Choose what happened with the biribaki."),
        }[question.about]

    async def discard(self) -> None:
        record, t = self.session.current.record, self.session.t
        if self.correcting:
            await self.session.change_game(changed(record, correction=None), t("The correction was dropped."))
        else:
            blank = Entry.blank(len(record.game.sides))
            await self.session.change_game(changed(record, entry=blank), t("The entry was cleared."))
        self.correcting = False
        self.session.go("board")
        self.ignore_next_tap()
