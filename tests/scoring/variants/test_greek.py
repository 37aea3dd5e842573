import pytest

from scoring import PRESETS
from tests.support import DISPUTED_SIDE, meld_points, scored

GREEK = {"preset": "greek"}
UNPLAYED = {
    "melds": ["4-7D JK 9-JD", "9-KC", "3S 4S 2D 6S", "7 7 7"],
    "hand": "K 9 4 4",
    "biribaki": "unplayed",
}


@pytest.mark.parametrize(("preset", "expected"), [("greek", 820), ("classic", 1030)])
def test_the_same_board_by_two_rule_sets(preset, expected):
    assert sum(scored(DISPUTED_SIDE, {"preset": preset}, closed=True)[0]) == expected


def test_an_unplayed_biribaki_costs_100_and_its_cards_are_not_missed():
    points, problems = scored(UNPLAYED, GREEK)
    assert (sum(points), problems) == (130, [])
    assert scored(UNPLAYED, GREEK | {"unplayed_cards_count": True})[1] == ["too_few_cards"]


@pytest.mark.parametrize(
    ("meld", "expected"),
    [
        ("K K K K K K K", [70, 300]),
        ("K K K K K K K K", [80, 300]),
        ("K K K K K K JK", [80, 150]),
        ("2-8S", [45, 200]),
        ("3-9S JK", [65, 100]),
        ("3-9H", [45, 400]),
        ("3-8H JK", [55, 200]),
        ("2-AS", [110, 1000]),
        ("3-AS JK", [120, 500]),
        ("2-AH", [110, 2000]),
        ("3-AH JK", [120, 1000]),
        ("2-AS JK", "too_long"),
    ],
)
def test_a_meld(meld, expected):
    assert meld_points(meld, GREEK) == expected


def test_any_biriba_closes():
    side = {"biribas": [{"kind": "run", "clean": False}], "card_points": 200, "biribaki": "played"}
    assert scored(side, GREEK, closed=True) == ([200, 100, 100], [])


def test_the_biribaki_needs_a_biriba():
    assert scored({"card_points": 200, "biribaki": "played"}, GREEK)[1] == ["biribaki_without_biriba"]


def test_four_jokers_draw_no_warning_and_five_do():
    problems = [scored({"card_points": 50, "hand": "JK " * count}, GREEK)[1] for count in (4, 5)]
    assert (problems, PRESETS["greek"].decks) == ([[], ["too_many_copies"]], 2)
