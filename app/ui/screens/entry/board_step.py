"""A side's melds, entered on the pad."""

from collections.abc import Callable
from functools import partial
from typing import Literal

import flet as ft

from app.state import pad
from app.state.entry_flow import Step
from app.storage.format.entry import SideEntry
from app.ui.components.basics import CENTER, column, note, row, text
from app.ui.components.buttons import pressable
from app.ui.components.cards import card_row, meld_words
from app.ui.components.meld_pad import meld_pad
from app.ui.context import Ui, remembered
from app.ui.screens.entry.meld_sheet import meld_sheet
from app.ui.theme import CARD_BLACK, CARD_LIT, FELT, FELT_BUTTON, ON_FELT, TARGET, Look
from app.words.game_words import badge, cards_text, line_name, side_name
from app.words.problem_words import illegal_text
from app.words.translator import signed
from scoring import Illegal, Meld, Rules, SideScore, Suit, parse_cards, read_meld


def board_step(ui: Ui, score: SideScore) -> ft.Control:
    flow, look = ui.flow, ui.look
    side, rules = flow.side, ui.session.current.game.rules
    hint, is_urgent = _hint(ui, side, rules)
    bright = pad.wild_keys(side, rules) if pad.waits_for_wild(side) or side.asks_suit else None
    chips = [
        _meld_chip(ui, look, flow.step, index, cards, flow.entry.trump, index == side.current)
        for index, cards in enumerate(side.melds)
    ]
    if not look.is_short:
        laid = row(*chips, spacing=5, run_spacing=5, wrap=True) if chips else _head_start(ui, score)
        melds = ft.Container(laid, padding=6)
        board = ft.Column([melds], scroll=ft.ScrollMode.AUTO, auto_scroll=True, expand=True)
        above = [board, hint_line(ui, look, hint, bool(flow.refusal), 42)]
    elif is_urgent or not chips:
        above = [ft.Container(hint_line(ui, look, hint, bool(flow.refusal), None), expand=True)]
    else:
        # One line of melds, the newest first so that it is always in sight.
        strip = row(*reversed(chips), spacing=5, scroll=ft.ScrollMode.HIDDEN)
        above = [
            ft.Container(strip, padding=ft.Padding(6, 0, 6, 0), alignment=ft.Alignment(-1, 0), expand=True)
        ]
    tools = ft.Container(wild_buttons(ui), bgcolor=FELT, padding=ft.Padding(2, 2, 2, 0), alignment=CENTER)
    keys = meld_pad(ui, look, flow.step, side.anchor, bright)
    return column(
        column(*above, spacing=0, expand=True), None if look.is_flat else tools, keys, spacing=0, expand=True
    )


def _head_start(ui: Ui, score: SideScore) -> ft.Control:
    """Says whose board this is, and why an empty one is not at zero."""
    side = ui.flow.step.side
    name = side_name(ui.t, ui.session.current.game.sides, side)
    lines = ", ".join(f"{line_name(ui.t, line)} {signed(line.points)}" for line in score.lines)
    return column(
        text(
            ui,
            name,
            28 if len(name) <= 24 else 18,
            bold=True,
            color=ui.colours.sides[side],
            center=True,
            most=1.1,
        ),
        note(ui, ui.t("Counted so far: {points}", points=lines), center=True, most=1.2) if lines else None,
        margin=ft.Margin(0, 12, 0, 0),
    )


def _hint(ui: Ui, side: SideEntry, rules: Rules) -> tuple[str, bool]:
    """One line on what to do now, and whether it matters more than seeing the melds."""
    t = ui.t
    if ui.flow.refusal:
        return ui.flow.refusal, True
    if side.typed:
        return f"{side.typed}_", True
    if side.asks_suit:
        return t("Is that 2 of the run's own suit? Then the biriba is clean."), True
    if pad.waits_for_wild(side):
        return t("Tap the card that the wild stands for."), True
    if side.anchor and rules.sets:
        return t("Now its other end, or the same rank for a set."), False
    if side.anchor:
        return t("Now its other end."), False
    if side.replacing:
        return t("Tap the meld's new first and last card."), True
    if pad.may_be_wrong_ace(side, rules):
        return t("That run starts at the low ace. For Q-K-A, undo and use the ace after the K."), True
    if not side.melds and ui.look.width >= 560 and not ui.look.is_flat and not ui.device.is_phone:
        return t("Click a run's first and last card, or type it, such as 3-9H, and press Enter."), False
    if not side.melds:
        return t("Tap a run's first and last card, or swipe along it."), False
    return t("Enter the next meld, or tap one to change it."), False


@remembered
def hint_line(ui: Ui, look: Look, hint: str, is_refusal: bool, height: int | None) -> ft.Control:
    words = text(ui, hint, 16, bold=is_refusal, center=True, most=1 if look.is_short else 1.1)
    return ft.Container(
        ft.Semantics(live_region=True, container=True, content=words),
        height=height,
        alignment=CENTER,
        padding=ft.Padding(8, 0, 8, 0),
        bgcolor=ui.colours.warning_surface if is_refusal else None,
    )


def wild_buttons(ui: Ui) -> ft.Control:
    side = ui.flow.side
    meld = pad.meld_at(side, side.current, ui.session.current.game.rules)
    asked = meld.suit if meld and side.asks_suit else None
    return _tools(ui, ui.look, ui.flow.step, side.wild, bool(meld and not meld.suit), asked)


@remembered
def _tools(
    ui: Ui, look: Look, step: Step, armed: pad.Wild | None, has_set: bool, asked: Suit | None
) -> ft.Control:
    t, rules = ui.t, ui.session.current.game.rules

    def tool(
        label: str, change: Callable[[SideEntry], SideEntry], *, lit: bool = False, face: str = ""
    ) -> ft.Control:
        size = 24 if face else 15 if look.width < 360 or look.is_flat else 17
        return pressable(
            label,
            text(
                ui,
                face or label,
                size,
                bold=True,
                color=CARD_BLACK if lit else ON_FELT,
                center=True,
                most=1,
                room=70 if has_set and not face and look.width < 600 and look.is_flat else None,
            ),
            ui.do(ui.flow.edit, step, change),
            selected=lit or None,
            expand=None if face else 1,
            ink=False,
            width=TARGET + 4 if face else None,
            height=TARGET,
            alignment=CENTER,
            bgcolor=CARD_LIT if lit else FELT_BUTTON,
            border=ft.Border.all(1.5, FELT),
            border_radius=8,
        )

    def answer(side: SideEntry, own: bool) -> SideEntry:
        return side if side.current is None else pad.set_own_two(side, side.current, rules, own=own)

    def resize(side: SideEntry, change: Literal[1, -1]) -> SideEntry:
        return side if side.current is None else pad.resize_set(side, side.current, change, rules)

    if asked:
        tools = [
            tool(t("Yes, 2{suit}", suit=asked.symbol), partial(answer, own=True), lit=True),
            tool(t("No, another suit"), partial(answer, own=False), lit=True),
        ]
    else:
        wilds: tuple[tuple[pad.Wild, str], ...] = (("JK", t("Joker")), ("2", t("Wild 2")))
        tools = [
            tool(name, partial(pad.arm_wild, wild=wild, rules=rules), lit=armed == wild)
            for wild, name in wilds
        ]
        if has_set:
            tools.append(tool(t("One card fewer"), partial(resize, change=-1), face="−"))
            tools.append(tool(t("One card more"), partial(resize, change=1), face="+"))
    return row(
        *tools, spacing=0, width=min(look.width * 0.46, 360) if look.is_flat else min(look.width - 4, 532)
    )


@remembered
def _meld_chip(
    ui: Ui, look: Look, step: Step, index: int, notation: str, trump: Suit | None, is_current: bool
) -> ft.Control:
    t, colours, rules = ui.t, ui.colours, ui.session.current.game.rules
    cards = parse_cards(notation)
    meld = read_meld(cards, rules)
    if isinstance(meld, Illegal):
        drawn, caption = card_row(ui, cards, room=look.column), illegal_text(t, meld)
        label = f"{cards_text(cards)}: {caption}"
    else:
        # A short screen has room for one size of card only.
        room = 20 * len(cards) if look.is_short else look.column
        drawn = _cards(ui, look, meld, room)
        biriba = meld.biriba(trump)
        caption = f"{rules.points(cards)}" + (
            f" + {rules.bonuses[biriba]} {badge(t, meld, trump)}" if biriba else ""
        )
        label = f"{meld_words(t, meld)}: {caption}"
    words = text(ui, caption, 14, bold=True, most=1 if look.is_short else 1.3)
    lay_out = (
        partial(row, tight=True, spacing=6) if look.height < 350 else partial(column, spacing=0, center=True)
    )
    return pressable(
        label,
        lay_out(drawn, words),
        ui.show(lambda: meld_sheet(ui, index, notation)),
        ink=False,
        bgcolor=colours.danger_surface if isinstance(meld, Illegal) else colours.surface,
        border=ft.Border.all(2, colours.primary if is_current else colours.surface),
        border_radius=8,
        padding=ft.Padding(3, 4 if look.height < 350 else 2, 3, 4 if look.height < 350 else 0),
    )


@remembered
def _cards(ui: Ui, look: Look, meld: Meld, room: float) -> ft.Control:
    return card_row(ui, meld.cards, meld.wild_at, room=room)
