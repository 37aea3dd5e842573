"""Compares what was read with what is there."""

from collections import Counter
from collections.abc import Sequence

from app.reader.reading import Reading
from scoring import PRESETS, Card, Meld, read_meld
from scoring.cards import JOKER, Cards


def matches(true: Cards, read: Cards) -> int:
    """How many of the cards were read. One with no suit is matched by any of its rank."""
    exact = Counter(true) & Counter(read)
    spare = Counter(Card(card.rank) for card in (Counter(read) - exact).elements())
    return exact.total() + ((Counter(true) - exact) & spare).total()


def is_run(meld: Cards) -> bool:
    return len({card.rank for card in meld if not card.can_be_wild}) != 1


def _is_clean(cards: Cards) -> bool:
    meld = read_meld(cards, PRESETS["classic"])
    return isinstance(meld, Meld) and meld.wild_at is None


def count_cards(true: Cards, reading: Reading) -> Counter[str]:
    return Counter(cards=len(true), cards_read=len(reading.cards), cards_right=matches(true, reading.cards))


def count_melds(true: Sequence[Cards], reading: Reading) -> Counter[str]:
    """A meld that is only listed as loose cards is missed, but is not wrong with no doubt shown."""
    counts, missed = Counter(melds=len(true), melds_read=len(reading.melds)), list(true)
    wrong_and_sure = []
    for found in reading.melds:
        cards = found.readings[0]
        same = next((meld for meld in missed if len(meld) == len(cards) == matches(meld, cards)), None)
        counts["doubted"] += found.doubt is not None
        if same:
            missed.remove(same)
        elif found.doubt is None:
            wrong_and_sure.append(cards)
    counts.update(exact=len(true) - len(missed), wrong_and_sure=len(wrong_and_sure))
    counts["jokers"] = sum(JOKER in meld and is_run(meld) for meld in true)
    counts["jokers_lost"] = sum(
        any(_is_clean(cards) and matches(meld, cards) * 2 > len(cards) for cards in wrong_and_sure)
        for meld in missed
        if JOKER in meld and is_run(meld)
    )
    return counts
