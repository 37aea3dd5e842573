import csv
import io

import pytest

from app.files.spreadsheet.export import game_csv
from app.words.translator import translator
from tests.rig.moves import (
    begin,
    correct,
    keys,
    new_game,
    starting,
    stored_totals,
    to_first_step,
    to_receipt,
    type_total,
)
from tests.support import one_against_the_others, totals

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")


@pytest.fixture
def three(room):
    room.store(one_against_the_others(names=NAMES[:3], target=1005))
    return room.start()


def play(window, alone, *points):
    begin(window).tap("Total only", alone)
    for total in points:
        type_total(window, total)
    return window


def test_the_receipt_shows_the_halving_and_each_player_keeps_a_total(room, three):
    to_receipt(play(three, "Alone: Bob", 610, 425)).see(
        "Bob: 610", "Cy & Ann: 425", "Half each: +215 (425 ÷ 2, rounded up)"
    )
    three.tap("Save round").see("Ann: 215.", "Bob: 610.", "Cy: 215.", "Alone: Bob")
    play(three, "Nobody took the first biribaki", 10, 20, 30).tap("Save round")
    assert stored_totals(room) == (225, 630, 245)


def test_five_are_set_up_in_three_taps_and_a_rematch_keeps_the_table(room, home):
    new_game(home, "5 players")
    play(home, "Alone: Player 4", 600, 400, 100).see("Player 5 & Player 2 this round: 400").tap(
        "Save round", "Share"
    )
    assert stored_totals(room) == (50, 200, 50, 600, 200)
    home.back().tap("Play again")
    assert (room.record.game.partners, room.record.game.rules.decks) == ("changing", 3)
    assert "5 players" in home.tap("Back", "New game", starting("Other seatings")).chosen


def test_no_board_can_be_reached_until_it_is_known_who_played_alone(three):
    begin(three).tap("Hearts", "Next").see("Choose who played alone first.")
    assert "Who closed?" not in three.words and "Receipt" not in three.buttons
    three.type("21").see("Round 1 · Bob")


def test_the_lone_player_has_taken_the_biribaki(three):
    keys(begin(three).tap("Hearts", "Alone: Ann", "Bob & Cy"), "3S 5S").tap("Next").see(
        "Tap every card that is still in hand."
    )
    assert "Not taken" not in three.buttons
    three.tap("Next").see("Choose what happened with the biribaki.")


def test_another_lone_player_keeps_the_boards_and_is_asked_who_closed_again(room, three):
    keys(begin(three).tap("Hearts", "Alone: Ann", "Ann"), "3H 9H").tap(starting("Trump"), "Alone: Cy")
    three.see("What was entered now counts for: Cy. Check it.").tap("Next").see("Choose who closed first.")
    assert (room.record.entry.sides[0].melds, room.record.entry.closer) == (("3-9H",), None)


def test_a_pairs_board_cannot_be_shared_out_so_it_is_cleared_with_undo(room, three):
    to_first_step(play(three, "Alone: Bob", 610, 425)).tap("Nobody took the first biribaki")
    three.see("What was entered for Cy & Ann was cleared.")
    assert [side.total_sum for side in room.record.entry.sides] == ["", "610", ""]
    three.tap("Undo", "Receipt", "Save round")
    assert stored_totals(room) == (215, 610, 215)


def test_who_played_alone_can_be_corrected_after_a_restart(room, three):
    correct(play(three, "Alone: Bob", 610, 425).tap("Save round"), 1).tap(starting("Trump"), "Alone: Cy")
    room.restart(three).tap("Receipt", "Save round")
    assert stored_totals(room) == (215, 215, 610)


def test_a_correction_to_nobody_asks_for_the_missing_players(room, three):
    correct(play(three, "Alone: Cy", 610, 425).tap("Save round"), 1)
    three.tap(starting("Trump"), "Nobody took the first biribaki", "Receipt", "Save round").see(
        "for this side: Ann."
    )


def test_at_a_shared_table_each_phone_enters_for_the_team_that_it_is_in(room, three):
    ann, bob, cy = (room.join(three, name) for name in NAMES[:3])
    type_total(begin(bob).tap("Total only", "Alone: Bob"), 610)
    begin(ann).tap("Total only").see("Round 1 · Cy & Ann").tap("4")
    begin(cy).see("Another phone is entering this side: Cy & Ann.")
    type_total(ann, 25).tap("Save round")
    assert stored_totals(room) == (215, 610, 215)


def test_the_other_phones_hear_of_another_lone_player(room, three):
    ann, bob = (room.join(three, name) for name in NAMES[:2])
    begin(bob).tap("Total only", "Alone: Bob", "6")
    begin(ann).tap(starting("Trump"), "Alone: Ann")
    bob.see("Who played alone was changed on another screen.").tap("Next").see("Round 1 · Bob & Cy")


def test_the_spreadsheet_has_a_row_a_player(room):
    room.store(one_against_the_others(totals(610, 425, alone=1, closed_by=1)))
    rows = csv.DictReader(
        io.StringIO(game_csv(translator("en"), room.record.document, {}).decode("utf-8-sig"))
    )
    found = [(row["Side"], row["Score"], row["Closed"], row["Alone"]) for row in rows]
    assert found == [("A", "215", "1", "0"), ("B", "610", "0", "1"), ("C", "215", "1", "0")]
