"""The open game's totals and rounds."""

from typing import Any

import flet as ft

from app.session import routes
from app.widgets.basics import (
    CENTER,
    OptionalControl,
    bar,
    column,
    growth_for,
    heading,
    icon,
    note,
    numeral,
    one_line,
    row,
    spoken,
    text,
    told_apart,
)
from app.widgets.buttons import link, pressable, show_more, tall
from app.widgets.theme import GUTTER, TARGET, Look, suit_colour
from app.widgets.ui import Ui, remembered
from app.words import game_words as words
from app.words.translator import number, signed
from scoring import Round

_ROUNDS_AT_FIRST = 15


def totals(ui: Ui) -> ft.Control:
    """Side by side where the names and figures allow it, otherwise one under another."""
    t, look = ui.t, ui.look
    game, score = ui.game.game, ui.game.score
    names = words.side_names(t, game.sides)
    share = (look.column + 8) / len(names) - 8 - 2 * GUTTER
    beside = share >= 110 * look.scale and all(
        look.word_width(name, 17) <= share and len(name) <= 44 for name in names
    )
    longest = max(3, *(len(number(total)) for total in score.totals))
    cards = []
    for side, name in enumerate(names):
        color, total, needs = ui.colours.sides[side], number(score.totals[side]), score.needs(side)
        state = t("needs {points}", points=needs) if needs else t("reached the target")
        if score.winner is not None:
            state = t("won") if side == score.winner else ""
        max_width = (share if beside else look.column * 0.52) * len(total) / longest
        figure = numeral(ui, total, (44 if look.is_short else 68) / look.scale**0.7, max_width, color)
        title = text(
            ui,
            name,
            19 if len(name) <= 44 else 17,
            bold=True,
            color=color,
            center=beside,
            max_scale=growth_for(name),
            max_width=share if beside else None,
        )
        progress, caption = (
            bar(ui, score.progress(side), color),
            text(ui, state, 16, center=beside, max_scale=1.3),
        )
        if beside:
            parts = [
                ft.Container(title, expand=True, alignment=CENTER),
                column(figure, center=True),
                progress,
                caption,
            ]
            inside = ft.Column(parts, spacing=2, horizontal_alignment=ft.CrossAxisAlignment.STRETCH)
        elif all(look.text_width(one, 19, growth_for(one)) <= look.column * 0.44 - GUTTER for one in names):
            inside = column(row(column(title, caption, spacing=0, expand=True), figure), progress, spacing=2)
        else:
            inside = column(title, row(column(caption, expand=True), figure), progress, spacing=0)
        card = ft.Container(
            inside, bgcolor=ui.colours.surface, border_radius=14, padding=ft.Padding(GUTTER, 8, GUTTER, 10)
        )
        cards.append(spoken(f"{name}: {total}. {state}", card, expand=beside or None))
    if beside:
        return row(*cards, intrinsic_height=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    return column(*cards, spacing=6)


def rounds_table(ui: Ui, *, tappable: bool = True) -> list[OptionalControl]:
    t, game, score = ui.t, ui.game.game, ui.game.score
    if not game.rounds:
        return (
            [note(ui, t("Deal and play. When the round ends, score it here."), center=True)]
            if tappable
            else []
        )
    names = tuple(words.side_names(t, game.sides))
    shown, more = show_more(ui, "rounds", len(game.rounds), _ROUNDS_AT_FIRST)
    titles = [
        one_line(ui, name, 15, bold=True, color=ui.colours.sides[at], expand=1, center=True, max_scale=1.2)
        for at, name in enumerate(told_apart(ui.look, names, 18, (ui.look.column - 90) / len(names)))
    ]
    top = row(
        ft.Container(width=52), *titles, ft.Container(width=16), spacing=2, margin=ft.Margin(8, 0, 4, 0)
    )
    lines = [
        _round_line(
            ui, ui.look, at, names, game.rounds[at], score.rounds[at].scores, score.running[at], tappable
        )
        for at in reversed(range(max(0, len(game.rounds) - shown), len(game.rounds)))
    ]
    table = column(ft.Semantics(exclude_semantics=True, content=top), *lines, spacing=3)
    return [heading(ui, t("Rounds")), table, more if tappable else None]


def deleted_rounds_link(ui: Ui) -> OptionalControl:
    count = len(ui.game.record.deleted_rounds)
    if not count or ui.session.is_guest:
        return None
    label = ui.t("Deleted rounds ({count})", count=count)
    return link(ui, "RESTORE_FROM_TRASH_OUTLINED", label, ui.go(routes.DeletedRounds()))


@remembered
def _round_line(
    ui: Ui,
    look: Look,
    index: int,
    names: tuple[str, ...],
    round: Round,
    scores: tuple[int, ...] | None,
    running: tuple[int, ...],
    tappable: bool,
) -> ft.Control:
    t = ui.t
    max_scale = 1 if look.column / len(names) < 140 else 1.35
    gains = [signed(points) for points in scores] if scores else [t("error")] * len(names)
    cells = [
        column(
            text(ui, number(total), 20, bold=True, max_scale=max_scale, no_wrap=True),
            note(ui, gain, max_scale=max_scale, no_wrap=True),
            spacing=0,
            center=True,
            expand=1,
        )
        for gain, total in zip(gains, running, strict=True)
    ]
    suit = round.trump
    title = row(
        text(ui, str(index + 1), 17, color=ui.colours.soft, max_scale=1.1),
        text(ui, suit.symbol, 17, color=suit_colour(suit, ui.colours), max_scale=1.1) if suit else None,
        spacing=4,
        width=52,
    )
    said = ", ".join(
        t("{side} {points}, total {total}", side=name, points=gain, total=number(total))
        for name, gain, total in zip(names, gains, running, strict=True)
    )
    label = f"{t('Round {number}', number=index + 1)}: {said}"
    inside = tall(
        row(
            title,
            *cells,
            icon("CHEVRON_RIGHT", ui.colours.soft if tappable else "#00000000", 16),
            spacing=2,
            expand=True,
        ),
        TARGET,
    )
    color = ui.colours.surface if scores else ui.colours.danger_surface
    box: dict[str, Any] = {"bgcolor": color, "border_radius": 10, "padding": ft.Padding(8, 3, 4, 3)}
    if tappable:
        return pressable(label, inside, ui.go(routes.SavedRound(index, round)), **box)
    return spoken(label, ft.Container(inside, **box))
