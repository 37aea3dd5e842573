"""The last step: the receipt, and Save."""

import flet as ft

from app.state.entry_flow import RECEIPT, Step
from app.ui.components.basics import Maybe, text
from app.ui.components.buttons import button
from app.ui.components.frame import banner, scrolling, sheet
from app.ui.components.receipt import receipt, round_facts
from app.ui.context import Ui
from app.words.game_words import side_name, side_names
from app.words.translator import number
from scoring import RoundScore


def receipt_step(ui: Ui, score: RoundScore) -> ft.Control:
    t, flow, game = ui.t, ui.flow, ui.session.current.game
    names = side_names(t, game.sides)
    waiting = [
        banner(
            ui,
            t("Still counting: {side}", side=names[side]),
            *(
                [(t("Enter it here"), ui.do(flow.go, Step("board", side)))]
                if side in ui.session.my_sides
                else []
            ),
        )
        for side in flow.waiting_for
    ]
    entry = flow.entry
    facts = round_facts(ui, entry.trump, None if entry.closed_by is None else names[entry.closed_by])
    shown = without_problems(score, flow.waiting_for)
    to_side = {side: ui.do(flow.go, Step("board", side)) for side in ui.session.my_sides}
    return scrolling(ui, *waiting, _ending(ui, names), facts, *receipt(ui, game, shown, entry.trump, to_side))


def _ending(ui: Ui, names: list[str]) -> Maybe:
    """A slip of the finger that would end the game is best seen before saving."""
    after = ui.rounds.if_saved
    if after.winner is None or ui.flow.waiting_for:
        return None
    totals = " – ".join(map(number, after.totals))
    return banner(
        ui,
        ui.t("This round ends the game, {totals}. Winner: {side}", totals=totals, side=names[after.winner]),
    )


def without_problems(score: RoundScore, sides: list[int]) -> RoundScore:
    """A side that is still counting is bound to look incomplete."""
    return RoundScore(
        score.sides, tuple(one for one in score.problems if one.side not in sides), score.scores
    )


def save_button(ui: Ui, score: RoundScore) -> Maybe:
    t = ui.t
    if not ui.session.my_sides:
        return None
    if ui.flow.waiting_for:
        return button(ui, t("Waiting for the others"), None, expand=True)
    if score.scores is None:
        side = next(problem.side for problem in score.problems if problem.severity == "error")
        return button(ui, t("Fix the meld"), ui.do(ui.flow.go, Step("board", side)), "danger", expand=True)
    return button(ui, t("Save round"), ui.do(save, ui), "main", expand=True)


async def save(ui: Ui) -> None:
    untouched = await ui.rounds.save()
    if untouched is not None:
        ui.sheet = lambda: _untouched_sheet(ui, untouched)


def _untouched_sheet(ui: Ui, side: int) -> ft.Control:
    t, flow = ui.t, ui.flow
    name = side_name(t, ui.session.current.game.sides, side)
    enter = ui.do(flow.go, Step("board", side) if side in ui.session.my_sides else RECEIPT)
    return sheet(
        ui,
        t("Nothing entered"),
        text(ui, t("No cards or points were entered for this side: {side}.", side=name)),
        button(ui, t("Go back and enter them"), enter, "main"),
        button(ui, t("Save as it is"), ui.do(ui.rounds.save, even_untouched=True)),
    )
