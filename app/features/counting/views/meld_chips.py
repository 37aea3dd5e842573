"""The melds over the pad: whole while they all fit, and then only by their ends."""

from functools import lru_cache, partial
from typing import Literal

import flet as ft

from app.features.counting.views.pad_layout import growth
from app.features.round import tallying
from app.features.round.draft import Draft
from app.features.round.routes import ChangeMeld
from app.widgets.basics import column, row, text
from app.widgets.buttons import pressable
from app.widgets.cards import card_row, meld_words, small_card
from app.widgets.theme import TARGET, Look
from app.widgets.ui import Ui, remembered
from app.words.game_words import badge, cards_text
from app.words.problem_words import illegal_text
from app.words.translator import Translator, number
from scoring import Illegal, Meld, Rules, Suit, parse_cards, read_meld

Size = Literal["full", "small", "ends"]
_SMALL_CARD, _FULL_CARD = 20, 23
# A chip's border and padding, and the gap to the next one.
_AROUND = 15


def meld_chips(ui: Ui, draft: Draft, size: Size, *, is_low: bool = False) -> list[ft.Control]:
    side = draft.side
    return [
        _chip(ui, ui.look, index, cards, draft.rules, draft.entry.trump, index == side.current, size, is_low)
        for index, cards in enumerate(side.melds)
    ]


def must_abridge(ui: Ui, draft: Draft, height: float) -> bool:
    """Whole melds would not all be in sight in that height. With none, they lie in one row."""
    look = ui.look
    card = _FULL_CARD * min(look.scale, 1.3) if height else _SMALL_CARD
    widths = []
    for notation in draft.side.melds:
        cards, caption = _measured(ui.t, notation, draft.rules, draft.entry.trump)
        widths.append(_AROUND + max(cards * (card + 1), 0.9 * look.text_width(caption, 14, growth(look))))
    rows, used = 1, 0.0
    for width in (*widths, TARGET + 7 if draft.may_photograph else 0):
        rows, used = (rows + 1, width) if used and used + width > look.width - 7 else (rows, used + width)
    return rows > max(1, (height - 7) // (1.7 * card + 17 * growth(look) + 11))


@lru_cache(maxsize=128)
def _measured(t: Translator, notation: str, rules: Rules, trump: Suit | None) -> tuple[int, str]:
    """Its number of cards, and its caption."""
    cards = parse_cards(notation)
    meld = read_meld(cards, rules)
    if isinstance(meld, Illegal):
        return len(cards), illegal_text(t, meld)
    return len(cards), f"{_points(meld, rules, trump)} {badge(t, meld, rules, trump)}".strip()


def _points(meld: Meld, rules: Rules, trump: Suit | None) -> str:
    return " + ".join(map(number, tallying.meld_points(meld, rules, trump)))


@remembered
def _chip(
    ui: Ui,
    look: Look,
    index: int,
    notation: str,
    rules: Rules,
    trump: Suit | None,
    is_current: bool,
    size: Size,
    is_low: bool,
) -> ft.Control:
    t, colours, cards = ui.t, ui.colours, parse_cards(notation)
    meld, caption = read_meld(cards, rules), _measured(t, notation, rules, trump)[1]
    label = f"{cards_text(cards) if isinstance(meld, Illegal) else meld_words(t, meld)}: {caption}"
    if isinstance(meld, Illegal):
        drawn = card_row(ui, cards, max_width=look.column)
    elif size == "ends":
        drawn, caption = _ends(ui, look, meld), _points(meld, rules, trump)
    else:
        width = look.column - (look.text_width(caption, 14, growth(look)) if is_low else 0)
        small = min(_SMALL_CARD * len(cards), max(width, 17 * len(cards)))
        drawn = _cards(ui, look, meld, small if size == "small" else width)
    words = text(ui, caption, 14, bold=True, max_scale=growth(look) if size == "full" or is_low else 1)
    lay_out = partial(row, tight=True, spacing=6) if is_low else partial(column, spacing=0, center=True)
    return pressable(
        label,
        lay_out(drawn, words),
        ui.go(ChangeMeld(index, notation)),
        ink=False,
        height=TARGET if is_low else None,
        bgcolor=colours.danger_surface if isinstance(meld, Illegal) else colours.surface,
        border=ft.Border.all(2, colours.primary if is_current else colours.surface),
        border_radius=8,
        padding=ft.Padding(3, 2, 3, 2 if is_low else 0),
    )


@remembered
def _cards(ui: Ui, look: Look, meld: Meld, max_width: float) -> ft.Control:
    return card_row(ui, meld.cards, meld.wild_at, max_width=max_width)


@remembered
def _ends(ui: Ui, look: Look, meld: Meld) -> ft.Control:
    """A run's first card, its wild and its last card. A set's first card, how many, and its wild."""
    count = len(meld.cards)
    shown = sorted({0, count - 1 if meld.suit else 0, meld.wild_at or 0})
    parts: list[ft.Control] = []
    for at, following in zip(shown, (*shown[1:], count), strict=True):
        parts.append(small_card(ui, meld.cards[at], wild=at == meld.wild_at, width=_SMALL_CARD))
        if following > at + 1:
            parts.append(text(ui, "–" if meld.suit else f"×{following - at}", 15, bold=True, max_scale=1))
    return row(*parts, spacing=1, tight=True)
