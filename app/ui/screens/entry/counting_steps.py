"""The steps with a keypad under them: sums, a bare total, and what is left in hand."""

from functools import partial
from typing import Literal

import flet as ft
from msgspec.structs import replace

from app.state import counting, keypad, pad, tallying
from app.state.entry_flow import Step
from app.ui.components.basics import CENTER, Maybe, column, heading, note, row, spoken, text
from app.ui.components.buttons import Choice, choices, pressable, tall
from app.ui.components.keypads import hand_pad, number_pad
from app.ui.context import Ui, remembered
from app.ui.screens.entry.board_step import hint_line
from app.ui.theme import CARD, CARD_BLACK, CARD_EDGE, GUTTER, TARGET, Look
from app.words import game_words as words
from app.words.translator import number, signed
from scoring import Biriba, Biribaki, Kind, parse_cards


def _over_keys(ui: Ui, scrolled: list[Maybe], display: ft.Control, keys: ft.Control) -> ft.Control:
    """The keys and what they have typed stay in sight; the rest scrolls, above them or beside them."""
    look = ui.look
    side = GUTTER if look.is_flat else look.margin
    rest = ft.Container(column(*scrolled, spacing=4), padding=ft.Padding(side, 4, side, 4))
    top = ft.Column([rest], scroll=ft.ScrollMode.ALWAYS, expand=True)
    refusal = hint_line(ui, look, ui.flow.refusal, True, 42) if ui.flow.refusal else None
    shown = ft.Container(column(refusal, display, spacing=0), padding=ft.Padding(side, 2, side, 4))
    if look.is_flat:
        fits_over_keys = look.height >= 380 or (
            ui.flow.step.kind == "hand" and ui.flow.method(ui.flow.step.side) == "cards"
        )
        left, right = ([top], [shown, keys]) if fits_over_keys else ([top, shown], [keys])
        beside = ft.Column(
            right, spacing=0, width=min(look.width * 0.56, 400), alignment=ft.MainAxisAlignment.END
        )
        return row(column(*left, spacing=0, expand=True), beside, spacing=0, expand=True)
    return column(top, shown, keys, spacing=0, expand=True)


def _beside_keys(look: Look) -> float:
    """How much narrower than usual the scrolling part is."""
    return look.column - (look.width - min(look.width * 0.56, 400) - 2 * GUTTER) if look.is_flat else 0


def _sum_display(ui: Ui, label: str, typed: str) -> ft.Control:
    value = number(keypad.value_of(typed))
    is_a_sum = not typed.lstrip("-").isdigit() and typed != ""
    # The end of a long sum is the part being typed.
    working = ("…" * (len(typed) > 20) + typed[-20:]).replace("-", "−")
    left = column(
        note(ui, label, most=1.2),
        text(ui, working, bold=True, most=1) if is_a_sum else None,
        spacing=0,
        expand=True,
    )
    box = ft.Container(
        row(left, text(ui, value, 32, bold=True, most=1)),
        bgcolor=ui.colours.surface,
        border=ft.Border.all(2, ui.colours.primary),
        border_radius=12,
        padding=ft.Padding(GUTTER, 4, GUTTER, 4),
    )
    return spoken(f"{label}: {working + ' = ' if is_a_sum else ''}{value}", box)


def total_step(ui: Ui) -> ft.Control:
    t = ui.t
    name = words.side_name(t, ui.session.current.game.sides, ui.flow.step.side)
    explained = [
        text(
            ui,
            name,
            26 if len(name) <= 24 else 16,
            bold=True,
            color=ui.colours.sides[ui.flow.step.side],
            most=1.1,
        ),
        text(ui, t("Type the whole score for this round, with bonuses and closing."), most=1.3),
        note(ui, t("You can add as you go: 45+90+15. For a negative score, start with −."), most=1.3),
    ]
    display = _sum_display(ui, t("Round total"), ui.flow.side.total_sum)
    return _over_keys(ui, [*explained], display, number_pad(ui, ui.look, ui.flow.step, "total_sum"))


def sums_step(ui: Ui) -> ft.Control:
    t, flow = ui.t, ui.flow
    counted = tallying.counted_biribas(ui.session.current.game.rules)
    kinds = [
        _counter_line(
            ui,
            ui.look,
            flow.step,
            kind,
            tuple((one, flow.side.biribas.count(one)) for one in counted if one.kind is kind),
        )
        for kind in dict.fromkeys(one.kind for one in counted)
    ]
    ask = (
        note(ui, t("Tap each biriba once, and type the points of all the cards on the table."), most=1.1)
        if kinds
        else None
    )
    display = _sum_display(ui, t("Points of the cards on the table"), flow.side.board_sum)
    return _over_keys(ui, [ask, *kinds], display, number_pad(ui, ui.look, flow.step, "board_sum"))


@remembered
def _counter_line(
    ui: Ui, look: Look, step: Step, kind: Kind, counts: tuple[tuple[Biriba, int], ...]
) -> ft.Control:
    counters = [_counter(ui, step, biriba, count) for biriba, count in counts]
    name = text(ui, words.kind_name(ui.t, kind), 16, most=1.4)
    if look.column - _beside_keys(look) < 340 * look.scale:
        return column(name, row(*counters, spacing=4), spacing=2)
    name.width = 92
    return row(name, *counters, spacing=4)


def _counter(ui: Ui, step: Step, biriba: Biriba, count: int) -> ft.Control:
    t, colours = ui.t, ui.colours
    name = words.biriba_name(t, biriba)
    color = colours.on_primary if count else colours.ink
    bonus = ui.session.current.game.rules.bonuses[biriba]

    def half(label: str, face: ft.Control, change: Literal[1, -1], width: int | None = None) -> ft.Control:
        on_tap = ui.do(ui.flow.edit, step, partial(counting.count_biriba, biriba=biriba, change=change))
        return pressable(label, tall(face, TARGET), on_tap, expand=change > 0 or None, width=width)

    face = column(
        text(
            ui,
            words.clean_word(t, biriba.clean),
            16,
            bold=True,
            color=color,
            most=1.15,
            room=68 if count else 110,
        ),
        text(ui, f"{count} × {number(bonus)}" if count else signed(bonus), 14, color=color, most=1.15),
        spacing=0,
        center=True,
    )
    fewer = half(
        t("One fewer: {biriba}", biriba=name),
        text(ui, "−", 26, bold=True, color=color, most=1),
        -1,
        width=TARGET,
    )
    return ft.Container(
        row(half(f"{name}: {count}", face, 1), fewer if count else None, spacing=0),
        expand=True,
        bgcolor=colours.primary if count else colours.surface,
        border=ft.Border.all(1, colours.line),
        border_radius=12,
    )


def hand_step(ui: Ui) -> ft.Control:
    t, flow, look = ui.t, ui.flow, ui.look
    side, step = flow.side, flow.step
    if flow.method(step.side) == "sums":
        display = _sum_display(ui, t("Points of the cards in hand"), side.hand_sum)
        return _over_keys(ui, [_biribaki(ui)], display, number_pad(ui, look, step, "hand_sum"))
    cards = parse_cards(side.hand)
    held = [
        pressable(
            t("Remove {card}", card=words.card_name(t, card)),
            text(ui, card.rank, 21, bold=True, color=CARD_BLACK, most=1),
            ui.do(flow.edit, step, partial(pad.drop, index=index)),
            ink=False,
            width=TARGET,
            height=TARGET + (0 if look.is_short else 12),
            alignment=CENTER,
            bgcolor=CARD,
            border=ft.Border.all(1, CARD_EDGE),
            border_radius=7,
        )
        for index, card in enumerate(cards)
    ]
    points = ui.session.current.game.rules.points(cards)
    if side.typed:
        hint = f"{side.typed}_"
    elif cards:
        hint = t("In hand: {points}. Tap a card to take it out.", points=number(-points))
    else:
        hint = t("Tap every card that this side's players still hold.")
    if look.is_short or len(held) > 21:
        shown = row(*reversed(held), spacing=3, scroll=ft.ScrollMode.HIDDEN)
    else:
        shown = row(*held, spacing=3, run_spacing=3, wrap=True)
    display = column(shown if held else None, hint_line(ui, look, hint, False, 40), spacing=0)
    return _over_keys(ui, [_biribaki(ui)], display, hand_pad(ui, look, step))


def _biribaki(ui: Ui) -> Maybe:
    flow = ui.flow
    if not tallying.asks_biribaki(ui.session.current.game.rules):
        return None
    is_open = tallying.Question("biribaki", flow.step.side) in flow.questions
    chosen = tallying.biribaki_of(flow.side, closed=flow.entry.closer == flow.step.side)
    return _biribaki_choices(ui, ui.look, flow.step, None if is_open else chosen)


@remembered
def _biribaki_choices(ui: Ui, look: Look, step: Step, chosen: Biribaki | None) -> ft.Control:
    t, values = ui.t, ui.session.current.game.rules.biribaki
    labels = {
        Biribaki.PLAYED: (t("Taken and played"), ""),
        Biribaki.UNPLAYED: (t("Taken, not played"), t("its cards count as held")),
        Biribaki.NOT_TAKEN: (t("Not taken"), ""),
    }
    options = [
        Choice(
            label + (f"  {signed(values[state])}" if values[state] else ""),
            state == chosen,
            ui.do(ui.flow.edit, step, partial(replace, biribaki=state)),
            detail,
            spoken=label,
        )
        for state, (label, detail) in labels.items()
    ]
    return column(heading(ui, t("The biribaki")), choices(ui, options, 1, _beside_keys(look)), spacing=4)
