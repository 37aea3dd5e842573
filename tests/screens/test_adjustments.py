"""What happens at a table besides its rounds."""

from dataclasses import replace

import pytest

from app.features.adjustments.commands import SavePenalty
from app.features.game.open_game import OpenGame
from scoring import Adjustment, Side
from tests.rig.moves import (
    at_the_pad,
    begin,
    correct,
    enter_totals,
    keys,
    new_game,
    play,
    starting,
    stored_totals,
    to_scoreboard,
    type_total,
)
from tests.rig.window import DOUBLE_TAP
from tests.support import game, one_against_the_others, totals

SIDES = (Side("", ("Ann", "Bob")), Side("", ("Cy", "Di")))


@pytest.fixture
def table(room):
    room.store(replace(game(totals(100, 50), totals(200, 400)), sides=SIDES))
    return room.start()


def adjust(window, what):
    return window.tap("Menu", starting("Penalties and changes"), starting(what))


def penalty(window, side, points, reason=""):
    adjust(window, "Penalty or bonus").tap(side).fill("Points", points)
    return window.fill("Reason (optional)", reason).tap("Save")


def substitute(window, leaves, name):
    return adjust(window, "A substitute").tap(leaves).fill("Name", name).tap("Save")


def test_a_penalty_is_a_line_of_its_own_that_can_be_changed_removed_and_brought_back(table, room):
    penalty(table, "Cy & Di", "50", "Misdeal").see("Misdeal: Cy & Di −50, total 400", "Round 3\nDealer: Bob")
    table.tap(starting("Misdeal"), "Bonus", "Ann & Bob", "Save")
    assert room.record.game.adjustments == (Adjustment(0, 50, 2, "Misdeal"),)
    assert stored_totals(room) == (350, 450)
    table.tap(starting("Misdeal"), "Delete")
    assert stored_totals(room) == (300, 450)
    table.tap("Undo").see("Misdeal: Ann & Bob +50, total 350")


def test_a_penalty_with_no_reason_is_no_starting_score_and_its_name_follows_its_sign(window, room):
    penalty(window, "Us", "-20").tap(starting("Penalty: Us −20"), "Bonus", "Save").see("Bonus: Us +20")
    adjust(window, "Starting scores").fill("Points: Them", "300").tap("Save")
    assert stored_totals(room) == (20, 300)


@pytest.mark.parametrize("points", ["", "0", "5x", "2.5", "20001", "٥"])
def test_a_penalty_that_is_no_number_is_refused_and_stays_as_typed(table, room, points):
    penalty(table, "Cy & Di", points, "Misdeal").see("Type the points as a")
    assert (table.field("Reason (optional)").value, room.record.game.adjustments) == ("Misdeal", ())


def test_a_penalty_needs_its_side_and_is_written_once(table, room):
    adjust(table, "Penalty or bonus").fill("Points", "50").tap("Save").see("Choose the side first.")
    table.tap("Cy & Di", "Save").tap("Score the round", after=DOUBLE_TAP).see("Undo").dispatch(SavePenalty())
    assert stored_totals(room) == (300, 400)


def test_a_penalty_in_the_middle_of_a_round_keeps_the_entry_and_its_place(window, room):
    keys(at_the_pad(window), "3H 9H").tap(
        "Options", "More", starting("Penalties and changes"), "Penalty or bonus", "Them"
    )
    window.fill("Points", "30").tap("Save", "Carry on scoring").see("3 of hearts to 9 of hearts")
    assert stored_totals(room) == (0, -30)


def test_starting_scores_take_a_sign_and_a_thousands_mark_and_go_when_emptied(table, room):
    adjust(table, "Starting scores").fill("Points: Ann & Bob", "1.250").fill("Points: Cy & Di", "80")
    table.tap("Change the sign: Points: Cy & Di", "Save").see(
        "Round 1: Ann & Bob +100, total 1350, Cy & Di +50, total −30"
    )
    table.tap("Starting scores: Ann & Bob 1250, Cy & Di −80").fill("Points: Ann & Bob", "").fill(
        "Points: Cy & Di", "0"
    )
    table.tap("Save")
    assert room.record.game.adjustments == ()


def test_a_finished_game_counts_is_reopened_and_its_rematch_keeps_the_target(table, room):
    adjust(table, "Finish now").see("Winner: Cy & Di")
    assert table.words.index("Round 1:") < table.words.index("The race to 3005")
    assert [(one.finished, one.winner) for one in room.history.games] == [(True, 1)]
    adjust(table, "Reopen the game").see("Score the round")
    penalty(adjust(table, "Finish now"), "Cy & Di", "150").see("A draw", "Ann & Bob: 300. drew")
    table.tap("Share").back().tap("Play again").see("Game to 3005", "Round 1\nDealer: Bob")
    assert (room.record.game.ended, room.record.game.adjustments) == (False, ())


def test_a_game_with_nothing_on_its_sheet_is_not_offered_a_finish(window):
    assert "Finish now" not in window.tap("Menu", starting("Penalties and changes")).words


def test_a_game_of_two_rounds_ends_after_them_and_can_be_given_a_third(home, room):
    home.tap("New game", "Another target", "Or a fixed number of rounds", "Start the game").see(
        "The rounds must be a number"
    )
    home.fill("Any number of rounds", "2").tap("Start the game").see("Game of 2 rounds", "Round 1 of 2")
    play(play(home, 4000, 0).see("4000 ahead: Us"), 0, 4000).see("A draw", "The race, over 2 rounds.")
    home.tap("Menu", "Names and target", "3", "Save changes").see("Round 3 of 3", "Level")
    assert "3" in home.tap("Back", "New game").chosen
    home.tap("Play to a target", "Start the game").see("Game to 3005")


def test_a_missed_round_goes_into_its_place_and_leaves_the_next_one_alone(table, room):
    to_scoreboard(enter_totals(table, 5))
    adjust(table, "A missed round").tap(starting("Before round 2")).see("Missed round 2")
    type_total(type_total(table, 30), -10).tap("Save round")
    table.see(
        "Round 2: Ann & Bob +30, total 130", "Round 3: Ann & Bob +200, total 330", "Round 4\nDealer: Di"
    )
    begin(table).see("Ann & Bob this round: 5")


def test_a_missed_round_is_counted_by_cards_survives_a_restart_and_is_undone(table, room):
    adjust(table, "A missed round").tap(starting("Before round 1"), "Hearts", "Ann & Bob")
    again = to_scoreboard(
        room.restart(keys(table, "3H 9H")).see("Missed round 1", "3 of hearts to 9 of hearts")
    )
    again.see("The missed round 1 is not saved yet.").tap("Open", "Receipt", "Save round", "Save as it is")
    assert stored_totals(room) == (300 + 45 + 500 + 100 + 100, 450)
    again.tap("Undo").see("The missed round 1 is not saved yet.")
    assert stored_totals(room) == (300, 450)


def test_a_missed_round_is_never_taken_for_the_correction_of_the_round_after_it(table, room):
    to_scoreboard(adjust(table, "A missed round").tap(starting("Before round 2"), "Total only", "5"))
    correct(table, 2).see("The missed round 2 is not saved yet.").tap("Drop it, and go on")
    table.see("was dropped", "Ann & Bob: 200").tap("Undo").see("Missed round 2", "Ann & Bob: 5")


def test_this_rounds_dealer_is_set_without_rewriting_the_earlier_ones(table):
    play(adjust(table, "Another dealer").tap("Ann").see("Round 3\nDealer: Ann"), 5, 5).see("Dealer: Cy")
    for number, dealer in enumerate(("Ann", "Cy", "Ann"), 1):
        table.tap(starting(f"Round {number}:")).see(f"Dealt by: {dealer}").back()
    table.tap("Big score").see("Dealer: Cy")


def test_a_substitute_plays_from_this_round_and_the_earlier_rounds_keep_their_names(table, room):
    play(substitute(table, "Cy", "Eve").see("Eve came in for Cy", "Eve & Di: 450"), 5, 5)
    table.see(
        "Round 3: Ann & Bob +5, total 305, Eve & Di +5", "Round 2: Ann & Bob +200, total 300, Cy & Di +400"
    )
    table.tap(starting("Round 2:")).see("Dealt by: Cy", "Cy & Di: 400").back()
    table.tap("Menu", "Names and target").fill("Them, player 1", "Eva").tap("Save changes").see(
        "Eva came in for Cy"
    )
    table.tap("Eva came in for Cy", "Delete").see("Cy & Di: 455")
    assert room.record.game.substitutions == ()


def test_nobody_comes_in_who_plays_or_played_for_another_side(table, room):
    substitute(table, "Cy", "ann").see("ann is at the table already.").fill("Name", " ").tap("Save")
    play(table.see("Type the name").fill("Name", "Eve").tap("Save"), 5, 5)
    substitute(table, "Bob", "Cy").see("Cy has another place in this game.").back().back()
    table.tap("Menu", "Names and target").fill("Us, player 1", "Cy").tap("Save changes").see(
        "has another place"
    )
    assert room.record.game.sides[0] == SIDES[0]


def test_editing_the_names_keeps_all_that_lies_between_the_rounds(table, room):
    before = adjust(penalty(table, "Cy & Di", "50"), "Finish now").ui.of(OpenGame).game
    table.tap("Menu", "Names and target", "2005", "Save changes")
    assert room.record.game == replace(before, target=2005)


def test_the_sheet_shows_the_lead_and_who_closed(room):
    room.store(game(totals(100, 350, closed_by=1)))
    room.start().see("250 ahead: Them", "total 350. Closed by: Them")


def test_a_guest_sees_the_lines_and_cannot_change_them(table, room):
    guest = room.join(table, "Cy & Di")
    penalty(table, "Cy & Di", "50", "Misdeal")
    guest.see("The score sheet was changed on another screen.", "Misdeal: Cy & Di −50")
    assert not any(
        "Misdeal" in one or "Adjust" in one for one in (*guest.buttons, *guest.tap("Menu").buttons)
    )


def test_a_form_whose_line_another_window_removed_closes(table, room):
    other = room.open(penalty(table, "Cy & Di", "50").host)
    table.tap(starting("Penalty:"))
    other.tap(starting("Penalty:"), "Delete")
    assert "Save" not in table.buttons


def test_a_full_disk_keeps_the_form_and_another_try_works(table, room, full_disk):
    full_disk(True)
    penalty(table, "Cy & Di", "50").see("That did not go through.")
    full_disk(False)
    table.tap("Try again")
    assert stored_totals(room) == (300, 400)


def test_a_new_game_is_dated_and_a_rematch_drops_the_note(home, room):
    new_game(home).tap("Menu", "More", "Date and note").fill("Year", "04").fill("Month", "8").fill(
        "Day", "15"
    )
    play(home.fill("Note", "At Lina's\nRain ").tap("Save").see("15 Aug 2004. At Lina's\nRain"), 600, 0)
    old = room.record.document
    home.tap("Play again")
    assert (old.played, room.record.document.notes) == ("2004-08-15", "")
    assert room.record.document.played > "2025"


def test_two_windows_change_the_date_and_the_note_without_losing_either(table, room):
    other = room.open(table.host).tap("Menu", "More", "Date and note")
    table.tap("Menu", "More", "Date and note").fill("Note", "Mine").tap("Save")
    other.fill("Day", "1").fill("Year", "2020").tap("Save")
    assert (room.record.document.notes, room.record.document.played[:4]) == ("Mine", "2020")


def test_someone_who_was_renamed_is_still_at_the_table(table):
    table.tap("Back", "Statistics", "Rename or merge players", "Cy").fill("New name", "Cyril").tap("Rename")
    table.back().back().tap(starting("Ann & Bob 300"))
    assert "Cyril" not in adjust(table, "A substitute").buttons
    table.tap("Ann").fill("Name", "Cyril").tap("Save").see("Cyril is at the table already.")


def test_a_game_of_fixed_rounds_takes_no_more_by_any_way(room):
    room.store(game(totals(5, 0), totals(10, 0), target=None, deals=3))
    window = play(room.start().tap(starting("Round 2:"), "Delete"), 15, 0)
    to_scoreboard(adjust(window, "A missed round").tap(starting("Before round 1"), "5", "Next", "0"))
    play(window, 20, 0).tap("Open", "Save round").see("This game has all its rounds.").back()
    window.tap("Deleted rounds (1)", starting("Restore")).see("This game has all its rounds.").back()
    window.tap("Menu", "Names and target").fill("Any number of rounds", "2").tap("Save changes")
    window.see("More rounds than that have been played: 3.")
    assert stored_totals(room) == (40, 0)


def test_starting_scores_with_a_penalty_are_not_called_the_final_score(window):
    adjust(window, "Starting scores").fill("Points: Us", "400").fill("Points: Them", "380").tap("Save")
    adjust(penalty(window, "Us", "50"), "Finish now").see("Winner: Them", "Starting scores: Us 400, Them 380")
    assert "Final score" not in window.tap("Menu", starting("Penalties and changes")).words


def test_a_game_is_won_by_those_who_played_it(table):
    adjust(substitute(table, "Cy", "Eve"), "Finish now").see("Winner: Cy & Di")


def test_a_finished_game_whose_sheet_is_emptied_is_open_again_and_no_draw(window):
    adjust(play(window, 5, 0), "Finish now").tap(starting("Round 1:"), "Delete").see("Score the round")


def test_a_deleted_round_stays_with_the_substitute_who_played_it(table):
    substitute(play(substitute(table, "Cy", "Eve"), 5, 5), "Eve", "Fay").tap(starting("Round 3:"), "Delete")
    substitute(table, "Fay", "Gus").tap("Deleted rounds (1)").see("Eve & Di +5").tap(starting("Restore"))
    table.see("Round 3: Ann & Bob +5, total 305, Eve & Di +5", "Gus & Di: 455")


def test_who_played_alone_is_asked_of_those_who_were_there(room):
    room.store(one_against_the_others(totals(10, 0, alone=1)))
    window = correct(substitute(room.start(), "B", "Eve"), 1).tap(starting("Trump"))
    assert "Alone: B" in window.chosen


def test_a_missed_round_does_not_go_unmentioned_with_the_round_after_it(table):
    to_scoreboard(adjust(table, "A missed round").tap(starting("Before round 2"), "Total only", "5"))
    table.tap(starting("Round 2:"), "Delete").see("The missed round that was begun before it went too.")
    table.tap("Undo").see("The missed round 2 is not saved yet.")
