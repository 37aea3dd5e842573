"""The keys of a pad, and the felt that they lie on."""

from collections.abc import Callable

import flet as ft

from app.session.commands import Command
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, column, row, text
from app.widgets.buttons import pressable
from app.widgets.theme import CARD, FELT, FELT_BUTTON, Look, suit_colour
from app.widgets.ui import Handler, Ui
from app.words.game_words import card_name
from scoring import Card, Suit
from scoring.cards import JOKER, RANKS


def is_roomy(look: Look) -> bool:
    """A laptop or a tablet: 14 keys fit in a row, and two sides beside each other."""
    return look.width >= 720 and look.height >= 600


def key(
    label: str,
    face: ft.Control,
    on_tap: Handler,
    height: float,
    *,
    is_tool: bool = False,
    wide: int = 1,
    color: str | None = None,
    selected: bool | None = None,
) -> ft.Control:
    return pressable(
        label,
        face,
        on_tap,
        selected=selected,
        expand=wide,
        ink=False,
        height=height,
        alignment=CENTER,
        bgcolor=color or (FELT_BUTTON if is_tool else CARD),
        border=ft.Border.all(2, FELT),
        border_radius=10,
    )


def keys_on_felt(look: Look, lines: list[list[ft.Control]]) -> ft.Control:
    width = min(look.width - 4, 980 if is_roomy(look) else 540)
    keys = column(*(row(*line, spacing=0) for line in lines), spacing=0, width=width)
    return ft.Container(keys, bgcolor=FELT, padding=2, alignment=CENTER)


def card_keys(
    ui: Ui, command: Callable[[str], Command], height: float, suit: Suit | None = None
) -> list[list[ft.Control]]:
    """The lines of keys for every rank and the joker."""

    def card_key(card: Card) -> ft.Control:
        face, size = (card.rank + card.suit.symbol, 20) if card.suit else (card.rank, 24)
        drawn = text(ui, face, size, bold=True, color=suit_colour(card.suit), max_scale=1.1, no_wrap=True)
        return key(card_name(ui.t, card), drawn, ui.do(command(card.rank), Zone.KEYS), height)

    keys = [card_key(card) for card in (*(Card(rank, suit) for rank in RANKS), JOKER)]
    return [keys] if is_roomy(ui.look) else [keys[:7], keys[7:]]
