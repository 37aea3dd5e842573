"""The open game's rounds."""

from typing import Any

import flet as ft

from app.session import routes
from app.widgets.basics import (
    OptionalControl,
    column,
    heading,
    icon,
    note,
    one_line,
    row,
    spoken,
    text,
    told_apart,
)
from app.widgets.buttons import link, pressable, show_more, tall
from app.widgets.theme import TARGET, Look, suit_colour
from app.widgets.ui import Ui, remembered
from app.words import game_words as words
from app.words.translator import number, signed
from scoring import Round, Suit

_ROUNDS_AT_FIRST = 15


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
        ft.Container(width=_number_width(names)),
        *titles,
        ft.Container(width=16),
        spacing=2,
        margin=ft.Margin(8, 0, 4, 0),
    )
    lines = [
        _round_line(
            ui,
            ui.look,
            at,
            names,
            game.rounds[at],
            game.rules.counted_trump(game.rounds[at].trump),
            score.rounds[at].scores,
            score.running[at],
            tappable,
        )
        for at in reversed(range(max(0, len(game.rounds) - shown), len(game.rounds)))
    ]
    table = column(ft.Semantics(exclude_semantics=True, content=top), *lines, spacing=3)
    return [heading(ui, t("Rounds")), table, more if tappable else None]


def _number_width(names: tuple[str, ...]) -> float:
    return 52 if len(names) <= 3 else 32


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
    suit: Suit | None,
    scores: tuple[int, ...] | None,
    running: tuple[int, ...],
    tappable: bool,
) -> ft.Control:
    t = ui.t
    max_scale = 1 if look.column / len(names) < 140 else 1.35
    gains = [signed(points) for points in scores] if scores else [t("error")] * len(names)
    cells = [
        column(
            text(
                ui, number(total), 20 if len(names) <= 3 else 16, bold=True, max_scale=max_scale, no_wrap=True
            ),
            note(ui, gain, max_scale=max_scale, no_wrap=True),
            spacing=0,
            center=True,
            expand=1,
        )
        for gain, total in zip(gains, running, strict=True)
    ]
    title = row(
        text(ui, str(index + 1), 17, color=ui.colours.soft, max_scale=1.1),
        text(ui, suit.symbol, 17, color=suit_colour(suit, ui.colours), max_scale=1.1) if suit else None,
        spacing=4 if len(names) <= 3 else 0,
        width=_number_width(names),
    )
    said = ", ".join(
        t("{side} {points}, total {total}", side=name, points=gain, total=number(total))
        for name, gain, total in zip(names, gains, running, strict=True)
    )
    alone = "" if round.alone is None else t("Alone: {name}", name=names[round.alone])
    label = ". ".join(filter(None, (f"{t('Round {number}', number=index + 1)}: {said}", alone)))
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
    if alone:
        inside = column(
            inside, one_line(ui, alone, 14, color=ui.colours.soft, center=True, max_scale=1.35), spacing=0
        )
    color = ui.colours.surface if scores else ui.colours.danger_surface
    box: dict[str, Any] = {"bgcolor": color, "border_radius": 10, "padding": ft.Padding(8, 3, 4, 3)}
    if tappable:
        return pressable(label, inside, ui.go(routes.SavedRound(index, round)), **box)
    return spoken(label, ft.Container(inside, **box))
