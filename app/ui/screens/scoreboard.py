"""The scoreboard, and the same screen once the game is won."""

from typing import Any

import flet as ft

from app.state import tallying
from app.state.setup_form import can_swap
from app.ui.components.basics import (
    Maybe,
    bar,
    column,
    heading,
    icon,
    note,
    numeral,
    one_line,
    panel,
    row,
    spoken,
    text,
)
from app.ui.components.buttons import button, chip, icon_button, link, pressable, show_more, tall
from app.ui.components.frame import banner, header, page, scrolling, sheet
from app.ui.components.race import race_chart
from app.ui.components.reminders import update_offer
from app.ui.context import Ui, remembered
from app.ui.screens.entry.round_step import trump_choices
from app.ui.screens.exports import save_game_csv
from app.ui.theme import CARD_BLACK, GOLD, GUTTER, TARGET, Look
from app.words import game_words as words
from app.words.translator import number, signed
from scoring import Game, Round, Suit

_ROUNDS_AT_FIRST = 15


def scoreboard_screen(ui: Ui) -> ft.Control:
    t, session = ui.t, ui.session
    game, score = session.current.game, session.current.score
    body: list[Maybe] = [update_offer(ui), *_alerts(ui)]
    if score.winner is None:
        body += [_totals(ui), _next_round(ui), _shared_progress(ui), *_rounds(ui)]
    else:
        chart = _chart(ui, ui.look, game)
        body += [_winner(ui, score.winner), _totals(ui), _after_game(ui), chart, *_rounds(ui)]
    table_view = icon_button("FULLSCREEN", t("Table view"), ui.do(session.go, "table_view"))
    menu = icon_button("MENU", t("Menu"), ui.show(lambda: _menu(ui)))
    return page(ui, _header(ui, table_view, menu), body, *_main_buttons(ui))


@remembered
def side_panel(ui: Ui, look: Look, game: Game) -> ft.Control:
    """The standing, beside the entry in a wide window."""
    body = scrolling(ui, _totals(ui), *_rounds(ui, tappable=False))
    return column(
        header(ui, ui.t("Game to {target}", target=game.target), has_back=False), body, spacing=0, expand=True
    )


def _header(ui: Ui, *actions: ft.Control) -> ft.Control:
    document = ui.session.current.record.document
    rules = words.rules_name(ui.t, document.game.rules, document.rules_name)
    return header(ui, ui.t("Game to {target}", target=document.game.target), *actions, subtitle=rules)


def _alerts(ui: Ui) -> list[ft.Control]:
    t, game = ui.t, ui.session.current
    alerts = []
    if game.record.status.recovered:
        said = t("This game's file was damaged, so its last good copy was opened. Check the last round.")
        alerts.append(banner(ui, said, (t("OK"), ui.do(ui.games.acknowledge_recovery)), tone="warning"))
    correction = game.record.correction
    if correction and correction.corrects is not None and not ui.session.is_guest:
        said = t("The correction of round {number} is not saved yet.", number=correction.corrects + 1)
        alerts.append(
            banner(ui, said, (t("Open"), ui.do(ui.flow.correct, correction.corrects)), tone="warning")
        )
    if game.score.tied:
        alerts.append(banner(ui, t("Level at the target: one more round decides."), tone="warning"))
    return alerts


def _totals(ui: Ui) -> ft.Control:
    t, look = ui.t, ui.look
    game, score = ui.session.current.game, ui.session.current.score
    count = len(game.sides)
    side_by_side = look.column / count >= 140 * look.scale
    room = (look.column - 8 * (count - 1)) / count - 2 * GUTTER if side_by_side else look.column / 2.1
    longest = max(len(number(total)) for total in score.totals)
    cards = []
    for side, name in enumerate(words.side_names(t, game.sides)):
        color, total, needs = ui.colours.sides[side], number(score.totals[side]), score.needs(side)
        state = t("needs {points}", points=needs) if needs else t("reached the target")
        if score.winner is not None:
            state = t("won") if side == score.winner else ""
        title = text(ui, name, 19, bold=True, color=color, center=side_by_side, most=1.4)
        figure = numeral(ui, total, 44 if look.is_flat else 68, room * len(total) / max(longest, 3), color)
        progress, caption = (
            bar(ui, score.progress(side), color),
            text(ui, state, 16, center=side_by_side, most=1.5),
        )
        if side_by_side:
            top = ft.Container(title, expand=True, alignment=ft.Alignment(0, 0))
            inside = ft.Column(
                [top, column(figure, center=True), progress, caption],
                spacing=2,
                horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
            )
        else:
            inside = column(row(column(title, caption, spacing=0, expand=True), figure), progress, spacing=2)
        card = ft.Container(
            inside, bgcolor=ui.colours.surface, border_radius=14, padding=ft.Padding(GUTTER, 8, GUTTER, 10)
        )
        cards.append(spoken(f"{name}: {total}. {state}", card, expand=side_by_side or None))
    if side_by_side:
        return row(*cards, intrinsic_height=True, vertical_alignment=ft.CrossAxisAlignment.STRETCH)
    return column(*cards, spacing=6)


def _next_round(ui: Ui) -> ft.Control:
    t, game, entry = ui.t, ui.session.current.game, ui.session.current.record.entry
    dealer = words.seat_name(t, game.sides, game.dealer(len(game.rounds)))
    known = entry.trump or entry.no_trump
    label = words.trump_name(t, entry.trump) if known else t("Set trump")
    red = ui.colours.danger if entry.trump in (Suit.HEARTS, Suit.DIAMONDS) else None

    def ask() -> None:
        ui.flow.correcting = False
        ui.sheet = lambda: sheet(ui, t("Trump this round"), trump_choices(ui))

    said = t("Trump: {suit}", suit=label) if entry.trump else label
    trump = (
        chip(ui, label, ui.do(ask), spoken=said, color=red)
        if ui.session.my_sides
        else text(ui, label if known else "")
    )
    facts = column(
        text(ui, t("Round {number}", number=len(game.rounds) + 1), bold=True),
        text(ui, t("Deals: {name}", name=dealer)),
        spacing=0,
    )
    if ui.look.scale > 1.2:
        return panel(ui, facts, row(trump))
    facts.expand = True
    return panel(ui, row(facts, trump))


def _shared_progress(ui: Ui) -> Maybe:
    """At a shared table, how far each side has got."""
    t, session, table = ui.t, ui.session, ui.session.host.table
    if not (table and session.is_shared):
        return None
    game, entry = session.current.game, session.current.record.entry
    score = tallying.score_entry(entry, game)
    lines = []
    for at, name in enumerate(words.side_names(t, game.sides) if tallying.is_started(entry) else ()):
        state = t("ready") if entry.sides[at].stage == "ready" else t("counting")
        line = f"{name}, {state}: {number(score.sides[at].total)}"
        lines.append(text(ui, line, bold=True, color=ui.colours.sides[at]))
    phones = t.plural("{count} phone at the table", "{count} phones at the table", table.guests)
    return panel(ui, note(ui, phones), *lines, spacing=2)


def _winner(ui: Ui, winner: int) -> ft.Control:
    said = text(
        ui,
        words.result(ui.t, ui.session.current.game, winner),
        24,
        bold=True,
        color=CARD_BLACK,
        most=1.3,
        expand=True,
    )
    return panel(ui, row(icon("EMOJI_EVENTS", CARD_BLACK, 40), said, spacing=GUTTER), color=GOLD)


def _after_game(ui: Ui) -> Maybe:
    game = ui.session.current
    if not (can_swap(game.game.sides) and ui.session.my_sides):
        return None
    return button(ui, ui.t("Rematch with new partners"), ui.do(ui.games.rematch, game.id, swap=True))


@remembered
def _chart(ui: Ui, look: Look, game: Game) -> ft.Control:
    return panel(ui, race_chart(ui, game, ui.session.current.score))


def _rounds(ui: Ui, *, tappable: bool = True) -> list[Maybe]:
    t, game, score = ui.t, ui.session.current.game, ui.session.current.score
    if not game.rounds:
        return (
            [note(ui, t("Deal and play. When the round ends, score it here."), center=True)]
            if tappable
            else []
        )
    names = tuple(words.side_names(t, game.sides))
    shown, more = show_more(ui, "rounds", len(game.rounds), _ROUNDS_AT_FIRST)
    titles = [
        one_line(ui, name, 15, bold=True, color=ui.colours.sides[at], expand=1, center=True, most=1.2)
        for at, name in enumerate(names)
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
    most = 1 if look.column / len(names) < 140 else 1.35
    gains = [signed(points) for points in scores] if scores else [t("error")] * len(names)
    cells = [
        column(
            text(ui, number(total), 20, bold=True, most=most, no_wrap=True),
            note(ui, gain, most=most, no_wrap=True),
            spacing=0,
            center=True,
            expand=1,
        )
        for gain, total in zip(gains, running, strict=True)
    ]
    title = text(
        ui,
        f"{index + 1} {round.trump.symbol if round.trump else ''}",
        17,
        color=ui.colours.soft,
        width=52,
        most=1.1,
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
        return pressable(label, inside, ui.do(ui.games.view_round, index), **box)
    return spoken(label, ft.Container(inside, **box))


def _main_buttons(ui: Ui) -> list[Maybe]:
    t, session, game = ui.t, ui.session, ui.session.current
    if game.score.winner is not None:
        rematch = button(ui, t("Rematch"), ui.do(ui.games.rematch_after_win, game.id), "main", expand=1)
        return [
            button(ui, t("Share"), ui.do(session.go, "share_result"), expand=1),
            rematch if session.my_sides else None,
        ]
    if not session.my_sides:
        return [button(ui, t("Watch the count"), ui.do(ui.flow.begin), expand=True)]
    begun = any(tallying.is_touched(game.record.entry.sides[side]) for side in session.my_sides)
    return [
        button(
            ui,
            t("Carry on scoring") if begun else t("Score the round"),
            ui.do(ui.flow.begin),
            "main",
            expand=True,
        )
    ]


def _menu(ui: Ui) -> ft.Control:
    t, session, go = ui.t, ui.session, ui.session.go
    game = session.current
    race = ui.show(lambda: sheet(ui, t("The race"), _chart(ui, ui.look, game.game)))
    items: list[Maybe] = [
        link(ui, "MENU_BOOK", t("Rules"), ui.do(go, "rules")),
        link(ui, "SHOW_CHART", t("The race"), race) if game.game.rounds else None,
    ]
    if session.is_guest:
        items += [link(ui, "GROUP_OUTLINED", t("Change side"), ui.do(go, "seat"))]
        return sheet(
            ui, t("Menu"), *items, link(ui, "TEXT_FIELDS", t("Language and text size"), ui.do(go, "settings"))
        )
    return sheet(
        ui,
        t("Menu"),
        link(ui, "QR_CODE", t("Play on everyone's phone"), ui.do(go, "share_table"))
        if session.host.table
        else None,
        *items,
        link(ui, "EDIT_OUTLINED", t("Names and target"), ui.do(ui.games.ask_for_changes)),
        link(ui, "TABLE_CHART_OUTLINED", t("Save as a spreadsheet"), ui.do(save_game_csv, ui)),
        link(ui, "SETTINGS_OUTLINED", t("Settings"), ui.do(go, "settings")),
        link(ui, "HOME_OUTLINED", t("Home"), ui.do(go, "home")),
        link(ui, "DELETE_OUTLINE", t("Delete this game"), ui.do(ui.games.delete_game), danger=True),
    )
