"""What the commands that choose a way of counting do."""

from msgspec.structs import replace

from app.features.game.open_game import OpenGame
from app.features.round import commands, keypad, refusals, switching, tallying
from app.features.round.routes import ROUND, BeforeSwitching, Step
from app.features.round.walk import Walk, first_step_to_do
from app.model.entry import Method
from app.session.commands import Notice, Outcome, Refusal
from app.session.session import Session
from scoring import Biribaki


class Counting:
    def __init__(self, session: Session, game: OpenGame, walk: Walk) -> None:
        self._session = session
        self._game = game
        self._walk = walk

    async def choose(self, command: commands.SetMethod) -> Outcome:
        """For the side on screen; before the counting, for every side that this device enters."""
        method, step = command.method, self._step
        try:
            await self._take_answer(command)
            if asked := self._to_ask_first(method):
                return asked
            notice = await self._switch(method)
        except keypad.SumTooLargeError as error:
            return Outcome(refusal=Refusal(refusals.of_error(self._game.t, error)))
        await self._remember(step, method, by_photo=command.by_photo)
        if step != self._walk.draft.step:
            return Outcome(go=self._walk.go(first_step_to_do(self._walk.draft)).go, notice=notice)
        if step.has_side and method == "total":
            return Outcome(go=self._walk.go(Step("board", step.side)).go, notice=notice)
        # The way back differs: cards have a screen for each step, and sums have one for both.
        return Outcome(go=self._walk.go(step).go if step.kind == "hand" else (), notice=notice)

    @property
    def _step(self) -> Step:
        """The screen of totals skips the first step, and stands for it while it is blank."""
        draft = self._walk.draft
        is_blank = draft.is_totals_only and not any(map(tallying.is_touched, draft.entry.sides))
        return ROUND if is_blank and draft.is_next_round and not draft.is_at_table else draft.step

    def _sides_to_switch(self, method: Method) -> list[int]:
        draft, step = self._walk.draft, self._step
        return [
            index
            for index in ([step.side] if step.has_side else draft.sides_to_enter)
            if draft.entry.sides[index].method not in (None, method) and not draft.is_held_elsewhere(index)
        ]

    async def _take_answer(self, command: commands.SetMethod) -> None:
        draft, method = self._walk.draft, command.method
        if command.answer is None or command.answer[0] not in self._sides_to_switch(method):
            return
        index, answer = command.answer
        side = draft.entry.sides[index]
        if isinstance(answer, Biribaki):
            situation = tallying.situation(side, draft.rules, tallying.Part.of(draft.entry, index))
            side = replace(side, biribaki=answer, answered_as=situation)
        elif switching.question(draft, index, method) == "which":
            side = switching.switched(draft, index, method, afresh=answer == "present")
        await self._game.keep(draft.with_sides({index: side}))

    def _to_ask_first(self, method: Method) -> Outcome | None:
        if method == "cards":
            return None
        draft, sides = self._walk.draft, self._sides_to_switch(method)
        for index in sides:
            if blocker := switching.stopping(draft, index, method):
                return self._walk.lead_to(blocker)
        for index in sides:
            if question := switching.question(draft, index, method):
                return Outcome(go=(BeforeSwitching(index, method, question),))
        return None

    async def _switch(self, method: Method) -> Notice | None:
        draft, t = self._walk.draft, self._game.t
        switched = {at: switching.switched(draft, at, method) for at in self._sides_to_switch(method)}
        if switched:
            await self._game.keep(draft.with_sides(switched))
        said = " ".join(filter(None, (switching.what_counts(t, draft, at, method) for at in switched)))
        return Notice(said) if said else None

    async def _remember(self, step: Step, method: Method, *, by_photo: bool) -> None:
        settings = self._session.settings
        ways = [settings.way_of_counting(side) for side in range(max(len(settings.methods), step.side + 1))]
        for side in [step.side] if step.has_side else range(len(ways)):
            ways[side] = (method, by_photo)
        methods, photos = zip(*ways, strict=True)
        await self._session.preferences.remember(methods=methods, by_photo=photos)
