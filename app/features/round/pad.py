"""The meld pad: what each key does to a side's board. Pure functions from one SideEntry to the next."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from app.features.round.commands import Wild
from app.model import limits
from app.model.entry import Key, SideEntry
from scoring import Card, Illegal, Meld, Rules, Suit, format_cards, parse_cards, read_meld
from scoring.cards import HIGH_ACE, LOW_ACE, Cards, rank_at, stretch
from scoring.rules import SHORTEST_BIRIBA, SHORTEST_MELD

ALL_KEYS: tuple[Key, ...] = tuple((suit, place) for suit in Suit for place in range(LOW_ACE, HIGH_ACE + 1))


_Slip = Literal["meld_first", "not_that_card", "suit_first", "neighbours", "thirteen_first", "full"]


class PadError(Exception):
    """The tap changes nothing, and the player is told why."""

    def __init__(self, reason: Illegal | _Slip) -> None:
        super().__init__(reason)
        self.reason = reason


def meld_at(side: SideEntry, index: int | None, rules: Rules) -> Meld | None:
    reading = None if index is None else read_meld(parse_cards(side.melds[index]), rules)
    return reading if isinstance(reading, Meld) else None


def is_half_step(side: SideEntry) -> bool:
    return bool(
        side.anchor or side.wild or side.typed or side.asks_suit or side.replacing or side.has_photo_work
    )


def may_be_wrong_ace(side: SideEntry, rules: Rules) -> bool:
    """The low ace with a jack or a queen: J-Q-K-A and Q-K-A are far more common."""
    meld = meld_at(side, side.current, rules)
    return meld is not None and meld.low == LOW_ACE and rank_at(meld.high) in ("J", "Q")


def settled(side: SideEntry) -> SideEntry:
    return replace(side, anchor=None, wild=None, typed="", asks_suit=False, replacing=False)


def waits_for_wild(side: SideEntry) -> bool:
    """A wild pressed between a run's two ends waits until the run is there."""
    return side.wild is not None and side.anchor is None


def tap(side: SideEntry, key: Key, rules: Rules) -> SideEntry:
    if side.asks_suit:
        raise PadError("suit_first")
    if waits_for_wild(side):
        return _place_wild(side, key, rules)
    if side.anchor == key:
        return put_out(side, rules)
    if side.anchor is None or not _related(side.anchor, key):
        return replace(side, anchor=key)
    return span(side, side.anchor, key, rules)


def put_out(side: SideEntry, rules: Rules) -> SideEntry:
    """A wild that was pressed after a stray key was meant for the last meld, and goes on waiting."""
    has_a_place = not side.replacing and wild_keys(side, rules)
    return replace(side, anchor=None, wild=side.wild if has_a_place else None)


def _related(first: Key, last: Key) -> bool:
    return first[0] == last[0] or rank_at(first[1]) == rank_at(last[1])


def keys_between(first: Key, last: Key) -> frozenset[Key]:
    """What a swipe from one key to another would enter."""
    if first[0] != last[0]:
        return frozenset((first, last) if _related(first, last) else (first,))
    low, high = sorted((first[1], last[1]))
    return frozenset((first[0], place) for place in range(low, high + 1))


def span(side: SideEntry, first: Key, last: Key, rules: Rules) -> SideEntry:
    """Two keys of a suit are a run's ends; one rank in two suits is a set."""
    if side.asks_suit:
        raise PadError("suit_first")
    if not _related(first, last):
        raise PadError(Illegal.MIXED_SUITS)
    if first[0] == last[0] and abs(first[1] - last[1]) == 1:
        raise PadError("neighbours")
    is_ace_to_ace = first[0] == last[0] and {first[1], last[1]} == {LOW_ACE, HIGH_ACE}
    if is_ace_to_ace and rules.longest_run == HIGH_ACE and not rules.ace_to_ace:
        raise PadError("thirteen_first")
    old = meld_at(side, side.current, rules) if side.replacing else None
    if first[0] == last[0]:
        cards = stretch(first[0], *sorted((first[1], last[1])))
    else:
        cards = _set_of(rank_at(first[1]), like=old)
    wild = side.wild if side.anchor else None
    side = add(side, cards, rules)
    if old and old.suit == first[0] == last[0] and old.wild and old.wild_at is not None:
        # A run with new ends keeps its wild, if the wild's place is still in it.
        place = (first[0], old.low + old.wild_at)
        if place in keys_between(first, last):
            return _with_wild(side, place, old.wild, rules)
    entered = meld_at(side, side.current, rules)
    return side if entered and entered.wild else replace(side, wild=wild)


def _set_of(rank: str, like: Meld | None) -> Cards:
    """A set that is entered again keeps its size and its wild."""
    if like is None or like.suit:
        return (Card(rank),) * SHORTEST_MELD
    return tuple(card if at == like.wild_at else Card(rank) for at, card in enumerate(like.cards))


def add(side: SideEntry, cards: Cards, rules: Rules) -> SideEntry:
    if not side.replacing and len(side.melds) >= limits.MELDS:
        raise PadError("full")
    index = side.current if side.replacing and side.current is not None else len(side.melds)
    return _put(side, index, cards, rules)


def add_all(
    side: SideEntry, added: Iterable[Cards], replaced: Iterable[tuple[int, Cards]], rules: Rules
) -> SideEntry:
    """None of them was entered last, so none is the one that a wild would go to."""
    for index, cards in sorted(replaced, reverse=True):
        side = _put(side, index, cards, rules) if cards else remove(side, index)
    for cards in added:
        side = add(side, cards, rules)
    return replace(side, current=None)


def _put(side: SideEntry, index: int, cards: Cards, rules: Rules) -> SideEntry:
    reading = read_meld(cards, rules)
    if isinstance(reading, Illegal):
        raise PadError(reading)
    if len(cards) > len(Suit) * limits.DECKS + 1:
        raise PadError("full")
    melds = (*side.melds[:index], format_cards(reading.cards), *side.melds[index + 1 :])
    return replace(settled(side), melds=melds, current=index)


def arm_wild(side: SideEntry, wild: Wild, rules: Rules) -> SideEntry:
    if side.wild == wild:
        return replace(side, wild=None)
    if side.anchor is None:
        meld = meld_at(side, side.current, rules)
        if meld is None:
            raise PadError("meld_first")
        # Moving the wild silently could spoil the last meld when the next one was meant.
        if meld.wild:
            raise PadError(Illegal.TOO_MANY_WILDS)
        side = settled(side)
    return replace(side, wild=wild)


def wild_keys(side: SideEntry, rules: Rules) -> frozenset[Key]:
    """The cards that a wild can stand for: those of the current meld, and one more at each end of a run."""
    meld = meld_at(side, side.current, rules)
    if meld is None or meld.wild:
        return frozenset()
    if meld.suit is None:
        return frozenset(key for key in ALL_KEYS if rank_at(key[1]) == meld.cards[0].rank)
    reach = int(len(meld.cards) < rules.longest_run)
    return frozenset(
        k for k in ALL_KEYS if k[0] == meld.suit and meld.low - reach <= k[1] <= meld.high + reach
    )


def _place_wild(side: SideEntry, key: Key, rules: Rules) -> SideEntry:
    if key not in wild_keys(side, rules) or side.wild is None:
        raise PadError("not_that_card")
    return _with_wild(side, key, Card(side.wild), rules)


def _with_wild(side: SideEntry, key: Key, wild: Card, rules: Rules) -> SideEntry:
    meld = meld_at(side, side.current, rules)
    assert meld is not None and side.current is not None
    if meld.suit is None:
        return _put(side, side.current, (*meld.cards[1:], wild), rules)
    place = key[1]
    before = stretch(meld.suit, meld.low, place - 1)
    after = stretch(meld.suit, place + 1, meld.high)
    as_own = read_meld((*before, Card("2", meld.suit), *after), rules)
    would_clean = isinstance(as_own, Meld) and not as_own.wild and len(as_own.cards) >= SHORTEST_BIRIBA
    placed = _put(side, side.current, (*before, wild, *after), rules)
    return replace(placed, asks_suit=wild == Card("2") and would_clean)


def set_own_two(side: SideEntry, index: int, rules: Rules, *, own: bool) -> SideEntry:
    """Say whether a run's wild 2 is of the run's own suit."""
    meld = meld_at(side, index, rules)
    if meld is None or meld.wild_at is None:
        return settled(side)
    return _swap_wild(side, index, meld, Card("2", meld.suit if own else None), rules)


def remove_wild(side: SideEntry, index: int, rules: Rules) -> SideEntry:
    meld = meld_at(side, index, rules)
    if meld is None or meld.wild_at is None:
        return side
    natural = Card(rank_at(meld.low + meld.wild_at), meld.suit) if meld.suit else Card(meld.cards[0].rank)
    return _swap_wild(side, index, meld, natural, rules)


def _swap_wild(side: SideEntry, index: int, meld: Meld, card: Card, rules: Rules) -> SideEntry:
    return _put(
        side, index, tuple(card if at == meld.wild_at else one for at, one in enumerate(meld.cards)), rules
    )


def resize_set(side: SideEntry, index: int, change: Literal[1, -1], rules: Rules) -> SideEntry:
    meld = meld_at(side, index, rules)
    if meld is None or meld.suit:
        return side
    cards = (Card(meld.cards[0].rank), *meld.cards) if change > 0 else meld.cards[1:]
    return _put(side, index, cards, rules)


def select(side: SideEntry, index: int, *, replacing: bool = False) -> SideEntry:
    return replace(settled(side), current=index, replacing=replacing)


def remove(side: SideEntry, index: int) -> SideEntry:
    melds = side.melds[:index] + side.melds[index + 1 :]
    return replace(settled(side), melds=melds, current=len(melds) - 1 if melds else None)


def hold(side: SideEntry, cards: Cards) -> SideEntry:
    hand = parse_cards(side.hand) + cards
    if len(hand) > limits.CARDS:
        raise PadError("full")
    return replace(settled(side), hand=format_cards(hand))


def drop(side: SideEntry, index: int) -> SideEntry:
    hand = parse_cards(side.hand)
    return replace(side, hand=format_cards(hand[:index] + hand[index + 1 :]))
