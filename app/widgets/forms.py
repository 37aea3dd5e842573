"""The fields of a form."""

from typing import Any

import flet as ft

from app.session.commands import Fill
from app.session.routes import Route
from app.session.typed import with_other_sign
from app.widgets.basics import CENTER, column, row, text
from app.widgets.buttons import pressable
from app.widgets.fields import field
from app.widgets.theme import TARGET
from app.widgets.ui import Handler, Ui


def fill(ui: Ui, form: Route, name: str, value: object, at: int | None = None) -> Handler:
    return ui.do(Fill.by(form.with_field, name, at, value))


def form_field(
    ui: Ui, label: str, form: Route, name: str, at: int | None = None, **options: Any
) -> ft.Control:
    value = getattr(form, name) if at is None else getattr(form, name)[at]
    return field(ui, label, value, Fill.of_text(form.with_field, name, at), **options)


def date_fields(ui: Ui, form: Route, name: str) -> ft.Control:
    """Three numbers: no calendar is as quick for a day twenty years ago, and no order can be mistaken."""
    t = ui.t
    day, month, year = (
        form_field(
            ui,
            label,
            form,
            name,
            at,
            longest=digits,
            numeric=True,
            expand=1,
        )
        for at, (label, digits) in enumerate(((t("Day"), 2), (t("Month"), 2), (t("Year"), 4)))
    )
    if ui.look.column < 280 * min(ui.look.scale, 1.5):
        return column(row(day, month), row(year), spacing=12)
    return row(day, month, year)


def score_field(ui: Ui, label: str, form: Route, name: str, at: int, **options: Any) -> ft.Control:
    """With a key for the sign, which an iPhone's number pad lacks."""
    sign = pressable(
        ui.t("Change the sign: {label}", label=label),
        text(ui, "+/−", 18, bold=True, max_scale=1),
        fill(ui, form, name, with_other_sign(getattr(form, name)[at]), at),
        width=TARGET + 10,
        height=TARGET + 6,
        alignment=CENTER,
        border=ft.Border.all(1, ui.colours.line),
        border_radius=12,
    )
    return row(form_field(ui, label, form, name, at, longest=7, numeric=True, expand=True, **options), sign)
