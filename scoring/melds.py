"""Judges a handful of cards as a meld."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from scoring.cards import HIGH_ACE, JOKER, LOW_ACE, Card, Cards, Suit, place_of, stretch
from scoring.rules import (
    FULL_SET,
    SEMI_CLEAN,
    SHORTEST_BIRIBA,
    SHORTEST_FULL_SET,
    SHORTEST_MELD,
    SHORTEST_WHOLE,
    Biriba,
    Kind,
    Rules,
)


class Illegal(StrEnum):
    """Why cards make no meld."""

    TOO_SHORT = "too_short"
    TOO_LONG = "too_long"
    TOO_MANY_WILDS = "too_many_wilds"
    SET_OF_TWOS = "set_of_twos"
    SETS_NOT_ALLOWED = "sets_not_allowed"
    MIXED_SUITS = "mixed_suits"
    SUIT_MISSING = "suit_missing"
    REPEATED_CARD = "repeated_card"
    TURNS_THE_CORNER = "turns_the_corner"
    GAP = "gap"


@dataclass(frozen=True)
class Meld:
    """A legal reading: the cards as they lie, and which of them is wild. A set has no suit."""

    cards: Cards
    wild_at: int | None
    suit: Suit | None = None
    # The place of a run's first card.
    low: int = 0

    @property
    def high(self) -> int:
        return self.low + len(self.cards) - 1

    @property
    def wild(self) -> Card | None:
        return None if self.wild_at is None else self.cards[self.wild_at]

    @property
    def can_be_cleaned(self) -> bool:
        """A dirty run whose wild is its own suit's 2, with the 2's place still free."""
        own_two = Card("2", self.suit)
        is_biriba_run = self.suit is not None and len(self.cards) >= SHORTEST_BIRIBA
        return is_biriba_run and self.wild == own_two and self.cards.count(own_two) == 1

    @property
    def is_semi_clean(self) -> bool:
        """It has a wild, and its other cards hold seven in a row or seven of a rank."""
        if self.wild_at is None:
            return False
        others = self.cards[: self.wild_at] + self.cards[self.wild_at + 1 :]
        if self.suit is None:
            return len(others) >= SHORTEST_BIRIBA
        # In a run of 13 the ace can lie at either end, so it counts at both.
        places = {place_of(card.rank, ace=ace) for card in others for ace in (LOW_ACE, HIGH_ACE)}
        return any(places.issuperset(range(low, low + SHORTEST_BIRIBA)) for low in places)

    def biriba(self, trump: Suit | None, rules: Rules) -> Biriba | None:
        """The type that the rules score it as under that trump; None if it is too short."""
        if len(self.cards) < SHORTEST_BIRIBA:
            return None
        plain = self._plain_type(Suit(trump) if trump else None)
        biriba = rules.counted_as(self._special_set() or plain)
        is_semi_clean = rules.semi_clean is not None and self.is_semi_clean
        return SEMI_CLEAN if is_semi_clean and rules.bonus(SEMI_CLEAN) > rules.bonus(biriba) else biriba

    def _special_set(self) -> Biriba | None:
        if self.suit is not None:
            return None
        if self.cards[0].rank == "2":
            return Biriba(Kind.SET_OF_TWOS, clean=self.wild is None)
        return FULL_SET if self.wild is None and len(self.cards) >= SHORTEST_FULL_SET else None

    def _plain_type(self, trump: Suit | None) -> Biriba:
        if self.suit is None:
            kind = Kind.SET
        elif len(self.cards) >= SHORTEST_WHOLE:
            kind = Kind.TRUMP_WHOLE if self.suit == trump else Kind.WHOLE
        else:
            kind = Kind.TRUMP_RUN if self.suit == trump else Kind.RUN
        return Biriba(kind, clean=self.wild_at is None)


class _Allowed(NamedTuple):
    """All that the rules say about which melds are legal."""

    sets: bool
    sets_of_twos: bool
    longest_run: int
    both_aces: bool


def read_meld(cards: Cards, rules: Rules) -> Meld | Illegal:
    """The best legal reading of the cards in any order, or why there is none.

    The order only decides at which end a spare wild is drawn, which never changes a score.
    """
    both_aces = rules.ace_to_ace and rules.longest_run == HIGH_ACE
    return _read(
        tuple(cards), _Allowed(rules.sets, rules.set_of_twos is not None, rules.longest_run, both_aces)
    )


@lru_cache(maxsize=4096)
def _read(cards: Cards, allowed: _Allowed) -> Meld | Illegal:
    if len(cards) < SHORTEST_MELD:
        return Illegal.TOO_SHORT
    # A suit that was given as a letter would match no trump.
    cards = tuple(Card(card.rank, Suit(card.suit) if card.suit else None) for card in cards)
    plain = tuple(card for card in cards if not card.can_be_wild)
    wilds = tuple(card for card in cards if card.can_be_wild)
    if not plain:
        jokers = (JOKER,) * wilds.count(JOKER)
        if len(jokers) <= 1 and not allowed.sets_of_twos:
            return Illegal.SET_OF_TWOS
        return _set(tuple(card for card in wilds if card != JOKER), jokers, allowed)
    if len(plain) > 1 and len({card.rank for card in plain}) == 1:
        return _set(plain, wilds, allowed)

    suits = {card.suit for card in plain}
    if len(suits - {None}) > 1:
        return Illegal.MIXED_SUITS
    suit = plain[0].suit
    if suit is None or None in suits:
        # No suit would mend `K JK 2`.
        mendable = len(wilds) - any(card.suit for card in wilds) <= 1
        return Illegal.SUIT_MISSING if mendable else Illegal.TOO_MANY_WILDS
    if len(wilds) - (Card("2", suit) in wilds) > 1:
        return Illegal.TOO_MANY_WILDS
    if len(cards) > allowed.longest_run:
        return Illegal.TOO_LONG
    if plain.count(Card("A", suit)) > 1 and not allowed.both_aces:
        return Illegal.REPEATED_CARD
    readings = sorted(_runs(cards, suit), key=lambda run: (run.wild_at is not None, run.cards != cards))
    return readings[0] if readings else _why_no_run(plain, wilds)


def _set(plain: Cards, wilds: Cards, allowed: _Allowed) -> Meld | Illegal:
    if len(wilds) > 1:
        return Illegal.TOO_MANY_WILDS
    return Meld(plain + wilds, len(plain) if wilds else None) if allowed.sets else Illegal.SETS_NOT_ALLOWED


def _runs(cards: Cards, suit: Suit) -> Iterator[Meld]:
    """Every stretch of the suit that the cards fill, with one wild at most."""
    for low in range(HIGH_ACE - len(cards) + 1, LOW_ACE - 1, -1):
        wanted = stretch(suit, low, low + len(cards) - 1)
        spare = list(cards)
        gaps = []
        for index, card in enumerate(wanted):
            if card in spare:
                spare.remove(card)
            else:
                gaps.append(index)
        if not gaps:
            yield Meld(wanted, None, suit, low)
        elif len(gaps) == 1 and spare[0].can_be_wild:
            yield Meld((*wanted[: gaps[0]], spare[0], *wanted[gaps[0] + 1 :]), gaps[0], suit, low)


def _why_no_run(plain: Cards, wilds: Cards) -> Illegal:
    ranks = [card.rank for card in plain]
    if any(ranks.count(rank) > (2 if rank == "A" else 1) for rank in ranks):
        return Illegal.REPEATED_CARD
    for ace in (HIGH_ACE, LOW_ACE):
        places = sorted(place_of(rank, ace=ace) for rank in ranks)
        # The suit's own 2 was given the benefit of the doubt, but cannot get home.
        if len(wilds) > 1 and places[-1] - places[0] < len(plain) + len(wilds):
            return Illegal.TOO_MANY_WILDS
    # Laid in a circle, the cards would fit but for the widest hole, and perhaps the 2 after the ace.
    widest = max((after - before) % 13 for before, after in zip(places, places[1:] + places[:1], strict=True))
    fits_a_circle = 13 - widest + 1 <= len(plain) + max(len(wilds), 1)
    at_both_ends = any(rank in ranks for rank in "QK") and any(rank in ranks for rank in "34")
    return Illegal.TURNS_THE_CORNER if fits_a_circle and at_both_ends else Illegal.GAP
