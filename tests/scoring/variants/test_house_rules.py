"""Each field that a table can add to a preset."""

from dataclasses import replace

import pytest

from app.documents.fields import DocumentError
from app.versions.game import write_game
from scoring import PRESETS, OpeningStep, score_game
from scoring.presets import OPENING_SCHEDULES
from tests.support import CLASSIC, game, meld_points, read, reference, scored, totals

GREEK = {"preset": "greek"}
TWOS = {"set_of_twos": {"clean": 2000, "dirty": 1000}}


@pytest.mark.parametrize(
    ("rules", "meld", "expected"),
    [
        (GREEK | {"full_set": 1000}, "K K K K K K K K", [80, 1000]),
        (GREEK | {"full_set": 1000}, "K K K K K K K", [70, 300]),
        (GREEK | {"full_set": 1000}, "K K K K K K K K JK", [100, 150]),
        (GREEK | {"full_set": 250}, "K K K K K K K K", [80, 250]),
        (GREEK | TWOS, "2S 2H 2D", [30]),
        (GREEK | TWOS, "2 2 JK", [40]),
        (GREEK | TWOS, "2 JK JK", "too_many_wilds"),
        (GREEK | TWOS, "2 2 2 2 2 2 2", [70, 2000]),
        (GREEK | TWOS, "2 2 2 2 2 2 JK", [80, 1000]),
        (GREEK | TWOS | {"full_set": 5000}, "2 2 2 2 2 2 2 2", [80, 2000]),
        (GREEK | TWOS | {"sets": False}, "2 2 2", "sets_not_allowed"),
        ({"semi_clean": 150}, "3-9S JK", [70, 150]),
        ({"semi_clean": 150}, "3-9H JK", [70, 300]),
        ({"semi_clean": 50}, "3-9S JK", [70, 100]),
        ({"preset": "burraco", "semi_clean": False}, "3-9S JK", [75, 100]),
        ({"trump": False}, "3-9H", [45, 200]),
        ({"trump": False}, "2-AH", [120, 500]),
        ({"longest_run": 14}, "A-AS", [135, 500]),
        ({"longest_run": 14, "ace_to_ace": False}, "A-AS", "repeated_card"),
        ({"longest_run": 14, "ace_to_ace": False}, "A-KS JK", [145, 100]),
    ],
)
def test_a_meld(rules, meld, expected):
    assert meld_points(meld, rules) == expected


@pytest.mark.parametrize(
    ("rules", "side", "expected"),
    [
        ({"no_meld": -300}, {"hand": "K K"}, [-300, -20]),
        ({"no_meld": -300, "no_biriba": -100}, {"hand_points": 20}, [-300, -20]),
        ({"no_meld": 0, "no_biriba": -100}, {"hand": "K K"}, [0, -20]),
        ({"no_biriba": -100}, {"hand": "K K"}, [-100, -100, -20]),
        ({"no_meld": -300, "no_biriba": -50}, {"melds": ["3-5S"]}, [15, -50, -100]),
        ({"no_meld": -300, "no_biriba": -50}, {"card_points": 15}, [15, -50, -100]),
        ({"no_meld": -300, "no_biriba": -50}, {"melds": ["3-9S"]}, [45, 200, -100]),
        ({"no_meld": -300, "no_biriba": -50}, {"total": 0}, [0]),
    ],
)
def test_penalties(rules, side, expected):
    assert scored(side, GREEK | rules)[0] == expected


def test_a_counted_biriba_that_the_rules_do_not_know_is_the_plain_one_or_illegal():
    def counted(kind, clean):
        return scored({"biribas": [{"kind": kind, "clean": clean}], "biribaki": "played"}, GREEK)

    assert (counted("semi_clean", False), counted("full_set", True)) == (([100], []), ([300], []))
    assert counted("set_of_twos", True)[1] == ["set_of_twos"]


def test_a_total_may_be_made_of_the_new_values():
    assert [scored({"total": 193}, rules)[1] for rules in ({}, {"no_biriba": -7})] == [["impossible_sum"], []]


@pytest.mark.parametrize(("total", "expected"), [(-200, 55), (1499, 55), (1500, 75), (2999, 75), (3000, 95)])
def test_the_highest_step_of_the_opening_that_a_side_has_reached_applies(total, expected):
    steps = [{"from": 3000, "points": 95}, {"points": 55}, {"from": 1500, "points": 75}]
    rules = read(reference(rules={"opening": steps})).game.rules
    score = score_game(game(totals(total, 0), rules=rules, target=5005))
    assert (score.opening, score.totals) == ((expected, 55), (total, 0))


def test_below_the_first_step_there_is_no_minimum():
    rules = replace(CLASSIC, opening=(OpeningStep(1030, 75),))
    assert score_game(game(totals(1025, 1030), rules=rules)).opening == (0, 75)


CHANGES = [
    {"trump": False},
    {"trump": True},
    {"semi_clean": None},
    {"semi_clean": 0, "full_set": 1000, "no_meld": 0, "no_biriba": -100, "half_step": 1},
    {"ace_to_ace": True, "biribaki_needs_biriba": True, "unplayed_cards_count": True},
    TWOS,
    *({"opening": steps} for _, steps in OPENING_SCHEDULES),
]


@pytest.mark.parametrize("preset", PRESETS)
def test_any_rules_come_back_from_the_file(preset):
    for changes in CHANGES:
        rules = replace(PRESETS[preset], **changes)
        assert read(write_game(replace(read(reference()), game=game(rules=rules)))).game.rules == rules


@pytest.mark.parametrize(
    ("rules", "place", "fault"),
    [
        ({"half_step": 2}, "rules.half_step", "not_a_choice"),
        ({"semi_clean": True}, "rules.semi_clean", "not_integer"),
        ({"set_of_twos": 2000}, "rules.set_of_twos", "not_object"),
        ({"opening": [{"from": 5}]}, "rules.opening[0]", "missing"),
        ({"opening": [{"points": 5}, {"points": 9}]}, "rules.opening[1]", "repeated_step"),
    ],
)
def test_a_value_that_means_nothing_is_refused(rules, place, fault):
    with pytest.raises(DocumentError) as refused:
        read(reference(rules=rules))
    assert (refused.value.place, refused.value.fault) == (place, fault)
