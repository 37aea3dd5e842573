"""Every side's total on one screen."""

from tests.rig.moves import begin, enter_totals, play, starting, stored_totals, to_scoreboard
from tests.rig.window import DOUBLE_TAP
from tests.support import game


def test_the_reference_totals_take_ten_taps_once_the_way_is_remembered(room):
    room.store(game())
    window = play(room.start(), 0, 0)
    before = window.taps
    window.tap("Score the round", *"1065", "Next", *"380", "Save round").see("Round 2 saved.")
    assert (window.taps - before, stored_totals(room)) == (10, (1065, 380))
    window.tap("Undo")
    assert stored_totals(room) == (0, 0)


def test_the_sides_can_be_typed_in_any_order_and_changed(window, room):
    enter_totals(window).tap(starting("Them"), *"70", starting("Us"), *"45", "Plus", "5", "Save round")
    assert stored_totals(room) == (50, 70)


def test_back_leads_to_the_first_step_only_if_it_was_asked(window):
    enter_totals(window, 5).back().see("How will you count?").back()
    begin(window).tap("5", "Save round")
    enter_totals(window, 5).back().see("Carry on scoring")


def test_a_total_that_no_cards_can_make_is_shown_on_the_receipt_first(window, room):
    play(window, 103, 50).see("Entered as a total")
    assert room.record.game.rounds == ()
    window.back().tap(starting("Us"), "Erase", "5", "Save round")
    assert stored_totals(room) == (105, 50)


def test_a_round_that_ends_the_game_says_so_before_it_is_saved(window):
    enter_totals(window, 5050, 10).see("This round ends the game, 5050 – 10. Winner: Us")


def test_a_double_tap_on_next_does_not_save(window, room):
    enter_totals(window).tap("5", "Next").tap("Save round", after=DOUBLE_TAP)
    assert window.chosen == ["Them this round: 0"]


def test_a_host_whose_guests_only_watch_types_both_until_one_of_them_enters_a_side(window, room):
    guest = room.join(window, "Them")
    play(window, 100, 50)
    guest.see("Them: 50. needs 455")
    to_scoreboard(enter_totals(window, 10))
    enter_totals(guest, 20)
    window.see("Us: 10\n", "Them: 20\n").tap("Save round")
    assert stored_totals(room) == (110, 70)


def test_who_closed_is_asked_beside_the_totals(window, room):
    play(enter_totals(window).tap("Closed by: Them").back().back(), 100, 50)
    assert room.record.game.rounds[0].closed_by == 1
