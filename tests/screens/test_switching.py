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
    to_first_step,
    with_cards,
)
from tests.support import game


@pytest.fixture
def carried(window):
    """3–9♠, worth 245, was entered as cards, and the side is now counted as a total."""
    return count_by(keys(at_the_pad(window, "Nobody"), BIRIBA), "Total only").tap("Not taken")


def test_points_are_added_to_a_saved_round_of_cards_as_a_total(window, room):
    with_cards(window)
    count_by(correct(window.tap("Save round"), 1).tap("Us 1065"), "Total only").see("Round total: 1065")
    window.tap("Plus", "2", "0", "Receipt", "Save round")
    assert stored_totals(room) == (1085, 380)


def test_sums_carry_over_into_a_total(window):
    begin(window).tap("Biribas + card points", "Nobody", "4", "5", "Next", "6", "0")
    count_by(window, "Total only").see("Round total: −15")


def test_a_total_chosen_on_the_first_step_carries_every_side(window):
    keys(keys(at_the_pad(window, "Nobody"), BIRIBA).tap(starting("Them")), "3C 5C")
    window.tap(starting("Trump"), "Total only", "Not taken").see("Us 245", "Them 15")


def test_a_digit_replaces_a_carried_total(carried):
    carried.see("Round total: 245").tap(*"300").see("Round total: 300")


def test_a_carried_total_follows_cards_that_were_changed_since(carried):
    count_by(keys(count_by(carried, "Cards"), "4C 6C"), "Total only").see("Round total: 260")


def test_a_carried_total_goes_with_the_last_of_its_cards(carried):
    count_by(count_by(carried.see("Round total: 245"), "Cards").tap("Undo"), "Total only").see(
        "Round total: 0"
    )


def test_a_typed_total_is_the_players_own_and_is_offered_again(carried):
    count_by(carried.tap(*"300"), "Cards").see("Us: what you typed is kept, but does not count now.")
    count_by(keys(carried, "4C 6C"), "Total only").see("Which score counts?", "Counted so far: 260")
    carried.tap("With what you typed earlier: 300").see("Round total: 300")


def test_typed_sums_that_give_way_to_cards_are_mentioned(window):
    begin(window).tap("Hearts", "Biribas + card points", "Nobody", "4", "5")
    count_by(window, "Cards").see("Us: what you typed is kept, but does not count now.")


def test_a_saved_total_is_still_there_after_a_look_at_the_pad(window):
    count_by(correct(play(window, 85, 50), 1).tap("Us 85"), "Cards").see("does not count now.")
    count_by(window, "Total only").see("Round total: 85")


def test_a_score_too_large_for_a_total_stays_in_its_sums(room):
    room.store(game())
    window = begin(room.start()).tap("Biribas + card points", "Us", *"20000")
    count_by(window, "Total only").see("A sum can be 20000 at most.", "Us this round: 20200")


def test_typed_sums_are_mentioned_when_cards_are_reached_by_way_of_a_total(window):
    count_by(begin(window).tap("Hearts", "Biribas + card points", "Nobody", "4", "5"), "Total only")
    count_by(window, "Cards").see("Us: what you typed is kept, but does not count now.")


def test_the_biribaki_is_asked_before_cards_become_a_total(window, room):
    count_by(keys(at_the_pad(window, "Nobody"), BIRIBA), "Total only").see("The biribaki", "Us")
    window.tap("Taken and played").see("Round total: 345").tap("Receipt", "Save round", "Save as it is")
    assert stored_totals(room) == (345, 0)


def test_the_biribaki_is_asked_before_sums_become_a_total(window):
    begin(window).tap("Biribas + card points", "Nobody", "4", "5", "Plain biriba, clean: 0")
    count_by(window, "Total only").tap("Taken and played").see("Round total: 345")


def test_a_question_that_is_closed_switches_nothing(window, room):
    keys(at_the_pad(window, "Nobody"), BIRIBA)
    before = room.record.entry, room.settings.methods
    count_by(window, "Total only").back().see("3 of spades to 9 of spades")
    assert (room.record.entry, room.settings.methods) == before


def test_each_side_is_asked_in_turn_on_the_first_step(window):
    keys(keys(at_the_pad(window, "Nobody"), BIRIBA).tap(starting("Them")), "3C 9C")
    window.tap(starting("Trump"), "Total only", "Taken and played", "Not taken").see("Us 345", "Them 245")


def test_who_closed_is_asked_before_cards_become_a_total(window):
    keys(begin(window).tap("Hearts", starting("Us ")), BIRIBA)
    count_by(window, "Total only").see("Choose who closed first.").tap("Us")
    count_by(window, "Total only").see("Round total: 445")


@pytest.fixture
def two_counts(window):
    """45 was typed as sums, and then 3–5♣, worth 15, was entered as cards."""
    return keys(
        count_by(begin(window).tap("Hearts", "Biribas + card points", "Nobody", "4", "5"), "Cards"), "3C 5C"
    )


@pytest.mark.parametrize("by_way_of", [(), ("Total only",)])
@pytest.mark.parametrize(("answer", "points"), [("Counted so far", 15), ("With what you typed earlier", 45)])
def test_cards_and_earlier_sums_are_asked_about(two_counts, by_way_of, answer, points):
    for method in (*by_way_of, "Biribas + card points"):
        count_by(two_counts, method)
    two_counts.tap(f"{answer}: {points}").see(f"Points of the cards on the table: {points}")


def test_undo_does_not_lead_back_into_sums_that_were_dropped(two_counts):
    count_by(two_counts, "Biribas + card points").tap("Counted so far: 15", "Undo").see("Us this round: 15")


def test_sums_and_an_earlier_total_are_asked_about(carried):
    count_by(carried.tap(*"300"), "Biribas + card points").see(
        "Us: what you typed is kept, but does not count now."
    )
    count_by(carried.tap("Plus", "5"), "Total only").tap("Counted so far: 250").see("Round total: 250")


def test_a_saved_total_is_not_replaced_by_cards_unasked(window):
    count_by(correct(play(window, 85, 50), 1).tap("Us 85"), "Cards")
    keys(window, "3C 5C").tap(starting("Trump"), "Nobody", starting("Us "))
    count_by(window, "Total only").see("Counted so far: 15", "With what you typed earlier: 85")


def test_sums_that_count_again_after_a_look_at_the_pad_are_mentioned(window):
    count_by(
        count_by(begin(window).tap("Hearts", "Biribas + card points", "Nobody", "4", "5"), "Cards"),
        "Biribas + card points",
    )
    window.see("Us: what you typed earlier counts again.", "Us this round: 45")


@pytest.mark.parametrize(("answer", "points"), [("Spades", 545), ("Us", 445)])
def test_a_carried_total_follows_the_trump_and_the_closer(carried, answer, points):
    assert "Check it" not in carried.tap(starting("Trump"), answer).see(f"Us {points}").words


def test_a_carried_total_whose_side_did_not_close_after_all_is_asked_about_its_biribaki(window):
    keys(at_the_pad(window), BIRIBA).tap(starting("Trump"), "Total only").see("Us 445").tap("Next")
    to_first_step(window).tap("Nobody", "Receipt").see("Us: Choose what happened with the biribaki.")
