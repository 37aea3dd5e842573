"""The keys for sums, and for the cards left in hand."""

import flet as ft

from app.features.round import commands, keypad
from app.features.round.sums import SumField
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, column, icon, row, text
from app.widgets.buttons import pressable
from app.widgets.theme import CARD, CARD_BLACK, FELT, FELT_BUTTON, ON_FELT, TARGET, Look
from app.widgets.ui import Handler, Ui, remembered
from app.words.game_words import card_name
from scoring import Card
from scoring.cards import JOKER_RANK, RANKS


def _key(
    label: str, face: ft.Control, on_tap: Handler, height: float, *, is_tool: bool = False, wide: int = 1
) -> ft.Control:
    return pressable(
        label,
        face,
        on_tap,
        expand=wide,
        ink=False,
        height=height,
        alignment=CENTER,
        bgcolor=FELT_BUTTON if is_tool else CARD,
        border=ft.Border.all(2, FELT),
        border_radius=10,
    )


def _on_felt(look: Look, lines: list[list[ft.Control]]) -> ft.Control:
    keys = column(*(row(*line, spacing=0) for line in lines), spacing=0, width=min(look.width - 4, 540))
    return ft.Container(keys, bgcolor=FELT, padding=2, alignment=CENTER)


@remembered
def number_pad(ui: Ui, look: Look, field: SumField) -> ft.Control:
    t = ui.t
    height = TARGET + 2 if look.is_short else 54 if field == "board_sum" else 64
    names = {"+": t("Plus"), "-": t("Minus"), keypad.ERASE: t("Erase"), keypad.CLEAR: t("Clear")}

    def key(name: str, wide: int = 1) -> ft.Control:
        color = ON_FELT if name in names else CARD_BLACK
        shown = {"-": "−", keypad.CLEAR: "C"}.get(name, name)
        face = (
            icon("BACKSPACE_OUTLINED", color)
            if name == keypad.ERASE
            else text(ui, shown, 27, bold=True, color=color, max_scale=1.2)
        )
        on_tap = ui.do(commands.PressKeypad(name), Zone.KEYS)
        return _key(names.get(name, name), face, on_tap, height, is_tool=name in names, wide=wide)

    last = [key("0", 3), key("-")] if field == "total_sum" else [key("0", 3), ft.Container(expand=1)]
    lines = [("1", "2", "3", keypad.ERASE), ("4", "5", "6", keypad.CLEAR), ("7", "8", "9", "+")]
    return _on_felt(look, [*([key(name) for name in line] for line in lines), last])


@remembered
def hand_pad(ui: Ui, look: Look) -> ft.Control:
    def key(rank: str) -> ft.Control:
        card = Card(rank)
        face = text(ui, rank, 24, bold=True, color=CARD_BLACK, max_scale=1.15)
        on_tap = ui.do(commands.HoldCard(card), Zone.KEYS)
        return _key(card_name(ui.t, card), face, on_tap, 50 if look.is_short else 72)

    keys = [key(rank) for rank in (*RANKS, JOKER_RANK)]
    return _on_felt(look, [keys[:7], keys[7:]])
