"""What one meld would be, if two photos each show a part of it. Only the player knows whether they do."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from app.reader.matching import is_alike, may_be, shared
from scoring import Card, Meld, Rules, read_meld
from scoring.cards import HIGH_ACE, LOW_ACE, Cards, stretch

# Two views may differ in one place, where one of them read a wild, if they agree in this many.
_ENOUGH_TO_DIFFER = 2


class _Way(NamedTuple):
    differing: int
    agreeing: int
    cards: Cards


def seen_twice(old: Cards, new: Cards, rules: Rules, *, is_cut: bool = False) -> Cards | None:
    """What counts if one only repeats the other: all that was seen, and the newer card where they differ.

    None if they are unlike, or if each may show cards that the other does not.
    """
    if not is_alike(old, new):
        return None
    longer = old if len(old) > len(new) else new
    if len(old) == len(new) == shared(old, new) and not is_cut:
        return old
    ways = _ways(old, new, rules)
    within = [way for way in ways if len(way.cards) == len(longer)]
    if not ways:
        return longer
    if _suit(new, rules) is None:
        return None if is_cut else within[0].cards if within and len(old) > len(new) else longer
    return within[0].cards if within and (within[0] == ways[0] or len(old) == len(new)) else None


def joined(old: Cards, new: Cards, rules: Rules) -> tuple[Cards, ...]:
    """Every legal meld that the two may be parts of, the likeliest first."""
    distinct: dict[object, Cards] = {}
    for way in _ways(old, new, rules):
        distinct.setdefault(tuple(sorted(map(str, way.cards))), way.cards)
    return tuple(distinct.values())


def _suit(cards: Cards, rules: Rules) -> object:
    meld = read_meld(cards, rules)
    return meld.suit if isinstance(meld, Meld) else None


def _ways(old: Cards, new: Cards, rules: Rules) -> list[_Way]:
    one, other = read_meld(old, rules), read_meld(new, rules)
    if not (isinstance(one, Meld) and isinstance(other, Meld) and one.suit == other.suit):
        return []
    ways = _of_runs(one, other) if one.suit else _of_sets(one, other)
    legal = (
        way._replace(cards=meld.cards)
        for way in ways
        if isinstance(meld := read_meld(way.cards, rules), Meld)
    )
    return sorted(legal, key=lambda way: (way.differing, -way.agreeing))


def _of_runs(old: Meld, new: Meld) -> Iterator[_Way]:
    """They overlap, or one begins where the other ends."""
    for one, other in product(_layouts(old), _layouts(new)):
        places = sorted(one.keys() | other.keys())
        both = one.keys() & other.keys()
        differing = [place for place in both if not may_be(one[place], other[place])]
        agreeing = len(both) - len(differing)
        if places[-1] - places[0] >= len(places) or len(differing) > 1:
            continue
        if not differing:
            yield _Way(0, agreeing, tuple((one | other)[place] for place in places))
        elif agreeing >= _ENOUGH_TO_DIFFER and (
            one[differing[0]] == old.wild or other[differing[0]] == new.wild
        ):
            for laid in (one | other, other | one):
                yield _Way(1, agreeing, tuple(laid[place] for place in places))


def _layouts(run: Meld) -> Iterator[dict[int, Card]]:
    """Its cards by their places, first as it was read. In a part of a run, a wild may lie at either end."""
    assert run.suit is not None
    length = len(run.cards)
    for low in sorted(range(LOW_ACE, HIGH_ACE - length + 2), key=lambda low: low != run.low):
        spare, laid = list(run.cards), {}
        for place, card in enumerate(stretch(run.suit, low, low + length - 1), low):
            if card in spare:
                laid[place] = spare.pop(spare.index(card))
        if len(spare) <= 1 and all(card.can_be_wild for card in spare):
            yield {place: laid.get(place) or spare[0] for place in range(low, low + length)}


def _of_sets(old: Meld, new: Meld) -> Iterator[_Way]:
    """A set's cards are all alike, so any number of them may be in both photos."""
    rank = old.cards[0].rank
    if rank != new.cards[0].rank:
        return
    fewer, more = sorted((meld.cards[: meld.wild_at] for meld in (old, new)), key=len)
    wild = tuple(filter(None, [new.wild or old.wild]))
    shortest = max(len(old.cards), len(new.cards))
    for plain in range(shortest - len(wild), len(fewer) + len(more) + 1):
        cards = (*more, *(Card(rank),) * len(fewer))[:plain]
        yield _Way(0, len(fewer) + len(more) - plain, cards + wild)
