from dataclasses import replace

import pytest

from app.documents.fields import DocumentError
from app.versions.game import write_game
from scoring import Code, Round, Tally, score_game
from scoring.digest import digest
from scoring.statistics import Statistics
from tests.support import CLASSIC, game, one_against_the_others, read, reference, tally, totals


def in_a_file(*rounds, players=3, **fields):
    sides = [{"players": [name]} for name in "ABCDE"[:players]]
    return reference(format=2, sides=sides, rounds=list(rounds), partners="changing") | fields


@pytest.mark.parametrize(
    ("step", "pair", "half"),
    [(5, 425, 215), (1, -45, -22), (5, -45, -20), (1, 425, 213), (5, 430, 215), (5, 0, 0)],
)
def test_each_partner_gets_half_rounded_up(step, pair, half):
    played = one_against_the_others(totals(610, pair, alone=0), rules=replace(CLASSIC, half_step=step))
    assert score_game(played).totals == (610, half, half)


def test_the_lone_players_tally_comes_first_wherever_that_player_sits():
    assert score_game(one_against_the_others(totals(610, 400, alone=2))).rounds[0].scores == (200, 200, 610)


def test_of_five_the_first_and_third_after_the_lone_player_are_a_pair():
    played = one_against_the_others(totals(610, 400, 100, alone=3), names="ABCDE")
    assert played.teams(3) == ((3,), (4, 1), (0, 2))
    assert score_game(played).totals == (50, 200, 50, 610, 200)


def test_if_nobody_took_the_first_biribaki_everyone_counts_alone():
    assert score_game(one_against_the_others(totals(10, 25, -35))).totals == (10, 25, -35)


def test_the_closer_and_a_problem_count_the_tallies():
    round = Round(tallies=(Tally(total=0), tally(card_points=305)), closed_by=1, alone=1)
    (score,) = score_game(one_against_the_others(round)).rounds
    assert (score.scores, {problem.side for problem in score.problems}) == ((205, 0, 205), {1})


def test_the_lone_player_was_dealt_11_and_18_and_the_pair_22_and_11():
    side = tally("3-9S", hand="K", biribaki="played")
    (score,) = score_game(one_against_the_others(Round(tallies=(side, side), alone=0))).rounds
    assert [one.expected for one in score.problems if one.code is Code.TOO_FEW_CARDS] == [29, 33]


@pytest.mark.parametrize(("closer", "expected"), [(0, True), (1, False)])
def test_only_a_lone_closer_cannot_hold_cards(closer, expected):
    side = tally("3-9S", hand="K", biribaki="played")
    round = Round(tallies=(side, side), alone=0, closed_by=closer)
    problems = score_game(one_against_the_others(round)).rounds[0].problems
    assert (Code.CLOSER_HOLDS_CARDS in [one.code for one in problems]) is expected


def test_partners_who_reach_the_target_level_play_on():
    score = score_game(one_against_the_others(totals(0, 1200, alone=0), target=505))
    assert (score.tied, score.finished) == (True, False)


@pytest.mark.parametrize(("players", "pack"), [(3, (2, 2)), (5, (3, 6))])
def test_five_play_with_three_decks_and_six_jokers(players, pack):
    rules = read(in_a_file(players=players)).game.rules
    assert (rules.decks, rules.jokers) == pack


def test_a_game_comes_back_from_its_file():
    pairs = {"alone": 4, "closed_by": 2, "tallies": [{"total": 5}] * 3}
    document = read(in_a_file(pairs, {"tallies": [{"total": 5}] * 5}, players=5))
    assert read(write_game(document)) == document
    assert score_game(document.game).totals == (10,) * 5


@pytest.mark.parametrize(
    ("file", "place", "fault"),
    [
        (in_a_file(players=4), "sides", "not_a_changing_table"),
        (reference(partners="changing"), "sides", "not_a_changing_table"),
        (in_a_file(players=5, partners="fixed"), "sides", "wrong_count"),
        (in_a_file({"alone": 0, "tallies": [{}] * 2}, partners=None), "rounds[0]", "alone_without_changing"),
        (in_a_file({"alone": 0, "tallies": [{}] * 3}), "rounds[0].tallies", "wrong_count"),
        (in_a_file({"alone": 3, "tallies": [{}] * 2}), "rounds[0].alone", "out_of_range"),
        (in_a_file({"alone": 0, "closed_by": 2, "tallies": [{}] * 2}), "rounds[0].closed_by", "out_of_range"),
    ],
)
def test_a_table_that_cannot_be_is_refused_in_a_file(file, place, fault):
    with pytest.raises(DocumentError) as refused:
        read(file)
    assert (refused.value.place, refused.value.fault) == (place, fault)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: game(partners="changing"),
        lambda: score_game(game(totals(1, 2, alone=0))),
        lambda: score_game(one_against_the_others(totals(1, 2, 3, alone=0))),
    ],
)
def test_and_in_the_library(mistake):
    with pytest.raises(ValueError, match=r"alone|partners"):
        mistake()


def test_the_statistics_give_each_player_the_share_and_count_a_biriba_once():
    first = Round(tallies=(Tally(total=100), tally("2-AS", biribaki="played")), alone=0, closed_by=1)
    played = one_against_the_others(first, totals(300, 0, alone=1), target=505)
    figures = Statistics([digest(played, "id", "2026-01-01")], {})
    by_name = {
        one.names[0]: (one.wins, one.rounds_alone, one.closings[0], one.average_round)
        for one in figures.players
    }
    assert by_name == {"A": (0, 1, 0, 50), "B": (1, 1, 1, 355), "C": (0, 0, 1, 205)}
    assert (figures.whole_biriba_count, figures.best_round.value, figures.partnerships) == (1, 410, [])
