"""What the commands of a round's steps do."""

from typing import Literal

from msgspec.structs import replace

from app.game.open_game import OpenGame
from app.round import (
    blockers,
    commands,
    doubts,
    edits,
    keypad,
    pad,
    refusals,
    regrouping,
    switching,
    tallying,
)
from app.round.saving import Saving
from app.round.walk import Walk, first_step_to_do, is_round_answered
from app.session.commands import DONE, Notice, Outcome, Refusal, StaleTapError
from app.session.routes import RECEIPT, ROUND, Entering, Step
from app.session.session import Session
from app.storage.format.entry import Entry, Method, SideEntry, Stage
from scoring import NotationError


class RoundEntry:
    def __init__(self, session: Session, game: OpenGame, walk: Walk) -> None:
        self._session = session
        self._game = game
        self._walk = walk
        self._saving = Saving(session, game, walk)

    async def update(self, command: commands.RoundCommand) -> Outcome:
        match command:
            case commands.Begin():
                return self._saving.begin()
            case commands.AnswerSameRound(is_same):
                return await self._saving.answer_same_round(is_same=is_same)
            case commands.Correct(index, is_missed, drops_other):
                route = self._walk.route_of(index, is_missed=is_missed)
                return await self._saving.correct(route, drops_other=drops_other)
            case commands.SetTrump(trump):
                return await self._answer(
                    replace(self._walk.draft.entry, trump=trump, no_trump=trump is None)
                )
        if not self._is_on_screen:
            raise StaleTapError
        match command:
            case commands.Edit():
                return await self._edit(command)
            case commands.Next():
                return await self._next()
            case commands.GoTo(step):
                return await self._go_to(step)
            case commands.SetCloser(closer):
                return await self._answer(replace(self._walk.draft.entry, closer=closer))
            case commands.SetAlone(alone):
                return await self._set_alone(alone)
            case commands.SetMethod(method, by_photo):
                return await self._set_method(method, by_photo=by_photo)
            case commands.TakeOver():
                return await self._take_over()
            case commands.MoveCards(to_side):
                return await self.finish_input() or await self._move_cards(to_side)
            case commands.Discard():
                return await self._saving.discard()
            case commands.SaveRound():
                return await self._saving.save(command)
        raise NotImplementedError(command)

    @property
    def _is_on_screen(self) -> bool:
        return isinstance(self._session.navigation.screen, Entering)

    async def _keep_side(self, index: int, side: SideEntry) -> None:
        await self._game.keep(self._walk.draft.with_sides({index: side}))

    async def _edit(self, edit: commands.Edit) -> Outcome:
        draft = self._walk.draft
        if not draft.step.has_side or draft.is_held_elsewhere(draft.step.side):
            raise StaleTapError
        if unfinished := edits.in_the_way(draft, edit):
            return self._walk.lead_to(unfinished)
        try:
            side = edits.edited(draft, edit)
        except (pad.PadError, keypad.SumTooLargeError, NotationError) as error:
            return Outcome(refusal=Refusal(refusals.of_error(self._game.t, error)))
        if side != draft.side:
            await self._keep_side(draft.step.side, side)
        return DONE

    async def finish_input(self) -> Outcome | None:
        """Before a step is left. Returns the refusal, if its half-done input cannot be finished for it."""
        draft, last_refusal = self._walk.draft, self._session.messages.refusal
        unfinished = blockers.half_done(draft, draft.step.side)
        if unfinished is None or unfinished.step != draft.step:
            return None
        if unfinished.kind == "typed":
            outcome = await self._edit(commands.EnterTyped())
        elif unfinished.kind == "half_meld" and last_refusal and last_refusal.about == "half_meld":
            # The player was told and goes on all the same, so the key was lit by a slip.
            outcome = await self._edit(commands.Undo())
        else:
            outcome = self._walk.lead_to(unfinished)
        return outcome if outcome.refusal else None

    async def _next(self) -> Outcome:
        if self._walk.draft.step == RECEIPT:
            raise StaleTapError
        if refused := await self.finish_input():
            return refused
        draft = self._walk.draft
        step, following = draft.step, draft.steps[draft.steps.index(draft.step) + 1]
        if blocker := blockers.stopping_next(draft):
            return self._walk.lead_to(blocker)
        if step.has_side and not draft.is_held_elsewhere(step.side):
            stage: Stage = "hand" if following == Step("hand", step.side) else "ready"
            # Only a tab or Back leads past half-done input, and the side is not ready with it.
            unfinished = blockers.half_done(draft, step.side)
            if unfinished and stage == "ready":
                return self._walk.lead_to(unfinished)
            if not draft.is_correction:
                await self._keep_side(step.side, replace(draft.side, stage=stage))
        return self._walk.go(following)

    async def _go_to(self, step: Step) -> Outcome:
        if step == self._walk.draft.step:
            return DONE
        return await self.finish_input() or self._walk.go(step)

    async def _answer(self, entry: Entry) -> Outcome:
        before, was_answered = self._walk.draft.entry, is_round_answered(self._walk.draft)
        await self._game.keep(entry)
        notice = doubts.notice(self._game.t, before, self._walk.draft, range(len(entry.sides)))
        return Outcome(go=self._move_on(was_answered).go, notice=notice)

    async def _set_alone(self, alone: int | Literal["nobody"]) -> Outcome:
        before = self._walk.draft
        if alone == before.entry.alone:
            return DONE
        was_answered, entry = is_round_answered(before), regrouping.regrouped(before, alone)
        if not any(tallying.is_touched(side) or side.has_photo_work for side in before.entry.sides):
            await self._game.keep(entry)
            return self._move_on(was_answered)
        undo = await self._game.change(before.record.with_entry(entry), self._walk.go(ROUND).go)
        said = regrouping.consequence(self._game.t, before, self._walk.draft)
        return Outcome(notice=Notice(said, undo) if said else None)

    def _move_on(self, was_answered: bool) -> Outcome:
        """The answer that completes the first step also leaves it."""
        draft = self._walk.draft
        if self._is_on_screen and draft.step == ROUND and not was_answered and is_round_answered(draft):
            return self._walk.go(first_step_to_do(draft))
        return DONE

    async def _set_method(self, method: Method, *, by_photo: bool) -> Outcome:
        """For the side on screen; on the first step, for every side that this device enters."""
        draft = self._walk.draft
        step, was_answered = draft.step, is_round_answered(draft)
        sides = [step.side] if step.has_side else draft.sides_to_enter
        if method != "cards" and (refused := await self.finish_input() or self._stopping_carry(sides)):
            return refused
        try:
            notice = await self._switch(sides, method)
        except keypad.SumTooLargeError as error:
            return Outcome(refusal=Refusal(refusals.of_error(self._game.t, error)))
        await self._remember_method(step, method, by_photo=by_photo)
        if step.has_side and method == "total":
            return Outcome(go=self._walk.go(Step("board", step.side)).go, notice=notice)
        return Outcome(go=self._move_on(was_answered).go, notice=notice)

    async def _remember_method(self, step: Step, method: Method, *, by_photo: bool) -> None:
        settings = self._session.settings
        ways = [settings.way_of_counting(side) for side in range(max(len(settings.methods), step.side + 1))]
        for side in [step.side] if step.has_side else range(len(ways)):
            ways[side] = (method, by_photo)
        methods, photos = zip(*ways, strict=True)
        await self._session.preferences.remember(methods=methods, by_photo=photos)

    async def _switch(self, sides: list[int], method: Method) -> Notice | None:
        draft = self._walk.draft
        switched = {
            index: switching.switched(draft, index, method)
            for index in sides
            if draft.entry.sides[index].method not in (None, method) and not draft.is_held_elsewhere(index)
        }
        if switched:
            await self._game.keep(draft.with_sides(switched))
        said = " ".join(
            filter(None, (switching.left_out(self._game.t, draft, at, method) for at in switched))
        )
        return Notice(said) if said else None

    def _stopping_carry(self, sides: list[int]) -> Outcome | None:
        """Cards carry over into sums or a total, so they must be complete, and their biribas have a type."""
        draft = self._walk.draft
        for blocker in blockers.blockers(draft):
            side = draft.entry.sides[blocker.side]
            is_untyped = blocker.kind == "trump" and tallying.needs_trump(side, draft.rules)
            if (
                blocker.side in sides
                and side.method == "cards"
                and (blocker.kind in blockers.HALF_DONE or is_untyped)
            ):
                return self._walk.lead_to(blocker)
        return None

    async def _take_over(self) -> Outcome:
        draft = self._walk.draft
        if draft.step.has_side:
            await self._keep_side(draft.step.side, draft.side)
        return DONE

    async def _move_cards(self, to_side: int) -> Outcome:
        draft, t = self._walk.draft, self._game.t
        step, here, there = draft.step, draft.side, draft.counted.sides[to_side]
        if not step.has_side or draft.is_held_elsewhere(step.side):
            raise StaleTapError
        name = draft.name(t, to_side)
        if draft.is_held_elsewhere(to_side):
            return Outcome(refusal=Refusal(t("Another phone is entering this side: {side}.", side=name)))
        if unfinished := blockers.half_done(draft, step.side) or blockers.half_done(draft, to_side):
            return self._walk.lead_to(unfinished)
        if not tallying.is_touched(there):
            there = replace(there, method=here.method)
        if there.method != here.method:
            return Outcome(
                refusal=Refusal(t("The two sides are counted in different ways, so nothing was moved."))
            )
        moved = {
            step.side: edits.with_cards_of(here, there, step),
            to_side: edits.with_cards_of(there, here, step),
        }
        undo = await self._game.change(
            draft.record.with_entry(draft.with_sides(moved)), self._walk.go(step).go
        )
        if edits.has_cards(there, step):
            said, brief = t("The two sides' cards were swapped."), t("The cards were swapped.")
        else:
            said, brief = t("The cards were moved to: {side}.", side=name), t("The cards were moved.")
        # Melds go on being entered where they now are. A hand leaves this side's own still to enter.
        following = Step("board", to_side) if step.kind == "board" else step
        return Outcome(go=self._walk.go(following).go, notice=Notice(said, undo, brief=brief))
