"""What stays while the steps change: the title, the tabs, the running score and the next button."""

import flet as ft

from app.state.entry_flow import RECEIPT, ROUND, Step
from app.state.tallying import is_touched
from app.ui.components.basics import CENTER, Maybe, column, icon, one_line, row, spoken, text
from app.ui.components.buttons import button, icon_button, link, pressable
from app.ui.components.frame import banner, footer, header, messages, scrolling, sheet
from app.ui.context import Ui, remembered
from app.ui.screens.entry.board_step import board_step, wild_buttons
from app.ui.screens.entry.counting_steps import hand_step, sums_step, total_step
from app.ui.screens.entry.receipt_step import receipt_step, save_button
from app.ui.screens.entry.round_step import method_choices, round_step
from app.ui.theme import FELT, GOLD, ON_FELT, ON_FELT_SOFT, TARGET, Look
from app.words.game_words import side_names
from app.words.translator import number
from scoring import RoundScore


def entry_screen(ui: Ui) -> ft.Control:
    flow, look = ui.flow, ui.look
    score = flow.score
    names = side_names(ui.t, ui.session.current.game.sides)
    on_pad = flow.step.kind == "board" and flow.method(flow.step.side) == "cards"
    # The pad leaves no room for the tabs on a small screen; Back and Next still reach every step.
    has_tabs = not look.is_flat and (look.height >= 620 or not on_pad)
    # A new key rebuilds the body, and a tap on its way to the old one is lost: so only where all changes.
    body_key = f"{flow.step}{flow.method(flow.step.side) if flow.step.has_side else ''}"
    return column(
        _header(ui, look, flow.step, flow.round_number, names[flow.step.side], flow.method(flow.step.side)),
        _tabs(ui, names, score) if has_tabs else None,
        # Above the keys: below them, a message would move them between one tap and the next.
        messages(ui),
        ft.Container(_body(ui, names, score), expand=True, key=body_key),
        _footer(ui, names, score, on_pad=on_pad),
        spacing=0,
        expand=True,
    )


@remembered
def _header(ui: Ui, look: Look, step: Step, round: int, name: str, method: str) -> ft.Control:
    t = ui.t
    title = (
        t("Correcting round {number}", number=round)
        if ui.flow.correcting
        else t("Round {number}", number=round)
    )
    options = (
        icon_button("MORE_VERT", t("Options"), ui.show(lambda: _options(ui))) if ui.session.my_sides else None
    )
    if not step.has_side:
        return header(ui, title, options)
    doing = (
        t("Cards in hand")
        if step.kind == "hand"
        else t("Round total")
        if method == "total"
        else t("Cards on the table")
    )
    return header(ui, doing, options, subtitle=f"{title} · {name}")


def _options(ui: Ui) -> ft.Control:
    t, flow = ui.t, ui.flow
    names = side_names(t, ui.session.current.game.sides)
    discard = t("Drop this correction") if flow.correcting else t("Clear this round")
    return sheet(
        ui,
        t("Options"),
        method_choices(ui, with_details=True) if flow.step.has_side else None,
        *(
            link(
                ui,
                "SWAP_HORIZ",
                t("These cards belong to: {side}", side=names[side]),
                ui.do(ui.rounds.exchange, side),
            )
            for side in ui.session.my_sides
            if flow.step.has_side and side != flow.step.side and is_touched(flow.side)
        ),
        link(
            ui, "SCOREBOARD_OUTLINED", t("Scoreboard"), ui.do(ui.session.go, "board"), t("The entry is kept")
        ),
        link(ui, "MENU_BOOK", t("Rules"), ui.do(ui.session.go, "rules")),
        None
        if ui.session.is_guest
        else link(ui, "DELETE_OUTLINE", discard, ui.do(ui.rounds.discard), danger=True),
    )


def _tabs(ui: Ui, names: list[str], score: RoundScore) -> ft.Control:
    flow, t, look = ui.flow, ui.t, ui.look
    here = Step("board", flow.step.side) if flow.step.has_side else flow.step
    mine, waiting = ui.session.my_sides, flow.waiting_for
    trump = flow.entry.trump
    tabs = [
        _tab(ui, look, ROUND, t("Trump"), trump.symbol if trump else "–", here == ROUND, bool(mine), False)
    ]
    for side, name in enumerate(names):
        step, ready = Step("board", side), ui.session.is_shared and side not in waiting
        entered = flow.entry.sides[side]
        total = number(score.sides[side].total) if is_touched(entered) or entered.stage != "board" else "–"
        tabs.append(_tab(ui, look, step, name, total, here == step, side in mine, ready))
    tabs.append(_tab(ui, look, RECEIPT, t("Receipt"), "=", here == RECEIPT, True, False))
    return ft.Container(row(*tabs, spacing=0), bgcolor=FELT, key="tabs")


@remembered
def _tab(
    ui: Ui, look: Look, step: Step, name: str, value: str, here: bool, is_mine: bool, ready: bool
) -> ft.Control:
    color = ON_FELT if here else ON_FELT_SOFT
    figure = text(ui, value, 18, bold=True, color=color, most=1, no_wrap=True)
    return pressable(
        f"{name} {value}" + (f", {ui.t('ready')}" if ready else "") if step != RECEIPT else name,
        column(
            one_line(ui, name, 14, color=color, most=1),
            row(icon("CHECK", GOLD, 14), figure, spacing=0, tight=True) if ready else figure,
            spacing=0,
            center=True,
        ),
        ui.do(ui.flow.go, step) if is_mine else None,
        selected=here,
        expand=step.has_side or None,
        width=None if step.has_side else max(62, look.width / 7),
        height=TARGET + 4,
        alignment=CENTER,
        padding=ft.Padding(4, 0, 4, 0) if step.has_side else 0,
        border=ft.Border(bottom=ft.BorderSide(4, GOLD if here else FELT)),
    )


def _body(ui: Ui, names: list[str], score: RoundScore) -> ft.Control:
    flow, t = ui.flow, ui.t
    step = flow.step
    if step == ROUND:
        return round_step(ui)
    if step == RECEIPT:
        return receipt_step(ui, score)
    if flow.held_elsewhere(step.side):
        words = t("Another phone is entering this side: {side}.", side=names[step.side])
        return scrolling(
            ui, banner(ui, words, (t("Enter it here instead"), ui.do(flow.take_over)), tone="warning")
        )
    method = flow.method(step.side)
    if method == "total":
        return total_step(ui)
    if step.kind == "hand":
        return hand_step(ui)
    return board_step(ui, score.sides[step.side]) if method == "cards" else sums_step(ui)


def _footer(ui: Ui, names: list[str], score: RoundScore, *, on_pad: bool) -> Maybe:
    flow, look = ui.flow, ui.look
    step = flow.step
    if step == RECEIPT:
        return footer(ui, save_button(ui, score))
    if not step.has_side:
        return footer(ui, ft.Container(_next_button(ui, look, look.column), expand=True))
    total = number(score.sides[step.side].total)
    color = ui.colours.sides[step.side]
    running = spoken(
        ui.t("{side} this round: {points}", side=names[step.side], points=total),
        column(
            one_line(ui, names[step.side], 14, color=color, most=1),
            text(ui, total, 24 if look.is_short else 28, bold=True, color=color, most=1, no_wrap=True),
            spacing=0,
            center=True,
        ),
        expand=1,
        live_region=True,
    )
    wilds = wild_buttons(ui) if on_pad and look.is_flat and not flow.held_elsewhere(step.side) else None
    width = look.width / 5.5 if wilds else look.column * 0.42
    onward = ft.Container(_next_button(ui, look, width - 20), width=width)
    return footer(ui, _undo(ui, look, flow.can_undo), wilds, running, onward)


@remembered
def _next_button(ui: Ui, look: Look, room: float) -> ft.Control:
    return button(ui, ui.t("Next"), ui.do(ui.flow.next), "main", room=room)


@remembered
def _undo(ui: Ui, look: Look, enabled: bool) -> ft.Control:
    color = ui.colours.ink if enabled else ui.colours.soft
    return pressable(
        ui.t("Undo"),
        column(
            icon("UNDO", color, 22), text(ui, ui.t("Undo"), 14, color=color, most=1), spacing=0, center=True
        ),
        # Never disabled: a quick tap can arrive before the redraw that would enable it.
        ui.do(ui.flow.undo),
        width=76,
        height=TARGET + (2 if look.is_short else 12),
        alignment=CENTER,
        bgcolor=ui.colours.surface if enabled else None,
        border=ft.Border.all(1, ui.colours.line),
        border_radius=14,
    )
