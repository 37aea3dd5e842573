"""A result from a notebook, on one screen."""

import flet as ft

from app.features.history import routes
from app.features.history.commands import SaveOldResult
from app.features.history.old_result import sides_of
from app.features.transfer.routes import Backup
from app.model import limits
from app.widgets.basics import OptionalControl, column, note, panel, row
from app.widgets.buttons import Choice, choices, link
from app.widgets.forms import date_fields, fill, form_field, score_field
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import side_name
from scoring import Side

_UNNAMED = (Side(), Side())


def old_result_screen(ui: Ui, form: routes.OldResult) -> ft.Control:
    t = ui.t
    date = column(date_fields(ui, form, "date"), margin=ft.Margin(0, 6, 0, 0))
    many = link(ui, "TABLE_CHART_OUTLINED", t("Import a spreadsheet"), ui.go(Backup()))
    save = foot_button(ui, t("Save the result"), SaveOldResult(), "main")
    return page(
        ui,
        header(ui, t("Add a past game")),
        [date, _side(ui, form, 0), _side(ui, form, 1), _only_the_winner(ui, form), many],
        save,
    )


def _side(ui: Ui, form: routes.OldResult, side: int) -> ft.Control:
    t, is_beside = ui.t, ui.look.column >= 330 * ui.look.scale
    names = [
        form_field(
            ui,
            t("Player {number}", number=2 * side + player + 1),
            form,
            "players",
            2 * side + player,
            longest=limits.NAME,
            expand=is_beside or None,
        )
        for player in (0, 1)
    ]
    score = score_field(ui, t("Points: {side}", side=side_name(t, _UNNAMED, side)), form, "scores", side)
    return panel(ui, *([row(*names)] if is_beside else names), score, spacing=12)


def _only_the_winner(ui: Ui, form: routes.OldResult) -> OptionalControl:
    if form.has_scores:
        return None
    options = [
        Choice(
            side_name(ui.t, sides_of(form), side),
            form.won_by == side,
            fill(ui, form, "won_by", None if form.won_by == side else side),
        )
        for side in (0, 1)
    ]
    return column(note(ui, ui.t("No scores were kept? Tap who won.")), choices(ui, options, across=2))
