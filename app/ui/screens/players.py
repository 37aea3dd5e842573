"""Renaming people, and merging two names that are one person."""

from functools import partial

import flet as ft

from app.storage.format import limits
from app.ui.components.basics import column, note, row
from app.ui.components.buttons import button, chip, link, show_more
from app.ui.components.fields import field
from app.ui.components.frame import header, page, sheet
from app.ui.context import Ui
from scoring.people import person_key


def players_screen(ui: Ui) -> ft.Control:
    t, people = ui.t, sorted(ui.library.people, key=person_key)
    shown, more = show_more(ui, "people", len(people), 30)

    def ask(name: str) -> None:
        ui.library.new_name = name
        ui.sheet = partial(_rename_sheet, ui, name)

    body = [
        note(
            ui, t("Old games keep the names as they were typed. Statistics and search follow the new ones.")
        ),
        column(*(link(ui, "EDIT_OUTLINED", name, ui.do(ask, name)) for name in people[:shown]), spacing=4),
        more,
    ]
    return page(ui, header(ui, t("Players")), body)


def _rename_sheet(ui: Ui, name: str) -> ft.Control:
    t, library = ui.t, ui.library
    # The likeliest twins start with the same letters.
    others = sorted(
        (one for one in library.people if one != name),
        key=lambda one: person_key(one)[:2] != person_key(name)[:2],
    )
    chips = [chip(ui, other, ui.do(library.rename_player, name, other)) for other in others[:12]]
    return sheet(
        ui,
        name,
        field(
            ui, t("New name"), library.new_name, partial(setattr, library, "new_name"), longest=limits.NAME
        ),
        button(ui, t("Rename"), ui.do(lambda: library.rename_player(name, library.new_name)), "main"),
        *(
            button(ui, t("Separate “{name}”", name=other), ui.do(library.separate_player, other))
            for other in library.other_names(name)
        ),
        note(ui, t("Or merge: this is the same person as…")) if chips else None,
        row(*chips, wrap=True, spacing=6, run_spacing=6),
    )
