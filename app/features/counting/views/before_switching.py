"""What is asked before a side changes its way of counting."""

import flet as ft

from app.features.round import commands, switching
from app.features.round.routes import BeforeSwitching, Step
from app.features.round.views.biribaki import biribaki_answers
from app.features.round.walk import Walk
from app.widgets.basics import text
from app.widgets.buttons import Choice, choices
from app.widgets.frame import popup
from app.widgets.ui import Ui
from app.words.translator import number


def before_switching_popup(ui: Ui, route: BeforeSwitching) -> ft.Control:
    t, side, method = ui.t, route.side, route.method
    draft = ui.of(Walk).draft.at(Step("board", side))
    name = text(ui, draft.name(t, side), bold=True, color=ui.colours.of_team(draft.teams[side]))

    def answer(given: commands.SwitchAnswer) -> commands.SetMethod:
        return commands.SetMethod(method, answer=(side, given))

    if route.asks == "biribaki":
        return popup(ui, t("The biribaki"), name, choices(ui, biribaki_answers(ui, draft, answer)))
    present = t("Counted so far: {points}", points=number(switching.present_points(draft, side)))
    points = switching.earlier_points(draft, side, method)
    earlier = t("With what you typed earlier: {points}", points=number(points))
    answers = [
        Choice(present, False, ui.do(answer("present")), t("What you typed earlier is dropped")),
        Choice(earlier, False, ui.do(answer("earlier"))),
    ]
    return popup(ui, t("Which score counts?"), name, choices(ui, answers))
