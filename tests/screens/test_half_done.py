"""Input that was left half done never goes into a score, whichever way the player leaves it."""

import pytest

from tests.rig.moves import (
    BIRIBA,
    at_the_pad,
    begin,
    count_by,
    keys,
    save_as_it_is,
    starting,
    stored_totals,
    to_receipt,
)

WAYS_ON = {
    "next": lambda window: window.tap("Next"),
    "a side's tab": lambda window: window.tap(starting("Them")),
    "the receipt's tab": to_receipt,
    "enter": lambda window: window.press("Enter"),
    "sums": lambda window: count_by(window, "Biribas + card points"),
    "total only": lambda window: count_by(window, "Total only"),
    "back and round": lambda window: window.back().tap("Receipt", "Save round"),
}
ways_on = pytest.mark.parametrize("go_on", WAYS_ON.values(), ids=WAYS_ON)


@ways_on
def test_a_joker_waits_for_its_card(window, go_on):
    go_on(keys(at_the_pad(window), "3H 9H JK"))
    assert "Joker" in window.chosen
    keys(window, "5H").see("with wild Joker: 65 + 300 dirty trump")


@ways_on
def test_the_suit_of_a_two_that_could_go_home_must_be_answered(window, go_on):
    go_on(keys(at_the_pad(window), "3H 8H 2 9H 4C"))
    window.see("Answer first: is that 2 of the run's own suit?")
    assert "4 of clubs" not in window.chosen
    window.tap("Yes, 2♥").see("55 + 500 clean trump")


@pytest.mark.parametrize(
    "other_input",
    [
        lambda window: window.swipe((0, 2), (0, 5)),
        lambda window: window.type("4"),
        lambda window: window.tap(starting("3 of hearts to"), "Enter it again"),
    ],
    ids=["swipe", "typing", "entering again"],
)
def test_no_other_input_drops_a_waiting_joker(window, other_input):
    other_input(keys(at_the_pad(window), "3H 9H JK"))
    assert "Joker" in window.chosen
    keys(window, "5H").see("65 + 300 dirty trump", "Us this round: 565")


@pytest.mark.parametrize("way_on", ["Next", "Receipt"])
def test_typed_cards_are_entered_on_leaving(window, room, way_on):
    at_the_pad(window).type("3-9H").tap("Next").type("K 7").tap(way_on)
    save_as_it_is(window)
    assert stored_totals(room) == (45 + 500 + 100 + 100 - 15, 0)


def test_typed_text_that_is_no_meld_stops_next_and_is_kept(window):
    at_the_pad(window).type("3-9").tap("Next").see("“3-9” is not a card or a run.")
    window.type("H\n").see("3 of hearts to 9 of hearts")


def test_a_key_of_the_pad_does_not_drop_typed_text(window):
    keys(at_the_pad(window).type("3-9H"), "4C").see("3-9H")
    window.type("\n").see("3 of hearts to 9 of hearts")


def test_typed_held_cards_never_become_a_meld(window):
    at_the_pad(window).tap("Next").type("K K K").back().type("\n")
    assert "3 × King" not in window.words
    window.type("\n").see("Us this round: 170")


@pytest.mark.parametrize("way_on", ["next", "the receipt's tab", "enter", "back and round"])
def test_a_minus_typed_after_the_total_stops_the_round(window, room, way_on):
    WAYS_ON[way_on](begin(window).tap("Total only", "8", "5", "Minus"))
    window.see("the − goes before the number", "Us this round: 85− = 85")
    assert room.record.game.rounds == ()


def test_a_meld_left_half_done_stops_next_once(window):
    keys(at_the_pad(window), "4C").tap("Next").see("That meld was left half done.", "Cards on the table")
    window.tap("Next").see("The biribaki")


def test_a_meld_that_is_being_entered_again_stops_next_once(window):
    keys(at_the_pad(window), BIRIBA).tap(starting("3 of spades to"), "Enter it again", "Next")
    window.see("That meld was left half done.")
    window.tap("Next").see("The biribaki", "Us this round: 445")


def test_the_receipt_lists_what_blocks_it_and_each_item_leads_to_its_place(window):
    keys(begin(window).tap(starting("Them")), f"{BIRIBA} JK").back().tap("Receipt")
    window.see("Choose the trump first.", "Choose who closed first.")
    window.see(
        "Them: Tap the card that the wild stands for, or Undo.",
        "Them: Choose what happened with the biribaki.",
    )
    window.tap("Open: Them: Choose what happened with the biribaki.").see("Cards in hand", "Round 1 · Them")


def test_taking_a_side_over_keeps_its_waiting_joker(window, room):
    keys(at_the_pad(room.join(window, "Us")), "3H 9H JK")
    other = begin(room.join(window, "Us")).tap("Enter it here instead")
    keys(other, "5H").see("65 + 300 dirty trump")


@pytest.mark.parametrize(
    "put_out",
    [lambda window: window.tap("Undo"), lambda window: keys(window, "8D")],
    ids=["undo", "the lit key"],
)
def test_a_joker_after_a_stray_key_is_not_waved_away_with_it(window, put_out):
    keys(at_the_pad(window), "3H 9H 8D JK").tap("Next", "Next")
    window.see("Cards on the table", "The wild is in no meld yet.")
    keys(put_out(window), "5H").see("65 + 300 dirty trump")


@pytest.mark.parametrize(
    "other_input",
    [
        lambda window: window.type("4"),
        lambda window: window.tap(starting("3 of hearts to"), "Enter it again"),
    ],
    ids=["typing", "entering again"],
)
def test_no_other_input_drops_a_joker_between_a_runs_two_ends(window, other_input):
    other_input(keys(at_the_pad(window), "3H 9H 4D JK"))
    keys(window, "10D 5D").see("4 of diamonds to 10 of diamonds, with wild Joker")


def test_a_joker_that_no_meld_can_take_goes_out_with_the_stray_key(window):
    keys(at_the_pad(window), "8D JK").tap("Undo", "Next").see("The biribaki")


def test_typed_cards_are_entered_before_a_switch_to_a_total(window):
    count_by(count_by(at_the_pad(window).type("3-9H"), "Total only"), "Cards").see(
        "3 of hearts to 9 of hearts"
    )


def test_a_total_chosen_on_the_first_step_leads_back_to_a_waiting_joker(window):
    keys(at_the_pad(window), "3H 9H JK").back().tap("Total only")
    keys(window, "5H").see("65 + 300 dirty trump")
