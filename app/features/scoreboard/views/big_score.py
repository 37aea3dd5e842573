"""Huge numerals, for a phone propped up on the table."""

from typing import Any

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.scoreboard import routes
from app.features.scoreboard.views.win import margin_text
from app.features.setup.commands import Rematch
from app.session.commands import Back
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, OptionalControl, column, icon, numeral, one_line, row, text
from app.widgets.buttons import pressable
from app.widgets.frame import foot_button, footer, footer_height
from app.widgets.theme import CARD_BLACK, GOLD
from app.widgets.ui import Ui
from app.words.game_words import dealer_name, opening_text, result, side_names, terms, total_figures

_RESULT_HEIGHT = 80


def big_score_screen(ui: Ui, _: routes.BigScore) -> ft.Control:
    t, look = ui.t, ui.look
    game, score = ui.of(OpenGame).game, ui.of(OpenGame).score
    names, totals = side_names(t, game), total_figures(score)
    openings = ["" if score.finished else opening_text(t, points) for points in score.opening]
    dealer = "" if score.finished else t("Dealer: {name}", name=dealer_name(t, game, len(game.rounds)))
    # Five stand in two lines, or their numerals would be no larger than the scoreboard's.
    across = min(len(names), 3) if look.width > look.height else 1 if len(names) <= 3 else 2
    down = -(-len(names) // across)
    again = _play_again(ui)
    taken = (74 if dealer else 40) + _RESULT_HEIGHT * score.finished + footer_height(look) * bool(again)
    width, height = look.width / across, (look.height - taken) / down
    longest, letters = max(3, *map(len, totals)), max(map(len, names))
    name_size = 26 if letters < 20 else 18 if letters <= 44 else 14
    figure_height = max(24, height - (80 if len(names) <= 3 else 50) - (30 if any(openings) else 0))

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
    won = ", ".join(filter(None, (result(t, game, score), margin_text(ui)))) if score.finished else ""
    board = pressable(
        ". ".join(filter(None, (won, said, dealer, leave))),
        column(
            _result(ui, result(t, game, score)) if won else None,
            column(*lines, spacing=0, expand=True),
            deals,
            caption,
            spacing=2,
        ),
        ui.do(Back(), Zone.ANYWHERE),
        ink=False,
        padding=ft.Padding(4, 4, 4, 8),
        bgcolor=ui.colours.background,
        expand=True,
    )
    return column(board, again, spacing=0, expand=True)


def _result(ui: Ui, won: str) -> ft.Control:
    mark = icon("BALANCE" if ui.of(OpenGame).score.winner is None else "EMOJI_EVENTS", CARD_BLACK, 44)
    width = ui.look.width - 90
    size = next((size for size in (32, 24, 19) if ui.look.lines(won, size * 1.1, width) == 1), 15)
    style: dict[str, Any] = {"bold": True, "color": CARD_BLACK, "center": True, "max_scale": 1}
    said = column(
        text(ui, won, size, max_width=width, max_lines=2, overflow=ft.TextOverflow.ELLIPSIS, **style),
        text(ui, margin, 19, **style) if (margin := margin_text(ui)) else None,
        spacing=0,
        expand=True,
    )
    return ft.Container(
        row(mark, said),
        bgcolor=GOLD,
        border_radius=14,
        height=_RESULT_HEIGHT,
        padding=ft.Padding(12, 0, 12, 0),
    )


def _play_again(ui: Ui) -> OptionalControl:
    game = ui.of(OpenGame)
    if not (game.score.finished and game.my_sides) or game.record.document.match:
        return None
    return footer(ui, foot_button(ui, ui.t("Play again"), Rematch(game.id), "main"))
