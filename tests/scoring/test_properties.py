from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from scoring import (
    PRESETS,
    Biribaki,
    Card,
    Meld,
    NotationError,
    Round,
    Suit,
    Tally,
    format_cards,
    parse_cards,
    read_meld,
    score_round,
)
from scoring.cards import JOKER, RANKS, stretch
from scoring.round import score_tally
from tests.support import game

suits = st.sampled_from(Suit)
cards = st.just(JOKER) | st.builds(Card, st.sampled_from(RANKS), st.none() | suits)
all_rules = st.builds(replace, st.sampled_from(list(PRESETS.values())), longest_run=st.sampled_from((13, 14)))


@st.composite
def near_melds(draw):
    """A run or a set with up to three cards changed: about half are legal."""
    suit, low = draw(suits), draw(st.sampled_from([1, 2, *range(1, 13)]))
    meld = list(stretch(suit, low, draw(st.integers(low + 2, 15))))
    if draw(st.integers(0, 4)) == 4:
        meld = [meld[0]._replace(suit=draw(st.none() | suits)) for _ in meld[:8]]
    others = st.sampled_from([JOKER, Card("2", suit), Card("2", suit), Card("2"), Card("A", suit)]) | cards
    for _ in range(draw(st.sampled_from([0, 1, 1, 1, 2, 3]))):
        meld[draw(st.integers(0, len(meld) - 1))] = draw(others)
    return tuple(meld)


@st.composite
def tables(draw):
    rules = draw(all_rules)

    def tally():
        melds = draw(st.lists(near_melds(), max_size=5))
        return Tally(
            melds=tuple(meld for meld in melds if isinstance(read_meld(meld, rules), Meld)),
            hand=tuple(draw(st.lists(cards, max_size=6))),
            biribaki=draw(st.sampled_from(Biribaki)),
        )

    closer = draw(st.sampled_from((None, 0, 1)))
    return Round(tallies=(tally(), tally()), trump=draw(st.none() | suits), closed_by=closer), game(
        rules=rules
    )


def fewest_wilds(meld, rules):
    """By brute force: let each wild stand for every card in turn. None if nothing is legal."""

    def is_natural(naturals):
        ranks = sorted(card.rank for card in naturals)
        if len(set(ranks)) == 1:
            return rules.sets and ranks[0] not in ("2", "JK")
        line = [*RANKS, "A"]
        windows = [sorted(line[at : at + len(ranks)]) for at in range(len(line))]
        one_suit = len({card.suit for card in naturals}) == 1 and naturals[0].suit is not None
        return one_suit and len(ranks) <= rules.longest_run and ranks in windows

    if is_natural(meld):
        return 0
    swaps = (
        (*meld[:at], Card(rank, suit), *meld[at + 1 :])
        for at, card in enumerate(meld)
        if card.rank in ("2", "JK")
        for rank in RANKS
        for suit in Suit
    )
    return 1 if any(map(is_natural, swaps)) else None


@settings(max_examples=1500)
@given(near_melds(), all_rules)
def test_read_meld_agrees_with_brute_force(meld, rules):
    reading = read_meld(meld, rules)
    assert (int(reading.wild is not None) if isinstance(reading, Meld) else None) == fewest_wilds(meld, rules)
    if isinstance(reading, Meld):
        assert sorted(reading.cards, key=str) == sorted(meld, key=str)


@settings(max_examples=300)
@given(near_melds(), all_rules, st.randoms(use_true_random=False))
def test_card_order_never_changes_a_score(meld, rules, random):
    def verdict(cards):
        reading = read_meld(tuple(cards), rules)
        if not isinstance(reading, Meld):
            return reading
        return rules.points(reading.cards), reading.biriba(Suit.SPADES), reading.can_be_cleaned

    assert verdict(random.sample(meld, len(meld))) == verdict(meld)


@given(st.lists(near_melds() | st.tuples(cards), max_size=4))
def test_notation_round_trips(pieces):
    written = tuple(card for piece in pieces for card in piece)
    assert parse_cards(format_cards(written)) == written


@settings(max_examples=500)
@given(st.text(max_size=8) | st.text("0123789AJQKSHCDjks♥️ΑΚ-–, ", max_size=8))
def test_any_text_gives_cards_or_a_notation_error(text):
    try:
        parsed = parse_cards(text)
    except NotationError as error:
        assert error.token
    else:
        assert parse_cards(format_cards(parsed)) == parsed


@given(tables())
def test_the_receipts_lines_add_up(table):
    round, table = table
    score, rules = score_round(round, table), table.rules
    for side, tally in enumerate(round.tallies):
        biribas = filter(None, (read_meld(meld, rules).biriba(round.trump) for meld in tally.melds))
        expected = sum(map(rules.points, tally.melds)) + sum(rules.bonuses[one] for one in biribas)
        expected += (
            rules.biribaki[tally.biribaki] + 100 * (round.closed_by == side) - rules.points(tally.hand)
        )
        assert sum(line.points for line in score.sides[side].lines) == score.scores[side] == expected


def as_sums(tally, rules, trump):
    """The same tally as a player who counts would have entered it."""
    return Tally(
        card_points=tally.card_points + sum(map(rules.points, tally.melds)),
        biribas=score_tally(tally, rules, trump=trump).biribas,
        hand_points=tally.hand_points + rules.points(tally.hand),
        biribaki=tally.biribaki,
        total=tally.total,
    )


@given(tables())
def test_cards_sums_and_totals_agree(table):
    round, table = table
    by_cards = score_round(round, table).scores
    sums = tuple(as_sums(tally, table.rules, round.trump) for tally in round.tallies)
    for tallies in (sums, tuple(Tally(total=points) for points in by_cards)):
        score = score_round(replace(round, tallies=tallies), table)
        assert score.scores == by_cards
        assert "impossible_sum" not in [problem.code for problem in score.problems]
