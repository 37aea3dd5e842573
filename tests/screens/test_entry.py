"""Entering a round, and correcting one."""

import re

import pytest

from app.features.round.blockers import blockers
from app.features.round.walk import Walk
from scoring import PRESETS, Round, Suit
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
    to_receipt,
    to_scoreboard,
    type_total,
    with_cards,
)
from tests.support import game, read, reference, tally


def with_sums(window):
    dirty = "Plain biriba, dirty: 0"
    begin(window).tap(
        "Biribas + card points", "Us", *"285", "Trump biriba, clean: 0", dirty, "Next", *"20", "Next"
    )
    window.tap(*"250", dirty, "Next", *"70", "Taken and played")


@pytest.mark.parametrize(
    ("enter", "budget"),
    [(with_cards, 48), (with_sums, 21), (lambda window: enter_totals(window, 1065, 380), 12)],
    ids=["cards", "sums", "totals"],
)
def test_the_reference_round_within_its_tap_budget(room, enter, budget):
    room.store(game())
    window = room.start()
    enter(window)
    assert not re.search("Us: [A-Z]|Them: [A-Z]", window.words), "the receipt has a warning"
    window.tap("Save round").see("Us: 1065. needs 1940", "Them: 380. needs 2625")
    assert window.taps <= budget


def test_the_first_step_is_left_only_when_answered(window):
    begin(window).tap("Next").see("Choose the trump first.")
    window.tap("No trump", "Next").see("Choose who closed first.")
    window.tap("Them").see("Round 1 · Us", "Cards on the table")


def test_the_closer_alone_does_not_finish_the_first_step(window):
    begin(window).tap("Them").see("Who closed?").tap("No trump").see("Round 1 · Us")


def test_a_side_with_a_biriba_must_say_what_became_of_its_biribaki(window, room):
    keys(at_the_pad(window, "Them"), BIRIBA).tap("Receipt", "Save round")
    window.see("Cards in hand", "Round 1 · Us", "Choose what happened with the biribaki.")
    window.tap("Next").see("Round 1 · Us", "Choose what happened with the biribaki.")
    assert room.record.game.rounds == ()


def test_an_untouched_side_is_saved_only_on_request(window, room):
    keys(at_the_pad(window), BIRIBA).tap("Receipt", "Save round")
    window.see("No cards or points were entered for this side: Them.")
    assert room.record.game.rounds == ()
    window.tap("Save as it is").see("Us: 445. needs 60", "Them: 0.")
    window.tap("Undo").see("Us: 0. needs 505")


def test_enter_asks_about_an_untouched_side_too_and_leads_to_it(window):
    enter_totals(window, 50).type("\n").see("No cards or points were entered for this side: Them.")
    assert window.type("\n").chosen == ["Them this round: 0"]


def test_undo_takes_back_a_whole_meld_at_a_time(window, room):
    keys(at_the_pad(window), f"{BIRIBA} 4C 6C 9C")
    for melds in (("3-9S", "4-6C"), ("3-9S",), ()):
        window.tap("Undo")
        assert (room.record.entry.sides[0].melds, room.record.entry.sides[0].anchor) == (melds, None)


def test_undoing_a_save_brings_the_entry_back(window, room):
    begin(play(window, 100, 50).tap("Undo")).see("Save round", "Us this round: 100", "Them this round: 50")
    assert room.record.game.rounds == ()


def test_a_cleared_entry_can_be_brought_back(window):
    enter_totals(window, 100, 50).tap("Options", "Clear this round").see("Score the round")
    begin(window.tap("Undo")).see("Us this round: 100", "Them this round: 50")


def test_every_tap_survives_a_restart(window, room):
    again = room.restart(keys(at_the_pad(window), f"{BIRIBA} 4C"))
    again.see("Round 1 · Us", "Cards on the table", "3 of spades to 9 of spades")
    assert "4 of clubs" in again.chosen


def test_the_way_of_counting_is_remembered_for_each_side(window, room):
    again = room.restart(count_by(at_the_pad(window), "Biribas + card points")).see(
        "Points of the cards on the table"
    )
    again.tap(starting("Them")).see("3 of hearts")


def test_a_failed_write_keeps_the_taps_and_can_be_retried(window, room, full_disk):
    at_the_pad(window)
    full_disk(True)
    keys(window, BIRIBA).see("3 of spades to 9 of spades", "Not saved yet. The storage is full.")
    assert room.record.entry.sides[0].melds == ()
    full_disk(False)
    assert "Not saved yet" not in window.tap("Try again").words
    assert room.record.entry.sides[0].melds == ("3-9S",)


def test_another_game_does_not_replace_taps_that_are_only_on_screen(window, room, full_disk):
    at_the_pad(window)
    full_disk(True)
    to_scoreboard(keys(window, BIRIBA)).back().tap(starting("Us 0")).see("That did not go through.")
    full_disk(False)
    begin(window.tap("Try again")).see("3 of spades to 9 of spades")


def test_a_failed_save_stays_on_the_receipt(window, room, full_disk):
    enter_totals(window, 100, 50)
    full_disk(True)
    window.tap("Save round").see("Save round", "That did not go through. The storage is full.")
    assert stored_totals(room) == (0, 0)
    full_disk(False)
    window.tap("Try again").see("Score the round", "Us: 100.", "Them: 50.")


def test_a_second_window_never_overwrites_the_first(window, room):
    at_the_pad(window)
    other = room.start().lose_touch()
    keys(window, BIRIBA)
    keys(other.regain_touch(), "4C", after=0)
    other.see("This was just changed on another screen.", "3 of spades to 9 of spades")


def test_two_windows_saving_the_same_entry_add_one_round(window, room):
    enter_totals(window, 100, 50)
    other = room.start().lose_touch()
    window.tap("Save round")
    other.regain_touch().tap("Save round", after=0).see("Round 1 saved.", "Us: 100.", "Them: 50.")
    assert len(room.record.game.rounds) == 1


def test_a_correction_leaves_the_next_rounds_entry_alone(window, room):
    to_scoreboard(enter_totals(play(window, 100, 50), 7, 8))
    again = room.restart(correct(window, 1).tap("Us 100", "Erase"))
    again.tap("Receipt", "Save round").see("Us: 10. needs 495", "Them: 50.")
    begin(again).see("Us this round: 7", "Them this round: 8")


@pytest.mark.parametrize("hearts", ["H", "Η"])
def test_the_reference_round_from_the_keyboard(window, room, hearts):
    lines = ["", f"{hearts}13-9{hearts}"]
    us, them = reference()["rounds"][0]["tallies"]
    lines += [*us["melds"][1:], "", us["hand"], "", *them["melds"], "", f"P{them['hand']}", ""]
    window.type("\n".join([*lines, ""]), after=0).type("\n")
    assert room.record.game.rounds == read(reference()).game.rounds


def test_mistyped_notation_is_explained_and_kept(window, room):
    at_the_pad(window).type("3-9\n").see("“3-9” is not a card or a run.")
    assert room.record.entry.sides[0].typed == "3-9"


def test_a_total_corrected_into_cards_is_asked_for_its_trump(window):
    keys(count_by(correct(play(window, 100, 50), 1).tap("Us 100"), "Cards"), BIRIBA)
    assert [one.kind for one in blockers(window.ui.of(Walk).draft)] == ["trump", "closer", "biribaki"]
    count_by(window, "Biribas + card points").see("Choose the trump first.").tap("Us 245").see(
        "3 of spades to 9 of spades"
    )


def test_a_second_correction_asks_before_it_drops_the_first(window):
    play(play(window, 100, 50), 10, 5)
    to_scoreboard(type_total(correct(window, 1).tap("Us 100"), 1005))
    correct(window, 2).tap("Finish that first").see("Correcting round 1", "Us 1005")
    correct(to_scoreboard(window), 2).tap("Drop it, and go on").see("The correction was dropped.")
    window.tap("Undo").see("Correcting round 1", "Us 1005", "Them 50")


def test_a_correction_stays_with_its_round_when_an_earlier_one_is_deleted_and_restored(window, room):
    play(play(window, 100, 50), 10, 5)
    to_scoreboard(correct(window, 2).tap("Us 10", *"100")).tap(starting("Round 1:"), "Delete")
    window.see("The correction of round 1 is not saved yet.").tap("Deleted rounds (1)", starting("Restore"))
    window.see("The correction of round 2 is not saved yet.").tap("Open", "Receipt", "Save round")
    assert stored_totals(room) == (200, 55)


def test_an_illegal_meld_from_a_file_must_be_mended_before_saving(room):
    room.store(game(Round(tallies=(tally("3S 5S 9S"), tally(total=5)), trump=Suit.HEARTS)))
    window = correct(room.start(), 1).type("\n").see("A meld breaks the rules.")
    window.tap("Receipt", "Fix the meld", starting("3♠ 5♠ 9♠"), "Enter it again")
    keys(window, "3S 5S").tap("Receipt", "Save round").see("Us: 15.")


def test_an_untouched_total_is_zero_even_where_a_missed_biribaki_costs(room):
    room.store(game(rules=PRESETS["doubled"], target=505))
    to_receipt(enter_totals(room.start(), 600)).see("This round ends the game, 600 – 0. Winner: Us")


def test_pro_offers_no_sets(room):
    room.store(game(rules=PRESETS["pro"]))
    window = keys(at_the_pad(room.start()), "KS KH").see("These rules allow no sets.")
    assert (
        "one rank"
        not in count_by(window.tap("Undo"), "Biribas + card points").see("Trump biriba, clean: 0").words
    )


def test_the_trump_can_be_set_at_the_deal(window):
    window.tap("Set trump", "Clubs").see("Trump: ♣ Clubs")
    begin(window).tap("Us").see("Cards on the table", "Trump ♣")


@pytest.mark.parametrize(
    ("saved", "taps", "total"),
    [
        (85, ("9", "5"), "95"),
        (5, ("5", "5"), "55"),
        (-85, ("9", "5"), "95"),
        (85, ("Plus", "1", "0"), "85+10 = 95"),
        (85, ("Erase", "0"), "80"),
        (85, ("9", "Undo", "7"), "7"),
    ],
)
def test_a_digit_replaces_a_saved_total_and_the_other_keys_change_it(window, saved, taps, total):
    correct(play(window, saved, 50), 1).tap(starting("Us "), *taps).see(f"Round total: {total}\n")


def test_a_digit_replaces_saved_sums(room):
    room.store(game(Round(tallies=(tally(card_points=85, hand_points=20), tally(total=5)))))
    window = correct(room.start(), 1).tap("Us 65").see("Points of the cards on the table: 85\n")
    window.tap("9", "5", "Next", "3", "0").see("Us this round: 65").tap("Plus", "5").see("Us this round: 60")
