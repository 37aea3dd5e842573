"""What depends on an earlier answer follows it."""

import pytest

from tests.rig.moves import (
    BIRIBA,
    at_the_pad,
    begin,
    correct,
    count_by,
    keys,
    play,
    save_as_it_is,
    starting,
    stored_totals,
    to_first_step,
)

ON_TABLE = "Points of the cards on the table"
EARLIER = "With what you typed earlier"


@pytest.fixture
def carried(window):
    """4–10♠ was entered as cards, and the side is now counted as sums."""
    return count_by(keys(at_the_pad(window, "Nobody"), "4S 10S"), "Biribas + card points")


def test_switching_to_sums_carries_the_cards_over_and_back(carried):
    carried.see(f"{ON_TABLE}: 50", "Plain biriba, clean: 1")
    count_by(carried, "Cards").see("4 of spades to 10 of spades")


def test_a_carried_biriba_follows_the_trump(carried):
    carried.tap(starting("Trump ♥"), "Spades", starting("Us 5"))
    carried.see("Trump biriba, clean: 1", "Plain biriba, clean: 0", "Us this round: 550")


def test_a_carried_biriba_follows_a_trump_corrected_after_saving(carried, room):
    save_as_it_is(carried.tap("Plus", "2", "0", "Next", "Not taken"))
    correct(carried, 1).tap(starting("Trump ♥"), "Spades", "Receipt", "Save round")
    assert stored_totals(room) == (570, 0)


def test_cards_added_later_are_in_the_sums_and_so_is_what_was_typed_on_top(carried):
    carried.tap("Plus", "2", "0", "Plain biriba, dirty: 0")
    count_by(keys(count_by(carried, "Cards"), "4C 6C"), "Biribas + card points").tap(f"{EARLIER}: 385")
    carried.see(f"{ON_TABLE}: 65+20 = 85", "Us this round: 385")


def test_held_cards_added_later_are_in_the_sums(carried):
    count_by(count_by(carried.tap("Plus", "5", "Next"), "Cards").tap("King"), "Biribas + card points").tap(
        starting(EARLIER)
    )
    carried.see("Points of the cards in hand: 10")


def test_a_number_typed_over_carried_cards_is_the_players_own_and_is_kept(carried):
    carried.tap(*"600").see(f"{ON_TABLE}: 600")
    count_by(keys(count_by(carried, "Cards"), "4C 6C"), "Biribas + card points").tap(f"{EARLIER}: 800")
    carried.see(f"{ON_TABLE}: 600", "Plain biriba, clean: 1", "Us this round: 800")


def test_a_carried_biriba_can_be_taken_off_and_its_cards_still_count(carried):
    carried.tap("One fewer: Plain biriba, clean").see("Plain biriba, clean: 0", "Us this round: 50")


def test_cards_never_double_sums_that_were_typed_first(window):
    begin(window).tap("Hearts", "Biribas + card points", "Nobody", "4", "5", "Plain biriba, clean: 0")
    count_by(keys(count_by(window, "Cards"), BIRIBA), "Biribas + card points").see("Us this round: 245")


def test_a_new_trump_points_at_biribas_that_were_counted_by_hand(window):
    begin(window).tap(
        "Hearts", "Biribas + card points", "Nobody", "Trump biriba, clean: 0", starting("Trump ♥"), "Spades"
    )
    window.see("Us: biribas counted as sums do not follow the trump.")


def test_a_correction_that_adds_a_first_biriba_asks_about_the_biribaki(window, room):
    save_as_it_is(keys(at_the_pad(window, "Nobody"), "3C 5C"))
    keys(correct(window, 1).tap("Us 15"), BIRIBA).tap("Receipt", "Save round")
    window.see("Choose what happened with the biribaki.").tap("Taken and played", "Receipt", "Save round")
    assert stored_totals(room) == (15 + 245 + 100, 0)


@pytest.mark.parametrize("saved_first", [True, False], ids=["in a correction", "in a new round"])
def test_a_side_that_becomes_the_closer_has_played_its_biribaki(window, saved_first):
    keys(at_the_pad(window, "Nobody"), BIRIBA).tap("Next", "Not taken")
    if saved_first:
        correct(save_as_it_is(window), 1)
    window.tap(starting("Trump ♥"), "Us", "Receipt").see("Us: 445", "Biribaki played: +100")


def test_a_side_that_is_no_longer_the_closer_is_asked_about_its_biribaki(window):
    correct(save_as_it_is(keys(at_the_pad(window), BIRIBA)), 1)
    window.tap(starting("Trump ♥"), "Nobody", "Receipt", "Save round")
    window.see("Choose what happened with the biribaki.", "Correcting round 1 · Us")


def test_a_closer_may_still_say_that_it_took_no_biribaki(window, room):
    save_as_it_is(keys(at_the_pad(window), BIRIBA).tap("Next", "Not taken"))
    correct(window, 1).see("Us: 345", "Closed without taking the biribaki.")


@pytest.mark.parametrize(
    ("totals", "side", "typed", "said"),
    [
        ((600, 0), "Us 100", "110", None),
        ((450, 0), "Us 100", "10", "This correction reopens the game, 460 – 50."),
        ((450, 0), "Them 50", "900", "This correction changes the winner, 550 – 900. Winner: Them"),
        ((0, 0), "Us 100", "900", "This correction ends the game, 900 – 50. Winner: Us"),
    ],
)
def test_a_correction_says_what_it_does_to_the_result(window, totals, side, typed, said):
    play(play(window, 100, 50), *totals)
    correct(window, 1).tap(side, "Clear", *typed, "Receipt")
    lines = [line for line in window.words.splitlines() if line.startswith("This ")]
    assert lines == ([said] if said else [])


def test_the_biribaki_is_asked_again_once_the_melds_have_moved(window):
    keys(at_the_pad(window, "Nobody"), BIRIBA).tap("Next", "Taken and played", "King").back()
    window.tap("Options", "These cards belong to: Them").see("Them 235", "Us –")
    window.tap("Next", "Undo", "Next")
    window.see("Round 1 · Them", "Choose what happened with the biribaki.")


def test_both_sides_are_asked_about_the_biribaki_when_their_melds_are_swapped(window):
    keys(at_the_pad(window, "Nobody"), BIRIBA).tap("Next", "Taken and played", "Next")
    keys(window, "3D 9D").tap("Next", "Not taken").back()
    window.tap("Options", "These cards belong to: Us", "Receipt")
    window.see("Us: Choose what happened with the biribaki.", "Them: Choose what happened with the biribaki.")


@pytest.mark.parametrize(
    ("answer", "sides"), [("Spades", "Us, Them"), ("Them", "Us, Them"), ("Nobody", "Us")]
)
def test_a_new_trump_or_closer_points_at_the_totals_that_it_may_change(window, answer, sides):
    to_first_step(at_the_pad(window).back().tap("Total only", "Next", "5", "Next", "7")).tap(answer)
    window.see(f"\n{sides}: a total does not follow the trump or who closed. Check it.")


def test_a_closer_named_in_a_correction_points_at_its_total(window):
    correct(play(window, 100, 50), 1).tap(starting("Trump"), "Them").see("\nThem: a total does not follow")


def test_a_first_answer_casts_no_doubt_on_a_typed_total(window):
    to_first_step(begin(window).tap("Total only", "5"))
    assert ["does not follow" in window.tap(answer).words for answer in ("Hearts", "Us")] == [False, False]


def test_a_trump_after_no_trump_points_at_biribas_that_were_counted_by_hand(window):
    begin(window).tap(
        "No trump", "Biribas + card points", "Nobody", "Plain biriba, clean: 0", starting("Trump –"), "Spades"
    )
    window.see("Us: biribas counted as sums do not follow the trump.")
