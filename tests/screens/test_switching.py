"""A side that changes its way of counting keeps its score, or is told what no longer counts."""

import pytest

from tests.rig.moves import (
    BIRIBA,
    at_the_pad,
    begin,
    correct,
    count_by,
    keys,
    play,
    starting,
    stored_totals,
    with_cards,
)
from tests.support import game


@pytest.fixture
def carried(window):
    """3–9♠, worth 245, was entered as cards, and the side is now counted as a total."""
    return count_by(keys(at_the_pad(window, "Nobody"), BIRIBA), "Total only")


def test_points_are_added_to_a_saved_round_of_cards_as_a_total(window, room):
    with_cards(window)
    count_by(correct(window.tap("Save round"), 1).tap("Us 1065"), "Total only").see("Round total: 1065")
    window.tap("Plus", "2", "0", "Receipt", "Save round")
    assert stored_totals(room) == (1085, 380)


def test_sums_carry_over_into_a_total(window):
    begin(window).tap("Sums", "Nobody", "4", "5", "Next", "6", "0")
    count_by(window, "Total only").see("Round total: −15")


def test_a_total_chosen_on_the_first_step_carries_every_side(window):
    keys(keys(at_the_pad(window, "Nobody"), BIRIBA).tap(starting("Them")), "3C 5C")
    window.tap(starting("Trump"), "Total only").see("Us 245", "Them 15")


def test_a_digit_replaces_a_carried_total(carried):
    carried.see("Round total: 245").tap(*"300").see("Round total: 300")


def test_a_carried_total_follows_cards_that_were_changed_since(carried):
    count_by(keys(count_by(carried, "Cards"), "4C 6C"), "Total only").see("Round total: 260")


def test_a_carried_total_goes_with_the_last_of_its_cards(carried):
    count_by(count_by(carried.see("Round total: 245"), "Cards").tap("Undo"), "Total only").see(
        "Round total: 0"
    )


def test_a_typed_total_is_the_players_own_and_each_switch_says_what_does_not_count(carried):
    count_by(carried.tap(*"300"), "Cards").see("Us: what you typed is kept, but does not count now.")
    count_by(keys(carried, "4C 6C"), "Total only")
    carried.see("Round total: 300", "Us: the total that you typed counts, not the 260 counted so far.")


def test_typed_sums_that_give_way_to_cards_are_mentioned(window):
    begin(window).tap("Hearts", "Sums", "Nobody", "4", "5")
    count_by(window, "Cards").see("Us: what you typed is kept, but does not count now.")


def test_a_saved_total_is_still_there_after_a_look_at_the_pad(window):
    count_by(correct(play(window, 85, 50), 1).tap("Us 85"), "Cards").see("does not count now.")
    count_by(window, "Total only").see("Round total: 85")


def test_a_score_too_large_for_a_total_stays_in_its_sums(room):
    room.store(game())
    window = begin(room.start()).tap("Sums", "Us", *"20000")
    count_by(window, "Total only").see("A sum can be 20000 at most.", "Us this round: 20200")


def test_typed_sums_are_mentioned_when_cards_are_reached_by_way_of_a_total(window):
    count_by(begin(window).tap("Hearts", "Sums", "Nobody", "4", "5"), "Total only")
    count_by(window, "Cards").see("Us: what you typed is kept, but does not count now.")
