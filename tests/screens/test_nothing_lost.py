"""Nothing is moved or lost without a word and a way back."""

import pytest

from scoring import score_game
from tests.rig.moves import (
    BIRIBA,
    at_the_pad,
    begin,
    correct,
    count_by,
    enter_totals,
    keys,
    play,
    starting,
    stored_totals,
    to_scoreboard,
)

MOVE = "These cards belong to: Them"


def test_cards_entered_for_the_wrong_side_move_to_the_right_one(window):
    keys(at_the_pad(window, "Nobody"), BIRIBA).tap("Options", MOVE)
    window.see("Round 1 · Them", "Cards on the table", "Them this round: 245", "Us –")


def test_moving_held_cards_leaves_the_melds_and_can_be_undone(window):
    keys(at_the_pad(window, "Nobody"), "3C 5C").tap("Next", "King", "Options", MOVE)
    window.see("Us 15", "Them −10", "The cards were moved to: Them.", "Round 1 · Us")
    window.tap("Undo").see("Us 5", "Them –")


def test_moving_melds_onto_a_side_that_has_some_says_that_they_were_swapped(window):
    keys(keys(at_the_pad(window, "Nobody").tap(starting("Them")), "3C 5C").tap(starting("Us")), "8C 10C")
    window.tap("Options", MOVE).see("Us 15", "Them 30", "The two sides' cards were swapped.")


def test_held_cards_are_not_moved_onto_a_side_that_is_counted_another_way(window):
    count_by(at_the_pad(window, "Nobody").tap(starting("Them")), "Total only").tap("5", starting("Us"))
    window.tap("Next", "King", "Options", MOVE).see("counted in different ways", "Us −10", "Them 5")


@pytest.mark.parametrize("order", [(0, 0, 0), (2, 1, 0), (1, 1, 0), (1, 0, 0)])
def test_deleted_rounds_return_to_their_places_after_other_taps_and_a_restart(window, room, order):
    for points in (10, 20, 30, 40):
        play(window, points, 0)
    for number in (2, 3, 1):
        window.tap(starting(f"Round {number}:"), "Delete")
    window = room.restart(play(window, 50, 0))
    for left, index in zip((3, 2, 1), order, strict=True):
        window.tap(f"Deleted rounds ({left})")
        window.tap([name for name in window.buttons if name.startswith("Restore")][index]).see("restored.")
    assert [round.scores[0] for round in score_game(room.record.game).rounds] == [10, 20, 30, 40, 50]
    assert "Deleted rounds" not in window.words


def test_a_deletion_that_was_undone_leaves_nothing_to_restore(window, room):
    play(window, 10, 0).tap(starting("Round 1:"), "Delete").see("Deleted rounds (1)").tap("Undo")
    assert ("Deleted rounds" in window.words, stored_totals(room)) == (False, (10, 0))


def test_undo_works_after_a_restart(window, room):
    again = room.restart(keys(at_the_pad(window, "Nobody"), "3C 5C 3S 9S JK 5S"))
    for total in (260, 15, 0):
        again.tap("Undo").see(f"Us this round: {total}")


def test_undo_works_after_a_refused_next(window):
    keys(at_the_pad(window, "Nobody"), "3C 5C 8D").tap("Next", "Undo").see("Us this round: 15")
    assert "8 of diamonds" not in window.chosen
    window.tap("Undo").see("Us this round: 0")


def test_undo_takes_back_only_what_its_step_shows(window):
    keys(at_the_pad(window, "Nobody"), "3C 5C").tap("Next", "King", "Undo", "Undo").see("Us this round: 15")
    window.tap("King").back().tap("Undo").see("Us this round: −10")


def test_a_key_that_was_lit_and_put_out_leaves_nothing_to_undo(window):
    keys(at_the_pad(window, "Nobody"), "3C 5C 8D 8D").tap("Undo").see("Us this round: 0")


def test_a_set_entered_again_keeps_its_size_and_its_wild(window):
    keys(at_the_pad(window), "KS KH").tap(*["One card more"] * 4)
    keys(window, "JK KS").tap(starting("7 × King"), "Enter it again")
    keys(window, "QS QH").see("7 × Queen, with wild Joker: 85 + 100 dirty")


def test_two_windows_on_names_and_target_keep_each_others_changes(window, room):
    other = room.start()
    for one in (window, other):
        one.tap("Menu", "Names and target")
    window.tap("1005", "Save changes")
    other.fill("Us, player 1", "Άννα").tap("Save changes")
    room.catch_up()
    assert (room.record.game.target, room.record.game.sides[0].players[0]) == (1005, "Άννα")


def test_two_windows_that_change_the_same_target_are_told(window, room):
    other = room.start()
    for one in (window, other):
        one.tap("Menu", "Names and target")
    window.tap("1005", "Save changes")
    room.catch_up()
    other.tap("2005", "Save changes").see("This was just changed on another screen.")
    assert room.record.game.target == 1005


def test_two_new_house_rules_of_one_name_do_not_replace_each_other(home, room):
    other = room.start()
    for one, closing in ((home, "250"), (other, "50")):
        one.tap("Menu", "Rules and house rules", "Make your own rules")
        one.fill("Name of these rules", "Ours").fill("Closing", closing)
    home.tap("Save the rules")
    other.tap("Save the rules").see("Other rules already have this name.")
    assert room.start().tap("Menu", "Rules and house rules", starting("Ours")).field("Closing").value == "250"


def test_two_windows_that_edit_the_same_house_rules_are_told(home, room):
    home.tap("Menu", "Rules and house rules", "Make your own rules").fill("Name of these rules", "Ours")
    home.tap("Save the rules", starting("Ours"))
    other = room.start().tap("Menu", "Rules and house rules", starting("Ours"))
    home.fill("Closing", "250").tap("Save the rules")
    other.fill("Jokers in the pack", "4").tap("Save the rules").see(
        "This was just changed on another screen."
    )
    assert room.start().tap("Menu", "Rules and house rules", starting("Ours")).field("Closing").value == "250"


@pytest.fixture
def other(window, room):
    """A second window, while the first is correcting round 1 of two."""
    play(play(window, 10, 20), 30, 40)
    other = room.start()
    correct(window, 1).tap("Us 10")
    return other


def test_a_correction_that_another_window_pushes_aside_is_said_in_both_and_can_be_brought_back(
    window, room, other
):
    window.tap("9", "5")
    room.catch_up()
    correct(other, 2).tap("Drop it, and go on").see("The correction was dropped.")
    room.catch_up()
    window.see("The correction of round 1 was dropped on another screen.", "Score the round")
    window.tap("Undo").see("Correcting round 1", "Us: 95")
    room.catch_up()
    other.see("Round 1 is being corrected on another screen.", "Score the round")


def test_a_window_hears_that_its_dropped_correction_is_back(window, room, other):
    window.tap("9", "5")
    room.catch_up()
    correct(other, 2).tap("Drop it, and go on")
    room.catch_up()
    other.tap("Undo")
    room.catch_up()
    window.see("What you had entered is back.").tap("Open").see("Us 95")


def test_a_correction_with_no_change_yet_is_told_why_it_closes(window, room, other):
    correct(other, 2).tap("Us 30", "5")
    room.catch_up()
    window.see("Round 2 is being corrected on another screen.", "Score the round")


@pytest.mark.parametrize(
    "end_the_game",
    [
        lambda window: window.tap("Deleted rounds (1)", starting("Restore")),
        lambda window: correct(window, 1).tap("Us 10", *"600", "Receipt", "Save round"),
    ],
    ids=["restoring", "correcting"],
)
def test_a_half_entered_round_is_mentioned_when_the_game_ends_before_it(window, end_the_game):
    said = "was begun, but the game ended before it."
    assert said not in play(play(window, 10, 0), 600, 0).words
    to_scoreboard(enter_totals(window.tap(starting("Round 2:"), "Delete"), 77))
    end_the_game(window).see("Winner: Us", said)
    assert said not in window.tap("Undo").words
    begin(window).see("Us this round: 77")
