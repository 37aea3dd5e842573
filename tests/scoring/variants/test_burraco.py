import pytest

from tests.support import meld_points, scored

BURRACO = {"preset": "burraco"}


@pytest.mark.parametrize(
    ("meld", "expected"),
    [
        ("3-9S JK", [75, 150]),
        ("3-6S JK 8-10S", [80, 100]),
        ("2-AS JK", [150, 150]),
        ("A-KS AS", "repeated_card"),
        ("A-QS JK AS", "repeated_card"),
        ("2-AS", [120, 200]),
        ("3-8S JK", [65, 100]),
        ("3-9S JK JS", [85, 150]),
        ("3-9S 2S", [65, 200]),
        ("2-8S 2S", [75, 150]),
        # With the ace after the king, eight to ace are seven in a row.
        ("A-6S JK 8-KS", [145, 150]),
        ("K K K K K K K", [70, 200]),
        ("K K K K K K JK", [90, 100]),
        ("K K K K K K K 2", [90, 150]),
        ("2 2 2", "set_of_twos"),
    ],
)
def test_a_meld(meld, expected):
    assert meld_points(meld, BURRACO) == expected


def test_a_trump_in_a_file_changes_nothing():
    tempting = BURRACO | {"bonuses": {"trump_run": {"clean": 900}}}
    assert meld_points("3-9H", tempting) == [45, 200]
    assert scored({"biribas": [{"kind": "trump_run", "clean": True}]}, tempting)[0] == [200, -100]


def test_the_pozzetto_needs_no_burraco():
    assert scored({"card_points": 200, "biribaki": "played"}, BURRACO) == ([200], [])


def test_an_unplayed_pozzetto_costs_only_its_cards_which_are_missed():
    side = {"melds": ["3-8S", "3-8C"], "hand": "K", "biribaki": "unplayed"}
    assert scored(side, BURRACO, players=1) == ([35, 35, -10], ["too_few_cards"])


def test_any_burraco_closes():
    side = {"biribas": [{"kind": "semi_clean", "clean": False}], "card_points": 200, "biribaki": "played"}
    assert scored(side, BURRACO, closed=True) == ([200, 150, 100], [])
