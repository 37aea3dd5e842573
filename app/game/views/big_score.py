"""Huge numerals, for a phone propped up on the table."""

import flet as ft

from app.session import routes
from app.session.commands import Back
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, column, numeral, row, text
from app.widgets.buttons import pressable
from app.widgets.ui import Ui
from app.words.game_words import side_names
from app.words.translator import number


def big_score_screen(ui: Ui, _: routes.BigScore) -> ft.Control:
    t, look = ui.t, ui.look
    game, score = ui.game.game, ui.game.score
    across, count = look.width > look.height, len(game.sides)
    width, height = (
        (look.width / count, look.height - 40) if across else (look.width, (look.height - 40) / count)
    )
    names, totals = side_names(t, game.sides), [number(total) for total in score.totals]
    longest = max(3, *map(len, totals))
    letters = max(map(len, names))
    name_size = 26 if letters < 20 else 18 if letters <= 44 else 14
    cells = [
        ft.Container(
            column(
                text(
                    ui,
                    name,
                    name_size,
                    bold=True,
                    color=color,
                    center=True,
                    max_scale=1.1,
                    max_width=width - 24,
                    max_lines=4,
                    overflow=ft.TextOverflow.ELLIPSIS,
                ),
                numeral(
                    ui,
                    total,
                    (height - 80) / 1.2 / look.scale,
                    width * (0.82 if across else 0.94) * len(total) / longest,
                    color,
                ),
                spacing=0,
                center=True,
            ),
            alignment=CENTER,
            padding=ft.Padding(8, 0, 8, 0),
            expand=1,
        )
        for name, total, color in zip(names, totals, ui.colours.sides, strict=False)
    ]
    leave = t("Tap anywhere to go back")
    caption = text(
        ui,
        f"{t('Game to {target}', target=game.target)} · {leave}",
        15,
        color=ui.colours.soft,
        center=True,
        max_scale=1,
    )
    figures = row(*cells, spacing=0, expand=True) if across else column(*cells, spacing=0, expand=True)
    said = ", ".join(f"{name}: {total}" for name, total in zip(names, totals, strict=True))
    return pressable(
        f"{said}. {leave}",
        column(figures, caption),
        ui.do(Back(), Zone.ANYWHERE),
        ink=False,
        padding=ft.Padding(4, 4, 4, 8),
        bgcolor=ui.colours.background,
    )
