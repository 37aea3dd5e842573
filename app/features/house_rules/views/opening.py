"""The opening minimum in the editor: schedules to start from, and each step to change."""

import flet as ft

from app.features.house_rules.opening import rows_of, steps_of, with_one_more
from app.features.house_rules.rule_form import RuleForm
from app.model import limits
from app.session.commands import Fill, Reshape
from app.widgets.basics import column, heading, note, panel, row
from app.widgets.buttons import Choice, chip, choices, icon_button
from app.widgets.fields import field
from app.widgets.ui import Ui
from scoring.presets import OPENING_SCHEDULES


def opening_section(ui: Ui, form: RuleForm) -> ft.Control:
    t, rows = ui.t, form.opening
    about = note(ui, t("The least that a side's first meld must be worth, by its total before the deal."))
    steps = [_step(ui, form, index) for index in range(len(rows))]
    add = (
        row(chip(ui, t("Add a step"), ui.do(Reshape.by(form.with_opening, with_one_more(rows)))))
        if len(rows) < limits.OPENING_STEPS
        else None
    )
    from_start = note(ui, t("A step with no total holds from the first deal.")) if rows else None
    inside = panel(ui, about, *(steps or [_schedules(ui, form)]), from_start, add, spacing=12)
    return column(heading(ui, t("Opening minimum")), inside, spacing=10)


def _schedules(ui: Ui, form: RuleForm) -> ft.Control:
    t = ui.t
    options = [
        Choice(
            " · ".join(
                str(points) if start is None else t("{points} from {total}", points=points, total=start)
                for start, points in steps
            ),
            False,
            ui.do(Reshape.by(form.with_opening, rows_of(steps))),
            t("Game to {target}", target=target),
        )
        for target, steps in OPENING_SCHEDULES
    ]
    return choices(ui, options)


def _step(ui: Ui, form: RuleForm, index: int) -> ft.Control:
    t, rows, step = ui.t, form.opening, form.opening[index]
    is_wrong = steps_of([step]) is None or any(other[0].strip() == step[0].strip() for other in rows[:index])
    fields = [
        field(
            ui,
            label,
            step[at],
            Fill.of_text(form.with_opening_cell, index, at),
            longest=6,
            numeric=True,
            is_wrong=is_wrong,
            expand=1,
        )
        for at, label in enumerate((t("From total"), t("Points")))
    ]
    without = ui.do(Reshape.by(form.with_opening, rows[:index] + rows[index + 1 :]))
    return row(
        *fields,
        icon_button("DELETE_OUTLINE", t("Remove step {number}", number=index + 1), without, ui.colours.ink),
        spacing=6,
    )
