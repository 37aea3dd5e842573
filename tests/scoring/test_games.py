import pytest

from scoring import Game, Round, Side, Tally, score_game
from tests.support import CLASSIC, game, tally, totals


def winner(*rounds, sides=2):
    return score_game(game(*(totals(*points) for points in rounds), target=1005, sides=sides)).winner


def test_the_target_is_any_whole_number_from_505_to_5005():
    assert [game(target=target).target for target in (505, 1234, 5005)] == [505, 1234, 5005]
    for target in (504, 5006):
        with pytest.raises(ValueError, match="target"):
            game(target=target)


def test_a_side_wins_on_or_above_the_target():
    assert [winner((0, points)) for points in (1000, 1005, 1010)] == [None, 1, 1]


def test_if_several_get_there_the_highest_wins():
    assert winner((1100, 1200)) == 1


def test_level_leaders_play_another_round():
    assert score_game(game(totals(1100, 1100), target=1005)).tied
    assert winner((1100, 1100)) is None
    assert winner((1100, 1100), (10, 5)) == 0


def test_the_result_follows_the_totals_after_the_last_round():
    assert winner((1100, 0), (-200, 50)) is None


def test_three_sides_tie_only_at_the_top():
    assert winner((1100, 1100, 1200), sides=3) == 2
    assert winner((1200, 100, 1200), sides=3) is None


def test_a_round_with_an_error_adds_nothing():
    broken = Round(tallies=(tally("5S 6S"), Tally(total=500)))
    score = score_game(game(totals(100, -50), broken, totals(5, 5)))
    assert score.running == ((100, -50), (100, -50), (105, -45))


def test_points_needed_and_progress_stay_in_bounds():
    score = score_game(game(totals(-50, 500, 1500), target=1000, sides=3))
    assert [(score.needs(side), score.progress(side)) for side in range(3)] == [(1050, 0), (500, 0.5), (0, 1)]


@pytest.mark.parametrize(
    ("sides", "first", "order"),
    [("A B", 1, "BABA"), ("Aa Bb", 0, "ABabA"), ("A B C", 2, "CABC"), ("Aa Bb Cc", 4, "bcABCab")],
)
def test_the_deal_passes_one_seat_each_round(sides, first, order):
    table = tuple(Side("", tuple(names)) for names in sides.split())
    dealers = map(Game(rules=CLASSIC, target=505, sides=table, first_dealer=first).dealer, range(len(order)))
    assert "".join(table[side].players[player] for side, player in dealers) == order
