"""Tells which melds, or held cards, may be the same ones seen twice. A held card is a group of one."""

from collections.abc import Callable, Sequence

from scoring import Card
from scoring.cards import HIGH_ACE, LOW_ACE, Cards, Suit, stretch
from scoring.rules import SHORTEST_MELD

# Of the cards in a photo of melds, one in so many may be misread or belong to no meld.
_CARDS_TO_A_STRAY = 8


def may_be(one: Card, other: Card) -> bool:
    """The keys enter sets and held cards without their suits."""
    return one.rank == other.rank and (one.suit == other.suit or None in (one.suit, other.suit))


def shared(one: Cards, other: Cards) -> int:
    """How many cards the two have in common."""
    left = list(other)
    for card in one:
        twin = card if card in left else next((each for each in left if may_be(card, each)), None)
        if twin:
            left.remove(twin)
    return len(other) - len(left)


def is_alike(one: Cards, other: Cards) -> bool:
    """One may have been cut off by the frame, and one card may have been read differently."""
    shorter = min(len(one), len(other))
    if shorter == 1:
        return shared(one, other) == 1
    ranks_in_common = {card.rank for card in one} & {card.rank for card in other}
    has_plain_card = any(not Card(rank).can_be_wild for rank in ranks_in_common)
    are_sets_of_twos = all(card.can_be_wild for card in (*one, *other))
    is_same_kind = are_sets_of_twos or (has_plain_card and _is_set(one) == _is_set(other))
    return is_same_kind and shared(one, other) >= max(2, shorter - 1)


def _is_set(meld: Cards) -> bool:
    plain = [card.rank for card in meld if not card.can_be_wild]
    return len(plain) > 1 and len(set(plain)) == 1


def pair_off(
    these: Sequence[Cards], those: Sequence[Cards], may_pair: Callable[[int, int], bool] | None = None
) -> dict[int, int]:
    """For each of `these` that has its like among `those`, where that is. The closest pair off first."""
    pairs = sorted(
        (len(one) + len(other) - 2 * shared(one, other), one != other, here, there)
        for here, one in enumerate(these)
        for there, other in enumerate(those)
        if (may_pair(here, there) if may_pair else is_alike(one, other))
    )
    paired: dict[int, int] = {}
    for _, _, here, there in pairs:
        if here not in paired and there not in paired.values():
            paired[here] = there
    return dict(sorted(paired.items()))


def look_like_melds(cards: Cards) -> bool:
    """Nearly all of them could be laid down, which is seldom true of the cards that were left in hand."""
    threes = [stretch(suit, low, low + 2) for suit in Suit for low in range(LOW_ACE, HIGH_ACE - 1)]

    def company(card: Card) -> int:
        """The most cards that it has of any meld of three."""
        in_runs = (sum(one in cards for one in three) for three in threes if card in three)
        return max([sum(one.rank == card.rank for one in cards), *in_runs])

    plain = [company(card) for card in cards if not card.can_be_wild]
    # A wild makes a meld of two cards.
    strays = plain.count(1) + max(0, plain.count(2) - 2 * (len(cards) - len(plain)))
    return len(plain) > 1 and len(cards) >= SHORTEST_MELD and strays <= len(cards) // _CARDS_TO_A_STRAY
