"""The running score between the same sides."""

import flet as ft

from app.features.game.colours import colours_of_digest
from app.widgets.basics import CENTER, column, named_figure, note, panel, row, spoken, text
from app.widgets.ui import Ui
from app.words.game_words import side_names
from scoring.rivalry import Rivalry

_LATEST = 5
_DOT = 14


def rivalry_panel(ui: Ui, rivalry: Rivalry, size: float) -> ft.Control:
    """Each side's wins in figures of that size, and under its name a dot for each of the last games."""
    t, names = ui.t, side_names(ui.t, rivalry.game.sides)
    colours = ui.colours.in_order(colours_of_digest(rivalry.game)).sides
    latest = [one.winner for one in rivalry.meetings[-_LATEST:]]

    def dot(color: str, *, is_won: bool) -> ft.Control:
        edge = ft.Border.all(1.5, color if is_won else ui.colours.soft)
        fill = color if is_won else None
        return ft.Container(
            width=_DOT, height=_DOT, border_radius=_DOT, bgcolor=fill, border=edge, alignment=CENTER
        )

    def line(side: int, wins: int) -> ft.Control:
        color = colours[side]
        figure = text(ui, str(wins), size, bold=True, color=color, max_scale=1.15)
        width = ui.look.text_width(str(wins), size, 1.15)
        named = named_figure(ui, names[side], 20, figure, figure_width=width, bold=True, color=color)
        said = t("{side}, games won: {count}", side=names[side], count=wins)
        if len(latest) == 1:
            return spoken(said, named)
        recent = t("{wins} of the last {count}", wins=latest.count(side), count=len(latest))
        dots = row(*(dot(color, is_won=winner == side) for winner in latest), spacing=5)
        under = row(dots, note(ui, recent, 1.3, expand=True), spacing=10)
        return spoken(f"{said}. {recent}", column(named, under, spacing=0))

    title = note(ui, t("Games won against each other"), 1.4)
    return panel(ui, title, *(line(side, wins) for side, wins in enumerate(rivalry.wins)), spacing=6)
