"""Adjustments, other endings, dealers and substitutes."""

from dataclasses import replace

import pytest

from scoring import Adjustment, DealerChange, Side, Substitution, edits, score_game
from scoring.digest import digest
from scoring.sheet_lines import sheet_lines
from scoring.statistics import Statistics
from tests.support import game, totals

SIDES = (Side("", ("Ann", "Bob")), Side("", ("Cy", "Di")))


def named(*rounds, **fields):
    return replace(game(*rounds, **fields), sides=SIDES)


def dealers(one):
    seats = (one.dealer(at) for at in range(len(one.rounds) + 1))
    return [one.sides_in(at)[side].players[player] for at, (side, player) in enumerate(seats)]


def statistics(*games):
    return Statistics([digest(one, str(at), f"2026-01-{at + 10}") for at, one in enumerate(games)], {})


def player(figures, name):
    return next(one for one in figures.players if one.names == (name,))


def test_an_adjustment_counts_in_its_place_and_moves_no_dealer():
    one = named(
        totals(100, 50), totals(10, 20), adjustments=(Adjustment(1, -30, 1, "Misdeal"), Adjustment(0, 500))
    )
    score = score_game(one)
    assert (score.running, score.adjusted, score.totals) == (
        ((600, 50), (610, 40)),
        ((500, 0), (600, 20)),
        (610, 40),
    )
    assert dealers(one) == ["Ann", "Cy", "Bob"]
    assert [line.kind for line in sheet_lines(one)] == ["start", "round", "adjustment", "round"]


@pytest.mark.parametrize(("played", "points", "winner"), [(3000, 5, 0), (3005, -5, None)])
def test_an_adjustment_can_win_or_reopen_a_game(played, points, winner):
    assert score_game(game(totals(played, 0), adjustments=(Adjustment(0, points, 1),))).winner == winner


@pytest.mark.parametrize("ending", [{"deals": 2}, {"ended": True}])
@pytest.mark.parametrize(("last", "winner"), [(55, 1), (50, None)])
def test_a_stopped_game_goes_to_the_highest_total_or_is_drawn(ending, last, winner):
    score = score_game(game(totals(50, 0), totals(0, last), target=None, **ending))
    assert (score.finished, score.winner, score.tied) == (True, winner, False)


def test_level_leaders_at_the_target_play_on_unless_the_deals_are_over():
    assert [score_game(game(totals(3005, 3005), deals=deals)).finished for deals in (2, 1)] == [False, True]


def test_a_game_needs_something_to_end_it():
    with pytest.raises(ValueError, match="needs a target"):
        game(target=None)


def test_only_a_game_that_could_go_on_is_reopened():
    assert edits.reopened(game(totals(5, 0), ended=True)) == game(totals(5, 0))
    for over in (game(ended=True, target=None), game(totals(3005, 0), ended=True), game(totals(5, 0))):
        assert edits.reopened(over) is None


def test_a_new_dealer_leaves_the_earlier_ones_and_choosing_back_leaves_no_trace():
    before = named(totals(5, 0), totals(5, 0))
    after = edits.with_dealer(before, 0)
    assert dealers(replace(after, rounds=(*after.rounds, totals(0, 0)))) == ["Ann", "Cy", "Ann", "Cy"]
    assert edits.with_dealer(after, 2) == before


BUSY = named(
    totals(10, 0),
    totals(20, 0),
    totals(30, 0),
    adjustments=(Adjustment(0, 1, 1, "a"), Adjustment(0, 2, 2, "b")),
    dealers=(DealerChange(3, 1), DealerChange(0, 2)),
    substitutions=(Substitution(1, 1, "Eve", 1), Substitution(0, 0, "Fay", 2)),
)


@pytest.mark.parametrize("index", range(3))
def test_a_deleted_round_goes_back_between_the_same_lines(index):
    without = edits.without_round(BUSY, index)
    assert edits.with_round_at(without, index, BUSY.rounds[index], edits.directly_before(BUSY, index)) == BUSY


def test_a_missed_round_leaves_a_chosen_dealer_and_a_substitute_with_their_round():
    after = edits.with_round_at(BUSY, 1, totals(15, 0))
    assert dealers(BUSY) == ["Fay", "Di", "Ann", "Cy"]
    assert dealers(after) == ["Fay", "Cy", "Di", "Ann", "Cy"]
    assert after.sides_in(1) == BUSY.sides_in(0)


def test_a_substitute_who_played_no_round_leaves_no_trace():
    before = named(totals(5, 0))
    eve = edits.with_substitute(before, 1, 1, "Eve")
    assert edits.with_substitute(eve, 1, 1, "Fay").substitutions == eve.substitutions
    assert edits.with_substitute(eve, 1, 1, "Di") == edits.without_substitution(eve, 0) == before


def test_nobody_plays_for_two_sides():
    eve = replace(edits.with_substitute(named(totals(5, 0)), 1, 1, "Eve"), rounds=(totals(5, 0),) * 2)
    assert edits.in_two_places(edits.with_substitute(eve, 1, 0, "Di")) == ""
    assert edits.in_two_places(edits.with_substitute(eve, 0, 0, "DI")) == "DI"


def test_both_players_keep_what_they_played():
    first = edits.with_substitute(named(totals(100, 900)), 1, 1, "Eve")
    figures = statistics(replace(first, rounds=(*first.rounds, totals(0, 100)), ended=True))
    kept = [
        (one.wins, one.rounds[0], one.average_round)
        for one in (player(figures, name) for name in ("Di", "Eve", "Cy"))
    ]
    assert kept == [(1, 1, 900), (1, 1, 100), (1, 2, 500)]
    assert figures.best_round.held_by.line_ups[0].players == ("Cy", "Di")


def test_an_old_result_counts_as_a_game_and_never_as_a_round():
    old = named(target=None, ended=True, adjustments=(Adjustment(0, 3100), Adjustment(1, 900)))
    drawn = named(totals(200, 100), ended=True, adjustments=(Adjustment(1, 100, 1, "Bonus"),))
    figures = statistics(old, drawn)
    ann = player(figures, "Ann")
    assert (figures.games, ann.games, ann.wins, ann.draws, ann.average_round) == (2, 2, 1, 1, 200)
    assert (figures.best_round.value, figures.biggest_comeback) == (200, None)
    assert player(statistics(old), "Ann").average_round is None
