"""The second half of a double tap lands on whatever has come under the finger, and must do nothing."""

import re

import pytest

from tests.rig.moves import at_the_pad, begin, enter_totals, keys, new_game, play, starting, stored_totals
from tests.rig.window import DOUBLE_TAP
from tests.support import game


def twice(window, first, second):
    return window.tap(first).tap(second, after=DOUBLE_TAP)


def at_the_last_step(window):
    """By sums, with 200 to Us and 5 to Them. Next turns into Save."""
    return begin(window).tap("Biribas + card points", "Nobody", *"200", "Next", "Next", "5")


def test_the_last_next_does_not_save_the_round(window, room):
    twice(at_the_last_step(window), "Next", "Save round").see("Save round")
    assert room.record.game.rounds == ()


def test_a_second_tap_that_waited_for_a_slow_phone_to_draw_does_not_save_the_round(window, room):
    at_the_last_step(window).draw_slowly(0.9).tap("Next").wait(0.9).tap("Save round", after=1)
    assert room.record.game.rounds == ()
    window.tap("Save round").see("Round 1 saved.")


def test_enter_pressed_twice_does_not_save_the_round(window, room):
    at_the_last_step(window).type("\n").type("\n", after=DOUBLE_TAP).see("Save round")
    window.type("\n").type("\n", after=DOUBLE_TAP).see("Round 1 saved.", "Undo")
    assert stored_totals(room) == (200, 5)


def test_the_last_next_does_not_save_for_a_whole_table(window, room):
    us, them = room.join(window, "Us"), room.join(window, "Them")
    enter_totals(us, 100)
    twice(enter_totals(them).tap("5"), "Next", "Save round")
    assert room.record.game.rounds == ()


def test_a_receipt_that_another_phone_puts_under_the_finger_is_not_saved(window, room):
    us, them = room.join(window, "Us"), room.join(window, "Them")
    enter_totals(us, 100)
    enter_totals(them, 5)
    window.tap("Save round", after=0)
    assert room.record.game.rounds == ()


def test_next_does_not_skip_a_board(window):
    twice(at_the_pad(window).tap("Next"), "Next", "Next").see("Round 1 · Them", "Cards on the table")


def test_next_does_not_wave_away_a_half_done_meld(window):
    twice(keys(at_the_pad(window), "4C"), "Next", "Next").see("That meld was left half done.")


def test_the_closers_name_lights_no_key(window):
    twice(begin(window).tap("Hearts"), "Us", "5 of hearts")
    assert "5 of hearts" not in window.chosen


def test_one_held_card_is_taken_out(window):
    twice(at_the_pad(window).tap("Next", "King", "7", "4"), "Remove King", "Remove 7").see("In hand: −10.")


def test_a_biriba_that_was_taken_off_is_not_counted_again(window):
    begin(window).tap("Biribas + card points", "Them", "Plain biriba, clean: 0")
    twice(window, "One fewer: Plain biriba, clean", "Plain biriba, clean: 0").see("Us this round: 0")


def test_save_adds_one_round_and_opens_no_other(window, room):
    twice(enter_totals(window, 100, 50), "Save round", "Score the round").see("Round 1 saved.", "Undo")
    assert (stored_totals(room), "Score the round" in window.buttons) == ((100, 50), True)


def test_deleting_a_round_does_not_open_share(window):
    play(play(window, 10, 0), 600, 0).tap(starting("Round 1:"))
    twice(window, "Delete", "Share").see("Round 1 deleted.", "Undo", "Play again")


def test_one_deleted_game_is_restored(home, room):
    for _ in range(2):
        new_game(home).tap("Menu", "More", "Delete this game")
    deleted = re.compile("Deleted \\d")
    twice(home.tap("Menu", "History", "Deleted games (2)"), deleted, deleted)
    assert (len(room.history.games), len(room.history.deleted)) == (1, 1)


def test_undo_is_not_undone(window, room):
    twice(window.tap("Menu", "More", "Delete this game"), "Undo", "Undo").see("Game restored.")


def test_sharing_is_not_stopped_as_soon_as_it_starts(window):
    twice(window.tap("Menu", "Play on everyone's phone"), "Start sharing", "Stop sharing")
    assert window.host.table.url


def test_a_menu_that_has_just_risen_takes_no_tap(window):
    twice(window, "Menu", "More").see("Names and target")
    twice(window, "More", "Delete this game").see("Date and note")


def test_a_tab_that_makes_way_for_the_counters_counts_no_biriba(room):
    room.store(game())
    window = begin(room.start(size=(360, 512))).tap("Biribas + card points", "Them").back()
    twice(window, starting("Them –"), "Plain biriba, clean: 0").see("Them this round: 200")


def test_the_language_is_switched_once(home):
    twice(home, "Ελληνικά", "English").see("Νέα παρτίδα")


def test_fast_taps_on_the_pads_all_count_even_straight_after_next(window):
    keys(keys(at_the_pad(window, "Nobody"), "3H"), "9H JK 5H KS KH", after=0)
    window.tap("One card more", "One card more", "Next", "King", "King", "4", after=0)
    window.see(f"Us this round: {65 + 300 + 50 - 25}")


def test_fast_answers_on_the_first_step_both_count(window):
    twice(begin(window), "Hearts", "Us").see("Cards on the table")


@pytest.mark.parametrize(
    ("before", "key", "lit"),
    [
        ("3H 9H", "Joker", ["Joker"]),
        ("3H 9H", "Wild 2", ["Wild 2"]),
        ("", "3 of hearts", ["3 of hearts"]),
        ("3H", "9 of hearts", []),
        ("3H 9H JK", "5 of hearts", []),
    ],
)
def test_a_key_of_the_pad_counts_once(window, before, key, lit):
    twice(keys(at_the_pad(window), before), key, key)
    assert [name for name in window.chosen if not name.startswith("Us")] == lit


def test_a_minus_is_not_taken_back(window):
    twice(enter_totals(window), "Minus", "Minus").tap("8", "5").see("Us this round: −85")


@pytest.mark.parametrize("second", ["Plain biriba, clean: 1", "One fewer: Plain biriba, clean"])
def test_a_counter_counts_one_biriba(window, second):
    twice(begin(window).tap("Biribas + card points", "Them"), "Plain biriba, clean: 0", second).see(
        "Plain biriba, clean: 1"
    )


def test_undo_takes_back_one_meld(window):
    twice(keys(at_the_pad(window, "Nobody"), "3C 5C 8D 10D"), "Undo", "Undo").see("Us this round: 15")


def test_a_meld_may_begin_on_the_key_that_ended_the_last_one_after_a_moment(window):
    keys(keys(at_the_pad(window), "3H 9H 9H"), "QH", after=0).see("9 of hearts to Queen of hearts")


def test_the_same_run_entered_again_at_speed_counts_each_time(window):
    keys(keys(at_the_pad(window, "Nobody"), "3S"), "5S 3S 5S 3S 5S", after=0).see("Us this round: 45")


def test_fast_digits_erasures_and_different_counters_all_count(window):
    begin(window).tap("Biribas + card points", "Them", "1")
    window.tap(*"1000", "Erase", "Erase", "Plain biriba, clean: 0", "Plain biriba, dirty: 0", after=0)
    window.see(f"Us this round: {110 + 200 + 100}")


def test_fast_steps_of_a_house_rule_all_count(home):
    home.tap("Menu", "Rules and house rules", "Make your own rules")
    before = int(home.field("Jokers in the pack").value)
    twice(home, "More: Jokers in the pack", "More: Jokers in the pack")
    assert int(home.field("Jokers in the pack").value) == before + 2
