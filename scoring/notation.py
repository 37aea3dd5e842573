"""Cards as text: `3-9H`, `K K K`, `8S 9S JK J-AS`."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from scoring.cards import HIGH_ACE, JOKER, LOW_ACE, Card, Cards, Suit, place_of, rank_at, stretch

NotationFault = Literal["unknown_card", "stretch_without_suit", "stretch_of_two_suits", "stretch_backwards"]

_SUITS = {suit.letter: suit for suit in Suit}
_RANK = r"(10|[2-9AJQK])"
_TOKEN = re.compile(rf"{_RANK}([SHCD])?(?:-{_RANK}([SHCD])?)?")
# A space beside a dash or before a lone suit separates nothing.
_IDLE_SPACE = re.compile(r" (?:(?<=- )|(?=-|[SHCD](?: |-|$)))")
# What people type for the plain characters: suit symbols, Greek look-alikes, dashes, invisible marks.
_PLAIN = str.maketrans(
    {
        **dict(zip("♠♥♣♦♤♡♧♢❤ΑΆΚΗΉ", "SHCDSHCDHAAKHH", strict=True)),
        **dict.fromkeys("‐‑‒–—―−", "-"),
        **dict.fromkeys("\ufe0e\ufe0f\u00ad\u2060\u200b\u200e\u200f\ufeff", ""),
        ",": " ",
        "🃏": "JK",
    }
)


class NotationError(ValueError):
    """Text that is not cards: `fault` says why, and `token` is the word at fault."""

    def __init__(self, fault: NotationFault, token: str) -> None:
        super().__init__(f"{fault}: {token!r}")
        self.fault = fault
        self.token = token


def plain_notation(text: str) -> str:
    """The same text in ASCII capitals, with single spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).upper().translate(_PLAIN).split())


@lru_cache(maxsize=4096)
def parse_cards(text: str) -> Cards:
    """The cards in the order written. Raises NotationError."""
    joined = _IDLE_SPACE.sub("", plain_notation(text))
    return tuple(card for token in joined.split() for card in _parse_token(token))


@lru_cache(maxsize=1024)
def _parse_token(token: str) -> Cards:
    if token in ("JK", "JOKER"):
        return (JOKER,)
    match = _TOKEN.fullmatch(token)
    if not match:
        raise NotationError("unknown_card", token)
    first, first_suit, last, last_suit = match.groups()
    if last is None:
        return (Card(first, _SUITS.get(first_suit)),)
    if not (first_suit or last_suit):
        raise NotationError("stretch_without_suit", token)
    if first_suit and last_suit and first_suit != last_suit:
        raise NotationError("stretch_of_two_suits", token)
    low, high = place_of(first, ace=LOW_ACE), place_of(last, ace=HIGH_ACE)
    # `K-3S` may mean ten cards or four, so it is not guessed.
    if low >= high:
        raise NotationError("stretch_backwards", token)
    return stretch(_SUITS[first_suit or last_suit], low, high)


def format_cards(cards: Cards) -> str:
    """The shortest usual text that parses back to the same cards in the same order."""
    return _format(tuple(cards))


@lru_cache(maxsize=4096)
def _format(cards: Cards) -> str:
    words = []
    start = 0
    while start < len(cards):
        card = cards[start]
        length = _stretch_length(cards, start)
        letter = card.suit.letter if card.suit else ""
        if length >= 3:
            words.append(f"{card.rank}-{cards[start + length - 1].rank}{letter}")
            start += length
        else:
            words.append(card.rank + letter)
            start += 1
    return " ".join(words)


def _stretch_length(cards: Cards, start: int) -> int:
    first = cards[start]
    if first.suit is None:
        return 1
    low = place_of(first.rank, ace=LOW_ACE)
    most = min(len(cards) - start, HIGH_ACE - low + 1)
    length = 1
    while length < most and cards[start + length] == (rank_at(low + length), first.suit):
        length += 1
    return length
