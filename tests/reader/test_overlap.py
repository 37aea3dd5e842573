"""Two views of one meld, and cards that look like melds."""

import random
from itertools import combinations_with_replacement

import pytest

from app.reader.matching import look_like_melds
from app.reader.overlap import joined, seen_twice
from scoring import Card, Suit, format_cards, parse_cards, read_meld
from scoring.cards import JOKER, RANKS, stretch
from tests.support import REFERENCE_GAME, game

RULES = game().rules


def ways(old, new):
    return [format_cards(way) for way in joined(parse_cards(old), parse_cards(new), RULES)]


@pytest.mark.parametrize(
    ("one", "other", "whole"),
    [
        ("3-8H", "7-QH", ["3-QH"]),
        ("3-8H", "8-QH", ["3-QH"]),
        ("3-8H", "9-QH", ["3-QH"]),
        ("3-8H", "4-9H", ["3-9H"]),
        ("A-8H", "7-KH", ["A-KH"]),
        ("3-6H JK", "JK 8-QH", ["3-6H JK 8-QH"]),
        ("JK 3-6H", "8-QH JK", ["3-6H JK 8-QH"]),
        ("3-4H JK 6-8H", "7-QH", ["3-4H JK 6-QH"]),
        ("2-5H", "5H 2H 7-10H", None),
        ("3-7H", "9-QH", []),
        ("3-8H", "7-QS", []),
        ("3-4H JK 6-8H", "7-9H 2S JH", []),
        ("K K K", "Q Q Q", []),
    ],
)
def test_two_parts_in_either_order(one, other, whole):
    if whole is None:
        # The suit's own 2 may be at home, wild, or there twice.
        assert {len(parse_cards(way)) for way in ways(one, other)} == {8, 9}
    else:
        expected = [format_cards(parse_cards(way)) for way in whole]
        assert ways(one, other) == ways(other, one) == expected


def test_every_way_to_cut_a_run_in_two_can_be_put_together():
    clean = stretch(Suit.HEARTS, 2, 13)
    for wild, at in [
        (None, 0),
        *((wild, at) for wild in (JOKER, Card("2", Suit.HEARTS)) for at in range(12)),
    ]:
        run = (*clean[:at], wild, *clean[at + 1 :]) if wild else clean
        for start, end in combinations_with_replacement(range(3, 10), 2):
            # The reader lays each part as it would be best by itself.
            parts = [read_meld(part, RULES).cards for part in (run[:end], run[start:])]
            for old, new in (parts, parts[::-1]):
                repeated = seen_twice(old, new, RULES)
                offered = [repeated] if repeated else joined(old, new, RULES)
                assert sorted(run) in [sorted(way) for way in offered], (format_cards(old), format_cards(new))


def test_where_two_views_disagree_about_a_wild_both_are_offered():
    assert ways("3-9H", "7-8H JK 10-QH") == ["3-8H JK 10-QH", "3-QH"]


def test_the_parts_of_a_set_may_share_any_number_of_cards():
    assert [len(parse_cards(way)) for way in ways("KS KH KD KC", "KD KC KS JK")] == [4, 5, 6, 7, 8]


@pytest.mark.parametrize(
    ("old", "new", "counted"),
    [
        ("3-9H", "5-9H", "3-9H"),
        ("5-9H", "3-9H", "3-9H"),
        ("3-9H", "3-5H JK 7-9H", "3-5H JK 7-9H"),
        ("3-5H JK 7-9H", "3-9H", "3-9H"),
        ("3-9H", "3-8H JK", "3-8H JK"),
        ("3-9H", "5H JK 7-8H", "3-5H JK 7-9H"),
        ("K K K K", "KS KH KD", "K K K K"),
        ("K K K", "KS KH JK", "KS KH JK"),
        ("3-8H", "4-9H", None),
        ("3-9H", "7-9H JK", None),
    ],
)
def test_what_counts_of_a_meld_that_is_seen_twice(old, new, counted):
    assert seen_twice(parse_cards(old), parse_cards(new), RULES) == (counted and parse_cards(counted))


@pytest.mark.parametrize("tally", REFERENCE_GAME["rounds"][0]["tallies"])
def test_the_reference_boards_look_like_melds_and_its_hands_do_not(tally):
    assert look_like_melds(parse_cards(" ".join(tally["melds"])))
    assert all(look_like_melds(parse_cards(meld)) for meld in tally["melds"])
    assert not look_like_melds(parse_cards(tally["hand"]))


@pytest.mark.parametrize("size", [3, 6, 11])
def test_a_dealt_hand_seldom_looks_like_melds(size):
    pack = [*(Card(rank, suit) for rank in RANKS for suit in Suit), JOKER, JOKER] * 2
    dealer = random.Random(size)
    assert sum(look_like_melds(tuple(dealer.sample(pack, size))) for _ in range(500)) < 50
