"""The steps with a keypad under them: one side's bare total, and the cards left in hand."""

from functools import partial

import flet as ft

from app.features.counting.views.board_step import camera_chip
from app.features.counting.views.keypads import hand_pad, number_pad
from app.features.counting.views.over_keys import hint_over_keys, over_keys
from app.features.counting.views.pad_layout import growth
from app.features.round import commands, keypad, refusals, sums
from app.features.round.draft import Draft
from app.features.round.views.biribaki import biribaki_if_asked
from app.widgets.basics import CENTER, OptionalControl, column, note, row, spoken, text
from app.widgets.buttons import pressable
from app.widgets.theme import CARD, CARD_BLACK, CARD_EDGE, GUTTER, TARGET
from app.widgets.ui import Ui
from app.words import game_words as words
from app.words.translator import number
from scoring import Reason, parse_cards


def _sum_display(ui: Ui, draft: Draft, label: str) -> ft.Control:
    typed = sums.shown(draft.side, draft.sum_field, draft.rules)
    value = number(keypad.value_of(typed))
    is_a_sum = not typed.lstrip("-").isdigit() and typed != ""
    working = keypad.end_of(typed, 20).replace("-", "−")
    left = column(
        note(ui, label, max_scale=growth(ui.look)),
        text(ui, working, bold=True, max_scale=1) if is_a_sum else None,
        spacing=0,
        expand=True,
    )
    box = ft.Container(
        row(left, text(ui, value, 32, bold=True, max_scale=1)),
        bgcolor=ui.colours.surface,
        border=ft.Border.all(2, ui.colours.primary),
        border_radius=12,
        padding=ft.Padding(GUTTER, 4, GUTTER, 4),
    )
    return spoken(f"{label}: {working + ' = ' if is_a_sum else ''}{value}", box)


def total_step(ui: Ui, draft: Draft) -> ft.Control:
    t = ui.t
    name = draft.name(t, draft.step.side)
    if keypad.is_result(draft.side.total_sum):
        how = t("Type a new total, or change this one with + or −. For a negative score, press C first.")
    else:
        how = t("You can add as you go: 45+90+15. For a negative score, start with −.")

    def explained() -> list[OptionalControl]:
        return [
            text(
                ui,
                name,
                26 if len(name) <= 24 else 16,
                bold=True,
                color=ui.colours.of_team(draft.teams[draft.step.side]),
                max_scale=1.1,
            ),
            text(ui, t("Type the whole score for this round, with bonuses and closing."), max_scale=1.3),
            note(ui, how, max_scale=1.3),
        ]

    display = partial(_sum_display, ui, draft, t("Round total"))
    return over_keys(ui, draft, explained, display, number_pad(ui, ui.look, signed=True))


def hand_step(ui: Ui, draft: Draft) -> ft.Control:
    t, look, side = ui.t, ui.look, draft.side
    cards = parse_cards(side.hand)
    held = [
        pressable(
            t("Remove {card}", card=words.card_name(t, card)),
            text(ui, card.rank, 21, bold=True, color=CARD_BLACK, max_scale=1),
            ui.do(commands.DropHeldCard(index)),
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
    lines = draft.score.sides[draft.step.side].lines
    points = next((line.points for line in lines if line.reason is Reason.HAND), 0)
    if side.typed and side.stage == "hand":
        hint = f"{side.typed}_"
    elif misread := refusals.still_to_enter(t, draft):
        hint = misread
    elif cards:
        hint = t("In hand: {points}. Tap a card to take it out.", points=number(points))
    else:
        hint = t.plural(
            "Tap every card that is still in hand.",
            "Tap every card that this side's players still hold.",
            draft.players(draft.step.side),
        )
    if look.is_short or len(held) > 21:
        shown = row(*reversed(held), spacing=3, scroll=ft.ScrollMode.HIDDEN)
    else:
        shown = row(*held, spacing=3, run_spacing=3, wrap=True)

    def questions() -> list[OptionalControl]:
        camera = camera_chip(ui, draft)
        return [biribaki_if_asked(ui, draft), column(camera, center=True) if camera else None]

    def display() -> ft.Control:
        return column(shown if held else None, hint_over_keys(ui, hint), spacing=0)

    return over_keys(ui, draft, questions, display, hand_pad(ui, look))
