"""Cards, suits and ranks."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Suit(StrEnum):
    """One of the four suits. `Suit("H")` and `Suit("♥")` give hearts, as `Suit("hearts")` does."""

    SPADES = "spades"
    HEARTS = "hearts"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def symbol(self) -> str:
        return {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}[self.letter]

    @classmethod
    def _missing_(cls, value: object) -> "Suit | None":
        return next(
            (suit for suit in cls if str(value).upper() in (suit.name, suit.letter, suit.symbol)), None
        )


RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
JOKER_RANK = "JK"
# A run's places count from the low ace to the high ace.
LOW_ACE, HIGH_ACE = 1, 14


class Card(NamedTuple):
    """A rank from RANKS or JOKER_RANK. The suit is None for a joker, and where it was left out."""

    rank: str
    suit: Suit | None = None

    @property
    def can_be_wild(self) -> bool:
        return self.rank in (JOKER_RANK, "2")


Cards = tuple[Card, ...]
JOKER = Card(JOKER_RANK)


def rank_at(place: int) -> str:
    return RANKS[(place - 1) % len(RANKS)]


def place_of(rank: str, *, ace: int) -> int:
    return ace if rank == "A" else RANKS.index(rank) + 1


@cache
def stretch(suit: Suit, low: int, high: int) -> Cards:
    """The cards of a suit from one place to another, both included."""
    return tuple(Card(rank_at(place), suit) for place in range(low, high + 1))
