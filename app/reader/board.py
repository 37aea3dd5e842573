"""Parts the piles into melds and loose cards, and says which readings to doubt."""

from collections.abc import Sequence
from typing import NamedTuple

from app.reader.cards import SeenCard
from app.reader.melds import Guess, guesses
from app.reader.piles import Pile, in_order, overlap, piles_of
from app.reader.reading import Doubt
from scoring import Meld, Rules
from scoring.cards import Cards

MOST_READINGS = 4
# What it costs to leave a card out of every meld.
_LOOSE = 2.3
# A reading that costs more is doubted even if it has no rival. One that scores the same needs to be closer.
_STRAINED, _CLOSE = 4.5, 1.2


class Group(NamedTuple):
    """Cards that were read as one meld; with no guesses they are loose."""

    cards: tuple[SeenCard, ...]
    guesses: Sequence[Guess] = ()
    # It was parted from cards that lie on it, or joined across a gap.
    is_forced: bool = False


def groups_of(cards: Sequence[SeenCard], rules: Rules) -> list[Group]:
    """A card that may not be there ties no piles together. It goes with the card that it lies on most."""
    sure = [card for card in cards if card.is_there and card.marks]
    faint: dict[SeenCard, list[SeenCard]] = {card: [] for card in sure}
    for card in cards:
        if card not in faint and sure:
            shared, under = max(((overlap(card, other), other) for other in sure), key=lambda one: one[0])
            if shared > 0.35:
                faint[under].append(card)

    def part(pile: Pile) -> tuple[float, list[Group]]:
        best = _LOOSE * len(pile.cards), [Group(pile.cards)]
        if pile.link < 3 and pile.parts:
            best = min(best, parted(pile), key=lambda way: way[0])
        every = in_order([*pile.cards, *(one for card in pile.cards for one in faint[card])])
        joining = max(0, -pile.link)
        if len(every) > 1 and (found := guesses(every, rules, best[0] - joining)):
            best = found[0].cost + joining, [Group(every, found, pile.link < 0)]
        if pile.link >= 3 and best[0] > pile.link:
            best = min(best, parted(pile), key=lambda way: way[0])
        return best

    def parted(pile: Pile) -> tuple[float, list[Group]]:
        ways = [part(one) for one in pile.parts]
        groups = [group for _, some in ways for group in some]
        if pile.link > 5:
            groups = [group._replace(is_forced=True) for group in groups]
        return sum(cost for cost, _ in ways) + max(0, pile.link), groups

    return [group for pile in piles_of(sure) for group in part(pile)[1]]


def readings_of(group: Group) -> tuple[tuple[Cards, ...], Doubt | None]:
    best = group.guesses[0]
    distinct: dict[object, Guess] = {}
    for guess in group.guesses:
        distinct.setdefault(_what_counts(guess.meld), guess)
    shown = list(distinct.values())
    if len(shown) == 1:
        # Such as a set whose suits are covered.
        close = (guess for guess in group.guesses if guess.cost < best.cost + _CLOSE)
        shown = list({tuple(sorted(map(str, guess.meld.cards))): guess for guess in close}.values())
    readings = tuple(guess.meld.cards for guess in shown[:MOST_READINGS])
    if any(guess.has_unread for guess in shown[:2]):
        return readings, "unread"
    return readings, "unsure" if len(shown) > 1 or group.is_forced or best.cost > _STRAINED else None


def _what_counts(meld: Meld) -> object:
    return meld.suit, meld.wild_at is None, tuple(sorted(card.rank for card in meld.cards))
