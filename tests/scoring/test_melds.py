"""The rules of melds, and the worked examples, with hearts as trump."""

from dataclasses import replace

import pytest

from scoring import PRESETS, Biriba, Illegal, Kind, Suit, format_cards, parse_cards, read_meld
from scoring.round import score_tally
from tests.support import CLASSIC, tally

FOURTEEN = replace(CLASSIC, longest_run=14)


def judge(text, rules=CLASSIC):
    return read_meld(parse_cards(text), rules)


def biriba(text, rules=CLASSIC, trump=Suit.HEARTS):
    return judge(text, rules).biriba(trump, rules)


def points(text, rules=CLASSIC):
    return [line.points for line in score_tally(tally(text), rules, trump=Suit.HEARTS).lines]


EXAMPLES = {
    "a run up to the ace": ("Q-AS", [35]),
    "a run with a wild 2": ("5C 2H 7C", [30]),
    "a set of aces": ("A A A", [45]),
    "a clean biriba": ("3-9S", [45, 200]),
    "a clean trump biriba": ("3-9H", [45, 500]),
    "the 2 goes home": ("3-8H 2H", [55, 500]),
    "a dirty trump biriba": ("5-7H 2H 9-JH", [65, 300]),
    "a natural 2 and a joker": ("2-4S JK 6-8S", [75, 100]),
    "whole with the ace high": ("2-AS", [120, 500]),
    "whole with the ace low": ("A-KS", [120, 500]),
    "whole trump": ("2-AH", [120, 1000]),
    "thirteen cards with a wild": ("3-AS JK", [125, 100]),
    "the 2 stands for the queen": ("KS AS 2S", [45]),
}
ILLEGAL = {
    "no run turns the corner": ("KS AS 3S", Illegal.TURNS_THE_CORNER),
    "no run turns the corner with its 2": ("KS AS 2S 3S", Illegal.TURNS_THE_CORNER),
    "no run turns the corner with a joker": ("QS KS AS JK 3S", Illegal.TURNS_THE_CORNER),
    "a run holds one wild at most": ("5S JK 2H", Illegal.TOO_MANY_WILDS),
    "a set holds one wild at most": ("9 9 JK 2", Illegal.TOO_MANY_WILDS),
    "two wilds are the fault, not the missing suit": ("K JK 2", Illegal.TOO_MANY_WILDS),
    "a 2 away from home is wild": ("5S 2S 7S JK", Illegal.TOO_MANY_WILDS),
    "a run is of one suit": ("5S 6H 7S", Illegal.MIXED_SUITS),
    "a run needs its suit": ("5 6 7", Illegal.SUIT_MISSING),
    "2s make no set": ("2S 2H 2D", Illegal.SET_OF_TWOS),
    "2s and a joker make no set": ("2S 2H JK", Illegal.SET_OF_TWOS),
    "a meld has three cards or more": ("5S 6S", Illegal.TOO_SHORT),
    "a run has no gap": ("5S 6S 8S", Illegal.GAP),
    "a run has no card twice": ("5S 6S 6S 7S", Illegal.REPEATED_CARD),
    "the ace is low or high, never both": ("A-AS", Illegal.TOO_LONG),
    "a whole run takes no wild besides": ("2-AS JK", Illegal.TOO_LONG),
}


@pytest.mark.parametrize(("text", "expected"), EXAMPLES.values(), ids=EXAMPLES)
def test_worked_example(text, expected):
    assert points(text) == expected


@pytest.mark.parametrize(("text", "reason"), ILLEGAL.values(), ids=ILLEGAL)
def test_illegal(text, reason):
    assert judge(text) is reason


def test_pro_has_no_sets():
    assert judge("A A A", PRESETS["pro"]) is Illegal.SETS_NOT_ALLOWED


def test_a_biriba_has_seven_cards_or_more():
    assert (biriba("3-8S"), biriba("3-9S")) == (None, Biriba(Kind.RUN, clean=True))


def test_a_2_in_its_own_place_is_not_wild():
    assert judge("A-3S").wild is None
    assert format_cards(judge("JK 2S 3S").cards) == "JK 2S 3S"


def test_a_2_without_a_suit_counts_as_another_suits():
    assert biriba("2 3-8S") == Biriba(Kind.RUN, clean=False)


def test_a_clean_reading_always_wins():
    assert format_cards(judge("3-8H 2H").cards) == "2-8H"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5-7H 2H 9-JH", True),
        ("5-7H JK 9-JH", False),
        ("5-7H 2S 9-JH", False),
        ("2-4H 2H 6-8H", False),
        ("2-8H", False),
        ("9 9 9 9 9 9 2H", False),
    ],
)
def test_only_the_runs_own_2_with_its_place_free_can_be_cleaned(text, expected):
    assert judge(text).can_be_cleaned is expected


def test_a_set_is_never_trump():
    assert biriba("9H 9H 9S 9S 9C 9C 9D") == Biriba(Kind.SET, clean=True)
    assert points("9 9 9 9 9 9 JK") == [85, 100]


def test_without_trump_no_biriba_is_trump():
    assert biriba("3-9H", trump=None).kind is Kind.RUN
    assert biriba("9 9 9 9 9 9 9", trump=None).kind is Kind.SET


def test_each_biriba_earns_exactly_one_bonus():
    assert points("3-AH JK") == [125, 300]


def test_with_runs_of_14_ace_to_ace_is_whole():
    assert points("A-AS", FOURTEEN) == [135, 500]


def test_with_runs_of_14_thirteen_cards_and_a_wild_are_whole():
    assert biriba("2-AS JK", FOURTEEN) == Biriba(Kind.WHOLE, clean=False)


def test_with_runs_of_14_a_run_of_13_is_still_whole():
    assert biriba("2-AH", FOURTEEN) == Biriba(Kind.TRUMP_WHOLE, clean=True)


def test_with_runs_of_14_a_run_of_15_is_too_long():
    assert judge("A-AS JK", FOURTEEN) is Illegal.TOO_LONG
