"""The standings."""

import flet as ft

from app.features.tournament import routes, wording
from app.features.tournament.club import Club
from app.widgets.basics import CENTER, OptionalControl, column, growth_for, note, row, text
from app.widgets.buttons import pressable, show_more
from app.widgets.theme import CARD_BLACK, GOLD, Look
from app.widgets.ui import Ui, remembered
from app.words.translator import signed
from scoring.tournament.model import Tournament
from scoring.tournament.standings import Standing

_ROWS_AT_FIRST = 16


def standings_tab(ui: Ui, tournament: Tournament) -> list[OptionalControl]:
    t, rows = ui.t, ui.of(Club).open.standings
    shown, more = show_more(ui, "standings", len(rows), _ROWS_AT_FIRST)
    lines = (
        _standing(
            ui, ui.look, one, tournament.pairs[one.pair], one.pair in tournament.absent, tournament.finished
        )
        for one in rows[:shown]
    )
    about = f"{wording.counted(t, tournament)}. {t('By victory points (VP), then by difference.')}"
    return [note(ui, about), *lines, more]


@remembered
def _standing(ui: Ui, look: Look, one: Standing, name: str, is_absent: bool, is_final: bool) -> ft.Control:
    t, points = ui.t, f"{one.victory_points} {ui.t('VP')}"
    is_winner = is_final and one.place == 1
    place = ft.Container(
        text(
            ui,
            str(one.place),
            20,
            bold=True,
            max_scale=1,
            no_wrap=True,
            color=CARD_BLACK if is_winner else None,
        ),
        width=38,
        height=38,
        alignment=CENTER,
        border_radius=19,
        bgcolor=GOLD if is_winner else None,
    )
    who = column(
        text(ui, name, bold=is_winner, max_scale=growth_for(name), max_width=look.column - 160),
        note(ui, t("Not playing")) if is_absent else None,
        spacing=0,
        expand=True,
    )
    figures = ft.Column(
        [text(ui, points, 19, bold=True, max_scale=1.2), note(ui, signed(one.difference), max_scale=1.2)],
        spacing=0,
        tight=True,
        horizontal_alignment=ft.CrossAxisAlignment.END,
    )
    said = f"{one.place}. {name}: {points}, {signed(one.difference)}" + (
        f". {t('Not playing')}" if is_absent else ""
    )
    return pressable(
        said,
        row(place, who, figures),
        ui.go(routes.Pair(one.pair, name, name)),
        bgcolor=ui.colours.surface,
        border_radius=12,
        padding=ft.Padding(6, 4, 12, 4),
    )
