"""Cards, dealers and names stay with those whom they belong to."""

from dataclasses import replace

import pytest

from tests.rig.moves import BIRIBA, at_the_pad, count_by, keys, play, starting, stored_totals
from tests.screens.test_adjustments import SIDES, adjust, substitute
from tests.support import game, totals

MOVE = "These cards belong to: Them"


@pytest.fixture
def table(room):
    room.store(replace(game(totals(100, 50), totals(200, 400)), sides=SIDES))
    return room.start()


@pytest.fixture
def misplaced(window):
    """3–5♣ on the table and a king in hand, under Us."""
    return keys(at_the_pad(window, "Nobody"), "3C 5C").tap("Next", "King")


def test_held_cards_move_with_their_melds_and_undo_brings_both_back(misplaced):
    misplaced.back().tap("Options", MOVE).see("Us –", "Them 5").tap("Undo").see("Us 5", "Them –")


def test_the_melds_can_be_moved_from_the_held_cards_too(misplaced):
    misplaced.tap("Options", starting("The melds belong to: Them"))
    misplaced.see("Us –", "Them 5", "Round 1 · Them", "Remove King")


def test_sides_that_are_counted_in_different_ways_are_swapped_whole(misplaced, room):
    count_by(misplaced.tap("Next"), "Biribas + card points").tap(
        *"70", "Next", *"20", starting("Us "), "Options", MOVE
    )
    misplaced.tap("Receipt", "Save round")
    assert stored_totals(room) == (50, 5)


def test_a_carried_total_that_is_moved_to_the_closer_gets_the_closing(window):
    count_by(keys(at_the_pad(window, "Them"), BIRIBA), "Total only").tap("Not taken", "Options", MOVE)
    window.see("Them this round: 445")


def test_who_deals_first_is_shown_and_changed_after_the_first_round_is_deleted(room):
    room.store(replace(game(totals(100, 50)), sides=SIDES))
    window = play(adjust(room.start(), "Another dealer").tap("Di"), 5, 5)
    window.tap(starting("Round 1:"), "Delete", "Menu", starting("Names"))
    assert "Di" in window.chosen
    window.tap("Bob", "Save changes").see("Round 2\nDealer: Di").tap(
        "Deleted rounds (1)", starting("Restore")
    )
    restored = room.record.game
    assert [restored.dealer(at) for at in range(2)] == [(0, 0), (0, 1)]


def test_a_substitute_is_still_there_when_a_finished_game_is_opened_again(table, room):
    adjust(substitute(table, "Cy", "Eve"), "Finish now").see("Winner: Cy & Di")
    assert "Eve" not in table.words
    (digest,) = room.history.games
    assert {one.players for one in (digest.sides[1], *digest.line_ups(1))} == {("Cy", "Di")}
    adjust(room.restart(table).tap("History", starting("Ann")), "Reopen").see(
        "Eve came in for Cy", "Eve & Di: 450"
    )


def test_a_game_that_a_bonus_ends_is_won_by_those_who_played_it(table):
    adjust(substitute(table, "Cy", "Eve"), "Penalty or bonus").tap("Bonus", "Eve & Di")
    table.fill("Points", "3000").tap("Save").see("Winner: Cy & Di")


@pytest.mark.parametrize("rounds", [0, 1])
def test_an_unnamed_pair_keeps_its_name_until_both_players_have_one(room, rounds):
    room.store(game(*[totals(100, 50)] * rounds))
    window = play(substitute(room.start(), "Us, player 1", "Eve").see("Eve came in for Us, player 1"), 5, 0)
    window.see(f"Round {rounds + 1}: Us +5", f"Us: {100 * rounds + 5}. needs")
    assert room.history.games[0].sides[0].players == ("", "")
    assert room.history.games[0].line_ups(0)[-1].players == ("Eve", "")
    substitute(window, "Partner of Eve", "Fay").see(f"Eve & Fay: {100 * rounds + 5}. needs")
