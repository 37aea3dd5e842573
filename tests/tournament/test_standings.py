"""Victory points, at each boundary of both tables."""

import pytest

from scoring.tournament.model import Match, Tournament
from scoring.tournament.standings import standings

BOUNDARIES = {
    3: (50, 150, 250, 350, 500, 650, 800, 1000, 1250, 1500),
    4: (100, 300, 500, 700, 900, 1100, 1300, 1500, 1700, 2000),
}


def points(difference, deals, **settings):
    """Of the first pair and the second."""
    rounds = ((Match((0, 1), (difference - 200, -200)),),)
    found = standings(Tournament(deals=deals, pairs=("A", "B"), rounds=rounds, **settings))
    return tuple(one.victory_points for one in sorted(found))


@pytest.mark.parametrize(
    ("deals", "difference", "winner"),
    [(deals, bound, winner) for deals, table in BOUNDARIES.items() for winner, bound in enumerate(table, 10)],
)
def test_each_boundary_belongs_to_the_lower_step(deals, difference, winner):
    assert points(difference, deals) == (winner, 20 - winner)
    assert points(difference + 1, deals) == points(difference + 5, deals) == (winner + 1, 19 - winner)
    assert points(-difference, deals) == (20 - winner, winner)


def test_two_deals_use_the_table_of_three_and_a_club_may_have_its_own():
    assert [points(difference, 2) for difference in (0, 55, 20_000)] == [(10, 10), (11, 9), (20, 0)]
    assert points(55, 3, victory_table=tuple(range(10, 110, 10))) == (15, 5)


def test_the_order_is_by_victory_points_then_difference_and_level_pairs_share_a_place():
    seating = (Match((0, 1), (845, 1200)), Match((2, 3), (500, 0)), Match((4,)), Match((5, 6)))
    found = standings(Tournament(deals=3, pairs=tuple("ABCDEFG"), rounds=(seating,)))
    assert found == [
        (2, 14, 500, 1),
        (1, 14, 355, 2),
        (4, 14, 0, 3),
        (0, 6, -355, 4),
        (3, 6, -500, 5),
        (5, 0, 0, 6),
        (6, 0, 0, 6),
    ]


def test_what_sitting_out_earns_is_a_setting():
    one = Tournament(
        deals=3, pairs=("A",), rounds=((Match((0,)),),), sit_out_points=12, sit_out_difference=200
    )
    assert standings(one) == [(0, 12, 200, 1)]


def test_sitting_out_counts_from_the_rounds_first_result():
    def resting_points(*scores):
        seating = (Match((0, 1), scores), Match((2, 3)), Match((4,)))
        return sorted(standings(Tournament(deals=3, pairs=tuple("ABCDE"), rounds=(seating,))))[
            4
        ].victory_points

    assert (resting_points(), resting_points(0, 0)) == (0, 14)
