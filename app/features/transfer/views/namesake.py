"""The one thing that an import cannot know."""

import flet as ft

from app.features.transfer import routes
from app.features.transfer.commands import AnswerNamesake
from app.features.transfer.last_import import LastImport
from app.files.backup.wording import namesake_text
from app.widgets.basics import heading, note, text
from app.widgets.buttons import button
from app.widgets.frame import header, page
from app.widgets.ui import Ui
from scoring.people import person_key


def namesake_screen(ui: Ui, _: routes.Namesake) -> ft.Control:
    t, asking = ui.t, ui.of(LastImport).asking
    assert asking is not None
    doubt = asking.doubt
    tables = (seats for seats in asking.file.seats.values() if doubt.id in seats)
    company = dict.fromkeys(
        name for seats in tables for name in seats.values() if person_key(name) != person_key(seats[doubt.id])
    )
    body = [
        heading(ui, t("Is this the same {name}?", name=doubt.typed)),
        text(ui, namesake_text(t, doubt)),
        note(ui, t("In the file, plays with: {names}", names=", ".join(list(company)[:6])))
        if company
        else None,
        button(ui, t("Yes, the same person"), ui.do(AnswerNamesake(doubt.key, True))),
        button(ui, t("No, two people"), ui.do(AnswerNamesake(doubt.key, False))),
    ]
    return page(ui, header(ui, t("Before importing"), subtitle=asking.file_name), body)
