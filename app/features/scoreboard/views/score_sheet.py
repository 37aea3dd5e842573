"""The open game's sheet: its rounds, and what lies between them."""

from typing import Any, NamedTuple

import flet as ft

from app.features.adjustments.forms import penalty_form, starting_scores_form
from app.features.adjustments.routes import Substituted
from app.features.game.open_game import OpenGame
from app.features.game.routes import DeletedRounds, SavedRound
from app.session.routes import Route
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
from scoring import Suit
from scoring.edits import starting_scores
from scoring.line_ups import named_sides
from scoring.sheet_lines import SheetLine, sheet_lines

_LINES_AT_FIRST = 15


class _Line(NamedTuple):
    said: str
    opens: Route
    # For each side, its total and what was added to it.
    cells: tuple[tuple[str, str], ...] = ()
    number: str = ""
    trump: Suit | None = None
    caption: str = ""
    has_error: bool = False


def score_sheet_rows(ui: Ui, *, tappable: bool = True) -> list[OptionalControl]:
    t, game = ui.t, ui.of(OpenGame).game
    lines = [line for line in sheet_lines(game) if not (game.is_bare_result and line.kind == "start")]
    if not lines:
        is_waiting = tappable and not ui.of(OpenGame).score.finished
        return (
            [note(ui, t("Deal and play. When the round ends, score it here."), center=True)]
            if is_waiting
            else []
        )
    names = words.side_names(t, game)
    shown, more = show_more(ui, "rounds", len(lines), _LINES_AT_FIRST)
    titles = [
        one_line(ui, name, 15, bold=True, color=ui.colours.sides[at], expand=1, center=True, max_scale=1.2)
        for at, name in enumerate(told_apart(ui.look, names, 18, (ui.look.column - 90) / len(names)))
    ]
    top = row(
        ft.Container(width=_number_width(len(names))),
        *titles,
        ft.Container(width=16),
        spacing=2,
        margin=ft.Margin(8, 0, 4, 0),
    )
    drawn = (
        _drawn(ui, ui.look, line, tappable and ui.of(OpenGame).role >= line.opens.role)
        for line in (_line(ui, one) for one in reversed(lines[-shown:]))
    )
    table = column(ft.Semantics(exclude_semantics=True, content=top), *drawn, spacing=3)
    return [heading(ui, t("Rounds")), table, more if tappable else None]


def _number_width(sides: int) -> float:
    return 52 if sides <= 3 else 32


def deleted_rounds_link(ui: Ui) -> OptionalControl:
    count = len(ui.of(OpenGame).record.deleted_rounds)
    if not count or ui.session.is_guest:
        return None
    label = ui.t("Deleted rounds ({count})", count=count)
    return link(ui, "RESTORE_FROM_TRASH_OUTLINED", label, ui.go(DeletedRounds()))


def _line(ui: Ui, line: SheetLine) -> _Line:
    game = ui.of(OpenGame).game
    match line.kind:
        case "round":
            return _round(ui, line.at)
        case "adjustment":
            return _adjustment(ui, line.at)
        case "substitution":
            said = words.substitution_text(ui.t, game, line.at)
            return _Line(said, Substituted(game.substitutions[line.at]), caption=said)
    title, scores = ui.t("Starting scores"), [number(points) for points in starting_scores(game)]
    each = zip(words.side_names(ui.t, game.sides_in(-1)), scores, strict=True)
    said = f"{title}: {', '.join(f'{name} {points}' for name, points in each)}"
    return _Line(said, starting_scores_form(game), tuple((points, "") for points in scores), caption=title)


def _round(ui: Ui, index: int) -> _Line:
    t, game, score = ui.t, ui.of(OpenGame).game, ui.of(OpenGame).score
    round, scores, totals = (
        game.rounds[index],
        score.rounds[index].scores,
        list(map(number, score.running[index])),
    )
    names, teams = (
        words.side_names(t, named_sides(game, index)),
        words.team_names(t, game, round.alone, index),
    )
    gains = [signed(points) for points in scores] if scores else [t("error")] * len(names)
    said = ", ".join(
        t("{side} {points}, total {total}", side=name, points=gain, total=total)
        for name, gain, total in zip(names, gains, totals, strict=True)
    )
    alone = "" if round.alone is None else t("Alone: {name}", name=names[round.alone])
    closed = "" if round.closed_by is None else t("Closed by: {side}", side=teams[round.closed_by])
    label = ". ".join(filter(None, (f"{t('Round {number}', number=index + 1)}: {said}", alone, closed)))
    if round.closed_by is not None and len(names) == 2 and ui.look.column >= 330 * ui.look.scale:
        gains[round.closed_by], closed = f"{gains[round.closed_by]} · {t('closed')}", ""
    return _Line(
        label,
        SavedRound(index, round),
        tuple(zip(totals, gains, strict=True)),
        str(index + 1),
        game.rules.counted_trump(round.trump),
        " · ".join(filter(None, (alone, closed))),
        has_error=not scores,
    )


def _adjustment(ui: Ui, index: int) -> _Line:
    t, game, totals = ui.t, ui.of(OpenGame).game, ui.of(OpenGame).score.adjusted[index]
    one = game.adjustments[index]
    title, name = (
        words.adjustment_name(t, one, game),
        words.side_name(t, named_sides(game, one.after), one.side),
    )
    said = t(
        "{side} {points}, total {total}", side=name, points=signed(one.points), total=number(totals[one.side])
    )
    cells = (
        (number(total), signed(one.points) if side == one.side else " ") for side, total in enumerate(totals)
    )
    return _Line(f"{title}: {said}", penalty_form(one), tuple(cells), caption=title)


@remembered
def _drawn(ui: Ui, look: Look, line: _Line, tappable: bool) -> ft.Control:
    sides = len(line.cells)
    max_scale = 1 if look.column < 140 * sides else 1.35
    cells = [
        column(
            text(ui, total, 20 if sides <= 3 else 16, bold=True, max_scale=max_scale, no_wrap=True),
            note(ui, gain, max_scale=max_scale, no_wrap=True) if gain else None,
            spacing=0,
            center=True,
            expand=1,
        )
        for total, gain in line.cells
    ]
    suit = line.trump
    title = row(
        text(ui, line.number, 17, color=ui.colours.soft, max_scale=1.1),
        text(ui, suit.symbol, 17, color=suit_colour(suit, ui.colours), max_scale=1.1) if suit else None,
        spacing=4 if sides <= 3 else 0,
        width=_number_width(sides),
    )
    chevron = icon("CHEVRON_RIGHT", ui.colours.soft if tappable else "#00000000", 16)
    caption = text(
        ui,
        line.caption,
        15,
        color=ui.colours.soft,
        center=True,
        max_scale=1.35,
        max_lines=2,
        overflow=ft.TextOverflow.ELLIPSIS,
        expand=not cells or None,
    )
    inside = tall(row(*([title, *cells] if cells else [caption]), chevron, spacing=2, expand=True), TARGET)
    if cells and line.caption:
        inside = column(*((inside, caption) if line.number else (caption, inside)), spacing=0)
    color = ui.colours.danger_surface if line.has_error else ui.colours.surface if line.number else None
    box: dict[str, Any] = {"bgcolor": color, "border_radius": 10, "padding": ft.Padding(8, 3, 4, 3)}
    if not line.number:
        box["border"] = ft.Border.all(1, ui.colours.line)
    if tappable:
        return pressable(line.said, inside, ui.go(line.opens), **box)
    return spoken(line.said, ft.Container(inside, **box))
