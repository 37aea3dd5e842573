"""When a game was played, and what to remember of it."""

import flet as ft

from app.features.adjustments import routes
from app.features.adjustments.commands import SaveDateAndNote
from app.model import limits
from app.widgets.basics import column
from app.widgets.forms import date_fields, form_field
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui


def date_and_note_screen(ui: Ui, form: routes.DateAndNote) -> ft.Control:
    t = ui.t
    note = form_field(ui, t("Note"), form, "note", longest=limits.NOTES, multiline=True, min_lines=3)
    fields = column(date_fields(ui, form, "date"), note, spacing=16, margin=ft.Margin(0, 8, 0, 0))
    return page(
        ui, header(ui, t("Date and note")), [fields], foot_button(ui, t("Save"), SaveDateAndNote(), "main")
    )
