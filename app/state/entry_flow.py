"""The walk through a round: which step this device is on, and what a tap there does."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec.structs import replace

from app.state import keypad, pad, refusals, tallying
from app.state.session import Notice, Session
from app.storage.format import limits
from app.storage.format.entry import Entry, Method, SideEntry, Stage
from scoring import NotationError, RoundScore, Suit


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

    @property
    def entry(self) -> Entry:
        record = self.session.current.record
        return record.correction if self.correcting and record.correction else record.entry

    @property
    def counted(self) -> Entry:
        """The entry, with this device's way of counting on the sides that it has not touched yet."""
        mine = self._sides_to_enter()
        sides = (
            replace(one, method=self.method(at)) if at in mine else one
            for at, one in enumerate(self.entry.sides)
        )
        return replace(self.entry, sides=tuple(sides))

    @property
    def side(self) -> SideEntry:
        return self.entry.sides[self.step.side]

    @property
    def round_number(self) -> int:
        corrects = self.entry.corrects
        return 1 + (len(self.session.current.game.rounds) if corrects is None else corrects)

    @property
    def score(self) -> RoundScore:
        return tallying.score_entry(self.counted, self.session.current.game)

    @property
    def questions(self) -> list[tallying.Question]:
        return list(tallying.open_questions(self.counted, self.session.current.game))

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

    def begin(self) -> None:
        if self.session.is_second_tap() or self.session.current.score.winner is not None:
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
            self.ask(tallying.Question("closer" if needs_closer else "trump"))
            return
        following = self.steps()[self.position + 1]
        if step.has_side and not self.held_elsewhere(step.side):
            if unfinished := refusals.of_leaving(self.session.t, self.side):
                # A lit key is put out, so that Next again goes on. A question must be answered.
                if self.side.anchor:
                    await self._keep_side(step.side, pad.settled(self.side))
                self.refusal = unfinished
                return
            if step.kind == "hand" and tallying.Question("biribaki", step.side) in self.questions:
                self.ask(tallying.Question("biribaki", step.side))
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
        await self.keep(entry)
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
            self.ask(tallying.Question("trump"))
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
            self.refusal = refusals.of_error(self.session.t, error)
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

    async def _keep_side(self, index: int, side: SideEntry) -> None:
        holder = self.session.device if self.session.is_shared and not self.correcting else ""
        side = replace(side, method=side.method or self.method(index), holder=holder)
        sides = self.entry.sides
        await self.keep(replace(self.entry, sides=(*sides[:index], side, *sides[index + 1 :])))

    async def keep(self, entry: Entry) -> None:
        await self.session.current.keep(entry)
        self.session.announce()
        await self.session.reopen_at_start()

    def ask(self, question: tallying.Question) -> None:
        self.go(Step("hand", question.side) if question.about == "biribaki" else ROUND)
        self.refusal = refusals.of_question(self.session.t, question)
