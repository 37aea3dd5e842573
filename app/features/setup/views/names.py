"""Who plays: a field for each seat, and the known people as chips."""

from functools import partial

import flet as ft

from app.features.people.directory import Directory
from app.features.setup.form import GameForm, Seat
from app.model import limits
from app.session.commands import Fill, Reshape
from app.widgets.basics import OptionalControl, column, note, row, text
from app.widgets.buttons import chip
from app.widgets.fields import field
from app.widgets.ui import Ui
from app.words.game_words import seat_name, side_name
from scoring import Side

_MOST_CHIPS = 10


def name_fields(ui: Ui, form: GameForm, *, with_teams: bool) -> ft.Control:
    t = ui.t
    unnamed = [Side("", ("",) * len(names)) for names in form.players]
    # Two fields share a line only where their labels can be read.
    is_beside = ui.look.column >= 330 * min(ui.look.scale, 1.5)

    def name_field(seat: Seat, *, shares_line: bool) -> ft.Control:
        return field(
            ui,
            seat_name(t, unnamed, seat),
            form.players[seat[0]][seat[1]],
            Fill.of_text(form.with_player, seat),
            longest=limits.NAME,
            on_focus=partial(ui.dispatch.type, Fill.by(form.with_focus, seat)),
            expand=shares_line or None,
        )

    def side(index: int) -> ft.Control:
        is_pair = len(form.players[index]) > 1
        fields = [
            name_field((index, at), shares_line=is_pair and is_beside)
            for at in range(len(form.players[index]))
        ]
        if is_pair and is_beside:
            fields = [row(fields[0], text(ui, "&", bold=True, max_scale=1), fields[1], spacing=4)]
        label = t("{side}, team name", side=side_name(t, unnamed, index))
        team = field(ui, label, form.teams[index], Fill.of_text(form.with_team, index), longest=limits.NAME)
        return column(*fields, team if (is_pair and with_teams) or form.teams[index] else None, spacing=10)

    has_against = len(form.players) == 2 or len(form.players[0]) > 1
    lines: list[OptionalControl] = []
    for index in range(len(form.players)):
        lines += [note(ui, t("against"), 1.3, center=True) if index and has_against else None, side(index)]
    return column(*lines, spacing=6 if has_against else 10, margin=ft.Margin(0, 6, 0, 0), key="names")


def people_chips(ui: Ui, form: GameForm, hint: str = "") -> OptionalControl:
    offered = form.offered(ui.of(Directory).on_offer)[:_MOST_CHIPS]
    chips = [chip(ui, name, ui.do(Reshape.by(form.with_picked, name))) for name in offered]
    if any(form.teams) or any(map(any, form.players)):
        clear = ui.do(Reshape.by(form.without_names))
        chips.append(chip(ui, ui.t("Clear the names"), clear, color=ui.colours.soft))
    if not chips:
        return None
    listed = row(*chips, wrap=True, spacing=6, run_spacing=6)
    return column(note(ui, hint, 1.3) if hint and offered else None, listed, spacing=4, key="chips")
