"""Each side's total, and how far it has to go."""

from typing import NamedTuple

import flet as ft

from app.features.game.open_game import OpenGame
from app.widgets.basics import CENTER, OptionalControl, bar, column, growth_for, numeral, row, spoken, text
from app.widgets.theme import GUTTER
from app.widgets.ui import Ui
from app.words import game_words as words


class _Total(NamedTuple):
    name: str
    figure: str
    color: str
    state: str
    opening: str
    progress: float


def totals(ui: Ui) -> ft.Control:
    """Side by side where the names and figures allow it, otherwise one under another."""
    look, sides = ui.look, _totals(ui)
    share = (look.column + 8) / len(sides) - 8 - 2 * GUTTER
    is_beside = share >= 110 * look.scale and all(
        look.word_width(side.name, 17) <= share and len(side.name) <= 44 for side in sides
    )
    if is_beside:
        cards = [_card(ui, side, _upright(ui, side, sides, share), 10, expand=True) for side in sides]
        return row(*cards, intrinsic_height=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    # Five must still leave the next round in sight.
    is_low = len(sides) > 3
    cards = [_card(ui, side, _lying(ui, side, sides, is_low=is_low), 6 if is_low else 10) for side in sides]
    return column(*cards, spacing=4 if is_low else 6)


def _totals(ui: Ui) -> list[_Total]:
    t, score = ui.t, ui.of(OpenGame).score
    return [
        _Total(
            name,
            words.total_figures(score)[side],
            ui.colours.sides[side],
            _state(ui, side),
            "" if score.finished else words.opening_text(t, score.opening[side]),
            score.progress(side),
        )
        for side, name in enumerate(words.side_names(t, ui.of(OpenGame).game))
    ]


def _state(ui: Ui, side: int) -> str:
    t, score = ui.t, ui.of(OpenGame).score
    if score.finished:
        return t("won") if side == score.winner else t("drew") if side in score.leaders else ""
    if score.target is None:
        return ""
    return t("needs {points}", points=score.needs(side)) if score.needs(side) else t("reached the target")


def _card(ui: Ui, side: _Total, inside: ft.Control, padding: float, expand: bool | None = None) -> ft.Control:
    edges = ft.Padding(GUTTER, padding - 2, GUTTER, padding)
    card = ft.Container(inside, bgcolor=ui.colours.surface, border_radius=14, padding=edges)
    said = f"{side.name}: {side.figure}. {'. '.join(filter(None, (side.state, side.opening)))}"
    return spoken(said, card, expand=expand)


def _figure(ui: Ui, side: _Total, sides: list[_Total], size: float, width: float) -> ft.Control:
    longest = max(3, *(len(one.figure) for one in sides))
    return numeral(ui, side.figure, size / ui.look.scale**0.7, width * len(side.figure) / longest, side.color)


def _title(ui: Ui, side: _Total, width: float | None = None) -> ft.Control:
    size, growth = 19 if len(side.name) <= 44 else 17, growth_for(side.name)
    return text(
        ui,
        side.name,
        size,
        bold=True,
        color=side.color,
        center=bool(width),
        max_scale=growth,
        max_width=width,
    )


def _opening(ui: Ui, side: _Total, width: float | None = None) -> OptionalControl:
    if not side.opening:
        return None
    return text(ui, side.opening, 16, bold=True, center=bool(width), max_scale=1.3, max_width=width)


def _upright(ui: Ui, side: _Total, sides: list[_Total], width: float) -> ft.Control:
    parts = [
        ft.Container(_title(ui, side, width), expand=True, alignment=CENTER),
        column(_figure(ui, side, sides, 44 if ui.look.is_short else 68, width), center=True),
        bar(ui, side.progress, side.color),
        text(ui, side.state, 16, center=True, max_scale=1.3),
    ]
    if any(one.opening for one in sides):
        # The figures stay level, even where only one side has a minimum.
        parts.append(_opening(ui, side, width) or text(ui, " ", 16, max_scale=1.3))
    return ft.Column(parts, spacing=2, horizontal_alignment=ft.CrossAxisAlignment.STRETCH)


def _lying(ui: Ui, side: _Total, sides: list[_Total], *, is_low: bool) -> ft.Control:
    look = ui.look
    size, part = (36, 0.34) if is_low else (44 if look.is_short else 68, 0.52)
    figure, title = _figure(ui, side, sides, size, look.column * part), _title(ui, side)
    captions = (text(ui, side.state, 16, max_scale=1.3), _opening(ui, side))
    under = row(*captions, wrap=True, spacing=10, run_spacing=0)
    progress = bar(ui, side.progress, side.color, height=5 if is_low else 10)
    room = look.column * (0.96 - part) - GUTTER
    if all(look.text_width(one.name, 19, growth_for(one.name)) <= room for one in sides):
        return column(row(column(title, under, spacing=0, expand=True), figure), progress, spacing=2)
    return column(title, row(column(under, expand=True), figure), progress, spacing=0)
