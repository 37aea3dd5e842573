"""Which cards lie together."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from operator import attrgetter

from app.reader import shapes
from app.reader.cards import SeenCard

# Cards that share this much of their area are as likely to be in one meld as in two.
_EVEN_OVERLAP = 0.14
_FIRMEST, _IN_LINE, _WEAKEST = 9, 5.5, -3


@dataclass(frozen=True, eq=False)
class Pile:
    """Cards in the order in which they lie, and the two piles that they part into at their weakest link."""

    cards: tuple[SeenCard, ...]
    parts: tuple["Pile", ...] = ()
    # The log odds that the parts belong together.
    link: float = 0


def piles_of(cards: Sequence[SeenCard]) -> list[Pile]:
    links = [
        (link, one, other) for one, other in combinations(cards, 2) if (link := _link(one, other)) > _WEAKEST
    ]
    piles = {card: Pile((card,)) for card in cards}
    for link, one, other in sorted(links, key=lambda link: link[0], reverse=True):
        parts = piles[one], piles[other]
        if parts[0] is not parts[1]:
            pile = Pile(in_order(parts[0].cards + parts[1].cards), parts, min(link, _FIRMEST))
            piles |= dict.fromkeys(pile.cards, pile)
    return list(dict.fromkeys(piles.values()))


def overlap(one: SeenCard, other: SeenCard, grown: float = 1) -> float:
    if abs(one.centre - other.centre) > 2.2 * one.width:
        return 0
    return shapes.area(shapes.intersection(one.grown(grown), other.corners)) / shapes.area(other.corners)


def _link(one: SeenCard, other: SeenCard) -> float:
    if shared := overlap(one, other):
        link = (shared - _EVEN_OVERLAP) * (25 if shared > _EVEN_OVERLAP else 10)
        return max(link, _IN_LINE) if _continues(one, other) or _continues(other, one) else link
    # Some players lay a short meld side by side.
    return -2.5 + overlap(one, other, 1.4) if overlap(one, other, 1.4) > 0.05 else _WEAKEST


def _continues(under: SeenCard, over: SeenCard) -> bool:
    """It lies on the covered end of a card, in the same column, however little they overlap."""
    away = (over.centre - under.centre) / under.right
    is_on_the_covered_end = (
        (over.centre - under.centre) * (under.centre - under.shown_at).conjugate()
    ).real > 0
    return not under.is_whole and is_on_the_covered_end and abs(away.real) < 0.5


def in_order(cards: Sequence[SeenCard]) -> tuple[SeenCard, ...]:
    """By their centres, or by their indices in a fan that turns about its middle."""
    for place in (attrgetter("centre"), attrgetter("shown_at")):
        along = max((last - first for first, last in combinations(map(place, cards), 2)), key=abs, default=1)
        if abs(along) > 0.15 * (len(cards) - 1) * cards[0].width:
            break
    return tuple(sorted(cards, key=lambda card: (place(card) * along.conjugate()).real))
