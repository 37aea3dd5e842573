"""The likeliest legal readings of some cards as one meld. `scoring` alone says what is legal.

A cost is the negative logarithm of a chance, counted from each card's own best reading.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from math import log
from typing import NamedTuple

from app.reader.cards import SeenCard
from scoring import Card, Meld, Rules, Suit, read_meld
from scoring.cards import JOKER, RANKS, Cards

_WILDS = (JOKER, *(Card("2", suit) for suit in Suit))
# A meld is drawn from one suit or from one rank.
_THEMES = (
    *(tuple(Card(rank, suit) for rank in RANKS) for suit in Suit),
    *(tuple(Card(rank, suit) for suit in Suit) for rank in RANKS),
)
_MOST_TRIES = 250
_OUT_OF_ORDER, _UNSEEN = 2, 4.5
# Readings that cost this much more than the best are not worth a question.
MARGIN = 3.2

_Option = tuple[float, Card | None]


class Guess(NamedTuple):
    cost: float
    meld: Meld
    # It has a card that was not seen at all, or whose face said something else.
    has_unread: bool


def guesses(cards: Sequence[SeenCard], rules: Rules, most: float) -> list[Guess]:
    """The best first, if it costs no more than `most`, and those within the margin of it."""
    found: list[Guess] = []
    if sum(card.is_legible for card in cards) < 2:
        return found
    themes = [(theme, [_options(card, theme) for card in cards]) for theme in _THEMES]
    for theme, options in sorted(themes, key=lambda one: sum(card[0][0] for card in one[1])):
        for tries, (cost, chosen) in enumerate(_cheapest_first(options)):
            if cost > min([most, *(guess.cost for guess in found)]) + MARGIN or tries > _MOST_TRIES:
                break
            laid = tuple(card for card in chosen if card)
            is_unread = any(_is_unread(seen, card) for seen, card in zip(cards, chosen, strict=True))
            meld = read_meld(laid, rules)
            disorder = _disorder(laid, meld, rules) if isinstance(meld, Meld) else None
            if isinstance(meld, Meld):
                found.append(Guess(cost + (disorder or 0), meld, is_unread))
            # A 2 that must leave its place to fill a gap may be at home, with an unseen card in the gap.
            if disorder != 0 and tries < 4:
                found += [
                    Guess(cost + extra, meld, True) for extra, meld in _with_one_more(laid, theme, rules)
                ]
    found.sort(key=lambda guess: guess.cost)
    return [guess for guess in found if found[0].cost <= most and guess.cost <= found[0].cost + MARGIN]


def _options(card: SeenCard, theme: Cards) -> list[_Option]:
    best = max(card.chances.values())
    options = [(log(best / card.chances[one]), one) for one in dict.fromkeys((*theme, *_WILDS, None))]
    return sorted(options, key=lambda option: option[0])


def _cheapest_first(options: list[list[_Option]]) -> Iterator[tuple[float, list[Card | None]]]:
    """Every way to choose one option for each card."""
    queue = [(sum(card[0][0] for card in options), (0,) * len(options), 0)]
    while queue:
        cost, picks, first_free = heappop(queue)
        yield cost, [card[pick][1] for card, pick in zip(options, picks, strict=True)]
        for at in range(first_free, len(options)):
            if picks[at] + 1 < len(options[at]):
                more = options[at][picks[at] + 1][0] - options[at][picks[at]][0]
                heappush(queue, (cost + more, (*picks[:at], picks[at] + 1, *picks[at + 1 :]), at))


def _is_unread(seen: SeenCard, card: Card | None) -> bool:
    return card is not None and (not seen.marks or seen.chance_of(card.rank) < 0.2)


def _disorder(laid: Cards, meld: Meld, rules: Rules) -> float:
    if meld.suit is None or meld.cards == laid:
        return 0
    backwards = read_meld(laid[::-1], rules)
    return 0 if isinstance(backwards, Meld) and backwards.cards == laid[::-1] else _OUT_OF_ORDER


def _with_one_more(laid: Cards, theme: Cards, rules: Rules) -> Iterator[tuple[float, Meld]]:
    """A gap in a run holds a card that was not seen: the run's own, or a wild."""
    for card in (*theme, JOKER, Card("2")):
        meld = read_meld((*laid, card), rules)
        if isinstance(meld, Meld) and meld.suit and card in meld.cards[1:-1]:
            yield _UNSEEN + (0.3 if card == JOKER else 0.6 if card.suit is None else 0), meld
