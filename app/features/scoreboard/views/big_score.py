"""Huge numerals, for a phone propped up on the table."""

from typing import Any

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.scoreboard import routes
from app.session.commands import Back
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, column, numeral, one_line, row, text
from app.widgets.buttons import pressable
from app.widgets.ui import Ui
from app.words.game_words import dealer_name, opening_text, side_names, terms, total_figures


def big_score_screen(ui: Ui, _: routes.BigScore) -> ft.Control:
    t, look = ui.t, ui.look
    game, score = ui.of(OpenGame).game, ui.of(OpenGame).score
    names, totals = side_names(t, game), total_figures(score)
    openings = ["" if score.finished else opening_text(t, points) for points in score.opening]
    dealer = "" if score.finished else t("Dealer: {name}", name=dealer_name(t, game, len(game.rounds)))
    # Five stand in two lines, or their numerals would be no larger than the scoreboard's.
    across = min(len(names), 3) if look.width > look.height else 1 if len(names) <= 3 else 2
    down = -(-len(names) // across)
    width, height = look.width / across, (look.height - (74 if dealer else 40)) / down
    longest, letters = max(3, *map(len, totals)), max(map(len, names))
    name_size = 26 if letters < 20 else 18 if letters <= 44 else 14
    figure_height = height - (80 if len(names) <= 3 else 50) - (30 if any(openings) else 0)

    def cell(side: int) -> ft.Control:
        color, total = ui.colours.sides[side], totals[side]
        fitted: dict[str, Any] = {"bold": True, "center": True, "max_scale": 1.1, "max_width": width - 24}
        name = text(
            ui, names[side], name_size, color=color, max_lines=4, overflow=ft.TextOverflow.ELLIPSIS, **fitted
        )
        figure_width = width * (0.82 if across > 1 else 0.94) * len(total) / longest
        figure = numeral(ui, total, figure_height / 1.2 / look.scale, figure_width, color)
        opening = (
            text(ui, openings[side] or " ", 24 if width > 240 else 17, **fitted) if any(openings) else None
        )
        inside = column(name, figure, opening, spacing=0, center=True)
        return ft.Container(inside, alignment=CENTER, padding=ft.Padding(8, 0, 8, 0), expand=1)

    cells = [cell(side) for side in range(len(names))]
    lines = (row(*cells[at : at + across], spacing=0, expand=1) for at in range(0, len(cells), across))
    leave = t("Tap anywhere to go back")
    about = f"{terms(t, game)} · {leave}"
    caption = text(ui, about, 15, color=ui.colours.soft, center=True, max_scale=1)
    deals = one_line(ui, dealer, 26, bold=True, center=True, max_scale=1) if dealer else None
    said = ", ".join(
        f"{name}: {total}" + (f" ({opening})" if opening else "")
        for name, total, opening in zip(names, totals, openings, strict=True)
    )
    return pressable(
        ". ".join(filter(None, (said, dealer, leave))),
        column(column(*lines, spacing=0, expand=True), deals, caption, spacing=2),
        ui.do(Back(), Zone.ANYWHERE),
        ink=False,
        padding=ft.Padding(4, 4, 4, 8),
        bgcolor=ui.colours.background,
    )
