"""The choice of what one column of a spreadsheet holds."""

from collections.abc import Sequence

import flet as ft

from app.features.transfer import routes
from app.features.transfer.commands import SetColumnRole
from app.features.transfer.open_spreadsheet import OpenSpreadsheet
from app.files.spreadsheet import reading_words as words
from app.files.spreadsheet.roles import MAX_SIDES, Role, SideRole, role_for, side_of
from app.widgets.basics import note
from app.widgets.buttons import Choice, choices
from app.widgets.frame import popup
from app.widgets.ui import Ui

_OF_A_SIDE: tuple[SideRole, ...] = ("side", "players", "score")
_USUAL: tuple[Role, ...] = ("date", "note", "ignored")
_RARE: tuple[Role, ...] = (
    *("sides", "scores", "winner", "finished", "target", "round"),
    *("day", "month", "year", "named_score"),
)


def column_role_popup(ui: Ui, route: routes.ColumnRole) -> ft.Control:
    t, preview = ui.t, ui.of(OpenSpreadsheet).preview
    assert preview is not None
    layout = preview.layout
    column = layout.columns[route.column]

    def offer(roles: Sequence[Role], across: int) -> ft.Control:
        options = [
            Choice(words.role_name(t, role), role == column.role, ui.do(SetColumnRole(route.column, role)))
            for role in roles
        ]
        return choices(ui, options, across)

    # One side more than the sheet has so far, so that a missed one can be added.
    last_side = max((side_of(role) or 0 for role in layout.roles), default=0)
    sides = range(min(last_side + 2, MAX_SIDES))
    sample = words.shortened(column.sample)
    return popup(
        ui,
        words.column_name(t, layout, route.column),
        note(ui, t("It starts with “{cell}”. What does it hold?", cell=sample)) if sample else None,
        offer(_USUAL, 3),
        offer([role_for(kind, side) for side in sides for kind in _OF_A_SIDE], 3),
        note(ui, t("Less often:")),
        offer(_RARE, 2),
    )
