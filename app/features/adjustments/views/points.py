"""Points outside any round."""

import flet as ft

from app.features.adjustments import commands, routes
from app.features.game.open_game import OpenGame
from app.model import limits
from app.widgets.basics import column, growth_for, heading, note, panel, text
from app.widgets.buttons import Choice, choices
from app.widgets.forms import fill, form_field, score_field
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import side_names


def penalty_screen(ui: Ui, form: routes.Penalty) -> ft.Control:
    t = ui.t
    kinds = [
        Choice(
            f"{sign} {label}", form.is_bonus == is_bonus, fill(ui, form, "is_bonus", is_bonus), spoken=label
        )
        for is_bonus, sign, label in ((False, "−", t("Penalty")), (True, "+", t("Bonus")))
    ]
    sides = [
        Choice(name, form.side == side, fill(ui, form, "side", side), color=ui.colours.sides[side])
        for side, name in enumerate(side_names(t, ui.of(OpenGame).game))
    ]
    fields = column(
        form_field(ui, t("Points"), form, "points", longest=6, numeric=True),
        form_field(ui, t("Reason (optional)"), form, "reason", longest=max(limits.REASON, len(form.reason))),
        spacing=14,
        margin=ft.Margin(0, 8, 0, 0),
    )
    body = [choices(ui, kinds, 2), heading(ui, t("For which side?")), choices(ui, sides, 2), fields]
    remove = foot_button(ui, t("Delete"), commands.RemovePenalty(), "danger", expand=1)
    save = foot_button(ui, t("Save"), commands.SavePenalty(), "main", expand=1)
    return page(ui, header(ui, t("Penalty or bonus")), body, remove if form.changes else None, save)


def starting_scores_screen(ui: Ui, form: routes.StartingScores) -> ft.Control:
    t, game = ui.t, ui.of(OpenGame).game
    sides = [
        panel(
            ui,
            text(ui, name, bold=True, color=ui.colours.sides[side], max_scale=growth_for(name)),
            score_field(ui, t("Points: {side}", side=name), form, "scores", side),
            spacing=10,
        )
        for side, name in enumerate(side_names(t, game))
    ]
    about = note(ui, t("What each side had on paper before the first round here."))
    title = t("Final score") if game.is_bare_result else t("Starting scores")
    save = foot_button(ui, t("Save"), commands.SaveStartingScores(), "main")
    return page(ui, header(ui, title), [None if game.is_bare_result else about, *sides], save)
