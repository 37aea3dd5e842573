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
all_rules = st.builds(
    replace,
    st.sampled_from(list(PRESETS.values())),
    longest_run=st.sampled_from((13, 14)),
    ace_to_ace=st.booleans(),
    trump=st.booleans(),
    semi_clean=st.sampled_from((None, 150, 250)),
    full_set=st.sampled_from((None, 1000)),
    set_of_twos=st.sampled_from((None, {"clean": 2000, "dirty": 900})),
)


@st.composite
def near_melds(draw):
    """A run or a set with up to three cards changed: about half are legal."""
    suit, low = draw(suits), draw(st.sampled_from([1, 2, *range(1, 13)]))
    meld = list(stretch(suit, low, draw(st.integers(low + 2, 15))))
    if draw(st.integers(0, 4)) == 0:
        meld = list(stretch(suit, draw(st.integers(1, 2)), draw(st.integers(13, 14))))
    elif draw(st.integers(0, 2)) == 2:
        meld = [meld[0]._replace(suit=draw(st.none() | suits)) for _ in meld[:9]]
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


def layouts(meld, rules):
    """By brute force: let each wild stand for every card in turn.

    Yields each legal way to lay the cards: a run's suit, a set's rank, and which places hold a wild.
    """
    line = [*RANKS, "A"]
    swaps = [(None, meld)] + [
        (at, (*meld[:at], Card(rank, suit), *meld[at + 1 :]))
        for at, card in enumerate(meld)
        if card.rank in ("2", "JK")
        for rank in RANKS
        for suit in Suit
    ]
    for wild_at, laid in swaps:
        ranks = sorted(card.rank for card in laid)
        if len(set(ranks)) == 1:
            if rules.sets and ranks[0] != "JK" and (ranks[0] != "2" or rules.set_of_twos):
                yield None, ranks[0], [wild_at is not None] + [False] * (len(laid) - 1)
            continue
        is_one_suit = len({card.suit for card in laid}) == 1 and laid[0].suit is not None
        has_two_aces = sum(card.rank == "A" for card in meld) > 1
        if is_one_suit and len(laid) <= rules.longest_run and (rules.ace_to_ace or not has_two_aces):
            for window in (line[at : at + len(laid)] for at in range(len(line))):
                if sorted(window) == ranks:
                    place = None if wild_at is None else window.index(laid[wild_at].rank)
                    yield laid[0].suit, "", [at == place for at in range(len(laid))]


def bonus(suit, rank, wilds, rules):
    """With spades as trump, straight from docs/rules.md."""
    if len(wilds) < 7:
        return 0
    is_clean = not any(wilds)
    if rank == "2":
        points = rules.set_of_twos["clean" if is_clean else "dirty"]
    elif rank and is_clean and len(wilds) >= 8 and rules.full_set:
        points = rules.full_set
    else:
        run = ("trump_" if rules.trump and suit is Suit.SPADES else "") + (
            "whole" if len(wilds) >= 13 else "run"
        )
        points = rules.bonuses["set" if rank else run, is_clean]
    has_seven_in_a_row = any(wilds[at : at + 7] == [False] * 7 for at in range(len(wilds)))
    return max(points, rules.semi_clean or 0) if has_seven_in_a_row and not is_clean else points


@settings(max_examples=2000)
@given(near_melds(), all_rules)
def test_read_meld_and_its_bonus_agree_with_brute_force(meld, rules):
    reading, legal = read_meld(meld, rules), list(layouts(meld, rules))
    assert isinstance(reading, Meld) == bool(legal)
    if legal:
        best = [one for one in legal if not any(one[2])] or legal
        assert (reading.wild is not None) == any(best[0][2])
        assert sorted(reading.cards, key=str) == sorted(meld, key=str)
        biriba = reading.biriba(Suit.SPADES, rules)
        assert (rules.bonus(biriba) if biriba else 0) == max(bonus(*one, rules) for one in best)


@settings(max_examples=300)
@given(near_melds(), all_rules, st.randoms(use_true_random=False))
def test_card_order_never_changes_a_score(meld, rules, random):
    def verdict(cards):
        reading = read_meld(tuple(cards), rules)
        if not isinstance(reading, Meld):
            return reading
        return rules.points(reading.cards), reading.biriba(Suit.SPADES, rules), reading.can_be_cleaned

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
        biribas = filter(None, (read_meld(meld, rules).biriba(round.trump, rules) for meld in tally.melds))
        expected = sum(map(rules.points, tally.melds)) + sum(map(rules.bonus, biribas))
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
