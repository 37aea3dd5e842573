"""Pairs that come late or leave get what they were told."""

from dataclasses import replace

import pytest

from scoring.tournament import edits
from scoring.tournament.model import Match, Tournament
from scoring.tournament.pairing import next_round
from scoring.tournament.standings import standings
from tests.rig.moves import starting
from tests.tournament.moves import result, stored, tables, to_pair

UNDER_WAY = (Match((0, 1), (500, 0)), Match((2, 3)), Match((4,)))


@pytest.mark.parametrize("planned", [1, 3])
def test_no_way_of_leaving_costs_a_pair_its_points_for_sitting_out(planned):
    before = Tournament(deals=3, pairs=tuple("ABCDE"), rounds=(UNDER_WAY,), planned_rounds=planned)
    assert edits.moves(before, 4) == ["leaves", "never_came"]
    points = {one.pair: one.victory_points for one in standings(edits.moved(before, 4, "leaves"))}
    assert points[4] == 14


def test_a_pair_that_sat_out_and_left_stands_with_its_points(club):
    to_pair(result(club, 1, 2000, 0), "Ida")
    assert not [name for name in club.buttons if name.startswith("Leave now")]
    club.tap(starting("Leave"), "Standings").see("Ida & Jo: 14 VP")


def test_a_pair_that_never_came_gets_nothing(club):
    to_pair(result(club, 1, 2000, 0), "Ida").tap(starting("They did not come"), "Standings")
    club.see("Ida & Jo: 0 VP")
    assert stored(club).absent == {4}


def test_a_late_pair_plays_in_the_round_that_it_was_told(club):
    to_pair(club, "Ann").tap(starting("Leave after this round"), "Tables")
    result(result(club, 1, 100, 0), 2, 100, 0)
    club.tap("Pairs", "Add pairs").fill("Pairs, one a line", "Kay & Lou").tap("Add").see("Plays from round 2")
    club.back().tap("Tables", "Seat round 2")
    assert tables(club)[-1] == (3,)


def test_a_pair_that_comes_back_plays_even_if_all_the_others_have_sat_out():
    rounds = tuple(
        (Match(tuple(pairs), (0, 0)), Match((out,))) for *pairs, out in ((0, 1, 2), (0, 2, 1), (1, 2, 0))
    )
    before = Tournament(deals=3, pairs=tuple("ABCD"), rounds=rounds)
    assert next_round(replace(before, absent=frozenset({0})))[-1] == Match((2,))
