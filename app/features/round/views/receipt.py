"""A round's score, line by line: it should settle an argument."""

import flet as ft

from app.widgets.basics import (
    OptionalControl,
    column,
    fact,
    named_figure,
    note,
    panel,
    row,
    rule,
    spoken,
    text,
)
from app.widgets.cards import card_row, meld_words
from app.widgets.frame import banner
from app.widgets.theme import GUTTER
from app.widgets.ui import Handler, Ui
from app.words import game_words as words
from app.words.problem_words import problem_text
from app.words.translator import number, signed
from scoring import Biriba, Line, Meld, Reason, Round, RoundScore, Rules, Suit


def receipt(
    ui: Ui,
    rules: Rules,
    names: list[str],
    round: Round,
    score: RoundScore,
    to_side: dict[int, Handler] | None = None,
) -> list[ft.Control]:
    t = ui.t
    problems = []
    for side, name in enumerate(names):
        if found := [one for one in score.problems if one.side == side]:
            said = " ".join(problem_text(t, one, rules) for one in found)
            tone = "error" if any(one.severity == "error" for one in found) else "warning"
            actions = [(t("Open"), to_side[side])] if to_side and side in to_side else []
            problems.append(banner(ui, f"{name}: {said}", *actions, tone=tone))
    sides = [
        panel(
            ui,
            side_total(ui, names[index], side.total, ui.colours.of_team(score.teams[index])),
            rule(ui),
            *(receipt_line(ui, line, rules, round.trump) for line in side.lines),
            None if side.lines else note(ui, t("Nothing entered")),
            *(_halving(ui, side.total, score.shares[index]) if len(score.teams[index]) > 1 else ()),
            spacing=5,
        )
        for index, side in enumerate(score.sides)
    ]
    return [*problems, *sides]


def _halving(ui: Ui, total: int, half: int) -> list[ft.Control]:
    detail = f"{number(total)} ÷ 2" + ("" if 2 * half == total else f", {ui.t('rounded up')}")
    return [rule(ui), fact(ui, ui.t("Half each"), signed(half), detail=detail, bold=True)]


def round_facts(ui: Ui, rules: Rules, names: list[str], round: Round) -> OptionalControl:
    t, trump = ui.t, rules.counted_trump(round.trump)
    facts = [t("Trump: {suit}", suit=words.trump_name(t, trump))] if trump else []
    facts += [t("Alone: {name}", name=names[0])] if round.alone is not None else []
    facts += [t("Closed by: {side}", side=names[round.closed_by])] if round.closed_by is not None else []
    return note(ui, " · ".join(facts), max_scale=1.3) if facts else None


def side_total(ui: Ui, name: str, total: int, color: str) -> ft.Control:
    figure = text(ui, number(total), 28, bold=True, color=color, max_scale=1.3)
    return spoken(
        f"{name}: {number(total)}",
        named_figure(
            ui,
            name,
            20,
            figure,
            figure_width=ui.look.text_width(number(total), 28, 1.3),
            bold=True,
            color=color,
        ),
    )


def receipt_line(ui: Ui, line: Line, rules: Rules, trump: Suit | None) -> ft.Control:
    t, about = ui.t, line.about
    max_width = ui.look.column - 2 * GUTTER - 44 * ui.look.scale
    if isinstance(about, Meld):
        badge = words.badge(t, about, rules, trump)
        label = ", ".join(filter(None, (meld_words(t, about), badge)))
        cards = card_row(ui, about.cards, about.wild_at, max_width=max_width)
        drawn = column(row(cards, note(ui, badge) if badge else None, spacing=6, wrap=True, run_spacing=0))
    elif line.reason is Reason.HAND and isinstance(about, tuple) and not isinstance(about, Biriba):
        label = words.line_name(t, line)
        drawn = column(text(ui, t("Cards in hand")), card_row(ui, about, max_width=max_width), spacing=2)
    else:
        detail = words.biriba_rule(t, about) if isinstance(about, Biriba) else ""
        return fact(ui, words.line_name(t, line), signed(line.points), detail=detail)
    points = signed(line.points)
    return spoken(
        f"{label}: {points}",
        row(ft.Container(drawn, expand=True), text(ui, points, bold=True), spacing=2),
    )
