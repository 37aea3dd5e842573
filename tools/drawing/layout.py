"""Where the cards lie. Lengths are in card widths, and points are complex numbers with y downwards."""

from cmath import rect
from collections import Counter
from collections.abc import Sequence
from math import pi, radians
from random import Random
from typing import Literal, NamedTuple

from scoring import PRESETS, Card, Meld, Suit, read_meld
from scoring.cards import HIGH_ACE, JOKER, RANKS, Cards, stretch

Shape = Literal["column", "row", "fan"]
PACK = tuple(Card(rank, suit) for suit in Suit for rank in RANKS)


class Laid(NamedTuple):
    """A card, or None for one face down. `angle` is clockwise."""

    card: Card | None
    centre: complex
    angle: float


def corners(laid: Laid, aspect: float) -> list[complex]:
    box = ((-1, -1), (1, -1), (1, 1), (-1, 1))
    return [laid.centre + complex(x / 2, y * aspect / 2) * rect(1, laid.angle) for x, y in box]


def bounds(cards: Sequence[Laid], aspect: float) -> tuple[complex, complex]:
    points = [point for laid in cards for point in corners(laid, aspect)]
    across, down = [point.real for point in points], [point.imag for point in points]
    return complex(min(across), min(down)), complex(max(across), max(down))


def moved(cards: Sequence[Laid], by: complex, turn: float = 0) -> list[Laid]:
    return [Laid(card, centre * rect(1, turn) + by, angle + turn) for card, centre, angle in cards]


def pile(
    rng: Random, cards: Sequence[Card | None], shape: Shape, step: float, mess: float, crosswise: int = 0
) -> list[Laid]:
    """`step` is how much of each card shows; a `mess` of 0 is tidy and of 1 careless."""
    laid, along, drift = [], 0.0, rng.gauss(0, 0.05 * mess)
    # A hand is fanned about its lower left corner.
    pivot = rng.choice((0, 0.3))
    radius, side = rng.choice((rng.uniform(0.1, 0.6), rng.uniform(0.6, 1.8))), rng.choice((1, -1))
    for at, card in enumerate(cards):
        angle = rng.gauss(0, radians(1 + 3 * mess))
        aside = rng.gauss(0, 0.012 + 0.03 * mess) + drift * along
        if shape == "fan":
            turn = (along - step * (len(cards) - 1) / 2) / (radius + 0.5)
            laid.append(Laid(card, complex(pivot, -radius - aside) * rect(1, turn), turn + angle / 2))
        elif shape == "row":
            laid.append(Laid(card, complex(along, aside), angle))
        else:
            is_turned = at >= len(cards) - crosswise
            if at == len(cards) - crosswise:
                along += rng.uniform(-0.2, 0.35)
                drift += rng.choice((0, 0, 0.2, -0.2)) / max(along, 1)
            laid.append(Laid(card, complex(aside, along), angle + is_turned * side * pi / 2))
        along += step * max(0.6, rng.gauss(1.05, 0.04 + 0.12 * mess))
    return laid


def side_by_side(
    rng: Random, piles: Sequence[list[Laid]], aspect: float, gap: float, row: float
) -> list[Laid]:
    """In rows of that width at most."""
    board: list[Laid] = []
    left = top = bottom = 0.0
    for cards in piles:
        low, high = bounds(cards, aspect)
        if left and left + (high - low).real > row:
            left, top = 0, bottom + gap + 0.1
        drop = rng.uniform(0, 0.2)
        board += moved(cards, complex(left, top + drop) - low)
        left += (high - low).real + gap * rng.uniform(0.6, 1.4)
        bottom = max(bottom, top + drop + (high - low).imag)
    return board


def melds(rng: Random, count: int, wilds: Cards) -> list[Cards]:
    """Legal melds from two decks, about a third of them with one of the wilds."""
    board: list[Cards] = []
    while len(board) < count:
        if rng.random() < 0.2:
            rank = rng.choice([rank for rank in RANKS if rank != "2"])
            cards = [Card(rank, suit) for suit in rng.sample(list(Suit) * 2, rng.choice((3, 3, 4, 5, 7)))]
        else:
            length = rng.choice((3, 3, 4, 4, 5, 6, 7, 7, 8, 9, 11))
            low = rng.randint(1, HIGH_ACE - length + 1)
            cards = list(stretch(rng.choice(list(Suit)), low, low + length - 1))
        if rng.random() < 0.35:
            cards[rng.randrange(len(cards))] = rng.choice(wilds)
        used = Counter(card for meld in (*board, cards) for card in meld)
        if max(used.values()) <= 2 and isinstance(read_meld(tuple(cards), PRESETS["classic"]), Meld):
            board.append(tuple(cards[:: rng.choice((1, -1))]))
    return board


def any_cards(rng: Random, count: int) -> list[Card | None]:
    """With jokers far commoner than in a pack, and sometimes some face down."""
    backs = rng.choice((0, 0, 0, 0, 0, 1, 3))
    return [*[None] * backs, *(JOKER if rng.random() < 0.08 else rng.choice(PACK) for _ in range(count))]
