"""Everything that is wrong or doubtful in a round. A warning needs the entered facts to prove it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import chain
from math import gcd
from typing import Literal

from scoring.cards import JOKER, RANKS, Card, Cards, Suit
from scoring.melds import Illegal, read_meld
from scoring.round import Reason, Round, SideScore, Tally
from scoring.rules import HAND_SIZE, LONE_BIRIBAKI_SIZE, SET_KINDS, Biribaki, Kind, Rules

_WHOLE_RANK = {rank: Card(rank) for rank in RANKS}


class Code(StrEnum):
    """The kinds of `Problem`. Only an illegal meld is an error; the rest are warnings."""

    ILLEGAL_MELD = "illegal_meld"
    TOO_MANY_COPIES = "too_many_copies"
    TOO_FEW_CARDS = "too_few_cards"
    CLOSED_WITHOUT_BIRIBA = "closed_without_biriba"
    CLOSED_WITHOUT_BIRIBAKI = "closed_without_biribaki"
    BIRIBAKI_WITHOUT_BIRIBA = "biribaki_without_biriba"
    CLOSER_HOLDS_CARDS = "closer_holds_cards"
    IMPOSSIBLE_SUM = "impossible_sum"


@dataclass(frozen=True)
class Problem:
    """`cards` are the cards at fault; `found` is the count or sum entered, `expected` its limit."""

    code: Code
    side: int
    reason: Illegal | None = None
    cards: Cards = ()
    found: int | None = None
    expected: int | None = None

    @property
    def severity(self) -> Literal["error", "warning"]:
        return "error" if self.code is Code.ILLEGAL_MELD else "warning"


def find_problems(
    round: Round, scores: Sequence[SideScore], rules: Rules, players: Sequence[int]
) -> tuple[Problem, ...]:
    """`players` is the number of players behind each tally."""
    found: list[Problem] = []
    for side, (tally, score) in enumerate(zip(round.tallies, scores, strict=True)):
        if tally.total is not None:
            if not total_is_possible(tally.total, rules):
                found.append(Problem(Code.IMPOSSIBLE_SUM, side, found=tally.total))
            continue
        illegal = list(_illegal_melds(side, tally, rules))
        found += illegal
        biribaki_size = LONE_BIRIBAKI_SIZE if round.alone is not None and side == 0 else HAND_SIZE
        found += _card_problems(side, tally, rules, HAND_SIZE * players[side], biribaki_size)
        closed = round.closed_by == side
        # The illegal meld may be the very biriba that the side meant to show.
        if not illegal:
            found += _missing_biribas(side, tally, score, rules, closed=closed)
        if closed and tally.biribaki is Biribaki.NOT_TAKEN:
            found.append(Problem(Code.CLOSED_WITHOUT_BIRIBAKI, side))
        if closed and players[side] == 1 and (tally.hand or tally.hand_points):
            found.append(Problem(Code.CLOSER_HOLDS_CARDS, side))
    return (*found, *_too_many_copies(round, rules))


def _illegal_melds(side: int, tally: Tally, rules: Rules) -> Iterator[Problem]:
    for cards in tally.melds:
        if isinstance(reading := read_meld(cards, rules), Illegal):
            yield Problem(Code.ILLEGAL_MELD, side, reading, cards)
    kinds = {biriba.kind for biriba in tally.biribas}
    if not rules.sets and kinds.intersection(SET_KINDS):
        yield Problem(Code.ILLEGAL_MELD, side, Illegal.SETS_NOT_ALLOWED)
    elif rules.set_of_twos is None and Kind.SET_OF_TWOS in kinds:
        yield Problem(Code.ILLEGAL_MELD, side, Illegal.SET_OF_TWOS)


def _card_problems(
    side: int, tally: Tally, rules: Rules, dealt: int, biribaki_size: int
) -> Iterator[Problem]:
    for typed in (tally.card_points, tally.hand_points):
        if typed and not _cards_can_make(typed, frozenset(rules.card_values.values())):
            yield Problem(Code.IMPOSSIBLE_SUM, side, found=typed)
    shown = len(_cards_of(tally))
    if tally.biribaki is Biribaki.PLAYED or (
        tally.biribaki is Biribaki.UNPLAYED and rules.unplayed_cards_count
    ):
        dealt += biribaki_size
    if 0 < shown < dealt and not (tally.card_points or tally.hand_points or tally.biribas):
        yield Problem(Code.TOO_FEW_CARDS, side, found=shown, expected=dealt)


def _missing_biribas(
    side: int, tally: Tally, score: SideScore, rules: Rules, *, closed: bool
) -> Iterator[Problem]:
    if closed and not any(biriba.clean or not rules.close_needs_clean for biriba in score.biribas):
        yield Problem(Code.CLOSED_WITHOUT_BIRIBA, side)
    if rules.biribaki_needs_biriba and tally.biribaki is not Biribaki.NOT_TAKEN and not score.biribas:
        yield Problem(Code.BIRIBAKI_WITHOUT_BIRIBA, side)


def _cards_of(tally: Tally) -> list[Card]:
    return [card for cards in (*tally.melds, tally.hand) for card in cards]


def _too_many_copies(round: Round, rules: Rules) -> Iterator[Problem]:
    """Each surplus card or rank once, laid to the last side that shows it."""
    shown = [_cards_of(tally) if tally.total is None else [] for tally in round.tallies]
    for cards in shown:
        # A card with no suit stands for its whole rank.
        cards += [_WHOLE_RANK[card.rank] for card in cards if card.suit]
    counts = Counter(chain(*shown))
    in_pack = dict.fromkeys(_WHOLE_RANK.values(), rules.decks * len(Suit)) | {JOKER: rules.jokers}
    surplus = [card for card, count in counts.items() if count > in_pack.get(card, rules.decks)]
    for card in sorted(surplus, key=lambda card: (card.rank, card.suit or "")):
        side = max(side for side, cards in enumerate(shown) if card in cards)
        yield Problem(Code.TOO_MANY_COPIES, side, None, (card,), counts[card], in_pack.get(card, rules.decks))


@lru_cache(maxsize=1024)
def _cards_can_make(points: int, values: frozenset[int]) -> bool:
    if points < 0:
        return False
    # Bit n is set when some cards add up to n.
    sums, mask = 1, (2 << points) - 1
    for value in values:
        while 0 < value <= points:
            sums |= (sums << value) & mask
            value *= 2
    return bool(sums >> points)


def total_is_possible(total: int, rules: Rules) -> bool:
    bonuses = (*map(rules.bonus, rules.biriba_types), *rules.biribaki.values())
    flat = (points for reason in Reason if isinstance(points := getattr(rules, reason, None), int))
    step = gcd(*rules.card_values.values(), *bonuses, *flat)
    return total % step == 0 if step else total == 0
