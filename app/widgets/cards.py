"""Cards and melds, drawn small."""

from collections.abc import Sequence

import flet as ft

from app.widgets.basics import CENTER, row, text
from app.widgets.theme import CARD, CARD_EDGE, CARD_LIT, suit_colour
from app.widgets.ui import Ui
from app.words.game_words import card_name, cards_text
from app.words.translator import Translator
from scoring import Card, Meld
from scoring.cards import JOKER, rank_at

_WIDTH = 23


def small_card(ui: Ui, card: Card, *, wild: bool = False, width: float = _WIDTH) -> ft.Control:
    face = f"{card.rank}\n{card.suit.symbol}" if card.suit else card.rank
    words = text(
        ui,
        face,
        width * (0.64 if card == JOKER else 0.74),
        bold=True,
        color=suit_colour(card.suit),
        center=True,
        max_scale=1,
        no_wrap=True,
        style=ft.TextStyle(height=0.95, letter_spacing=-0.5),
    )
    return ft.Container(
        words,
        width=width,
        height=width * 1.7,
        alignment=CENTER,
        bgcolor=CARD_LIT if wild else CARD,
        border=ft.Border.all(0.7, CARD_EDGE),
        border_radius=4,
    )


def card_row(ui: Ui, cards: Sequence[Card], wild_at: int | None = None, *, max_width: float) -> ft.Control:
    """As large as the text size asks for and the room allows."""
    width = max(16, min(_WIDTH * min(ui.look.scale, 1.3), max_width / max(len(cards), 1) - 1))
    drawn = [small_card(ui, card, wild=at == wild_at, width=width) for at, card in enumerate(cards)]
    fits = len(cards) * (width + 1) <= max_width + 1
    return (
        row(*drawn, spacing=1, tight=True)
        if fits
        else row(*drawn, spacing=1, wrap=True, run_spacing=2, width=max_width)
    )


def meld_words(t: Translator, meld: Meld) -> str:
    """A meld as it is spoken."""
    if meld.suit:
        ends = (card_name(t, Card(rank_at(place), meld.suit)) for place in (meld.low, meld.high))
        words = t("{first} to {last}", first=next(ends), last=next(ends))
    else:
        words = f"{len(meld.cards)} × {card_name(t, Card(meld.cards[0].rank))}"
    if meld.wild:
        wild = card_name(t, meld.wild) if meld.wild == JOKER else cards_text((meld.wild,))
        words = t("{meld}, with wild {wild}", meld=words, wild=wild)
    return words
