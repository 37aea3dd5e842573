"""The app is where the player left it, and Back is one step."""

import pytest

from tests.rig.moves import (
    BIRIBA,
    at_the_pad,
    begin,
    correct,
    keys,
    new_game,
    play,
    save_as_it_is,
    starting,
    to_scoreboard,
)


@pytest.fixture
def correcting(window):
    return correct(save_as_it_is(keys(at_the_pad(window), BIRIBA)), 1)


def test_an_unchanged_correction_is_left_with_one_press(correcting):
    correcting.back().see("Dealt by")
    assert "not saved yet" not in correcting.words


def test_an_unchanged_correction_does_not_take_over_the_next_start(correcting, room):
    again = room.restart(correcting.tap("Us 445", "Next"))
    assert ("Score the round" in again.buttons, "not saved yet" in again.words) == (True, False)


def test_a_correction_whose_change_was_undone_is_unchanged(correcting):
    to_scoreboard(keys(correcting.tap("Us 445"), "3C 5C").tap("Undo"))
    assert "not saved yet" not in correcting.words


def test_a_changed_correction_is_said_and_reopens_where_it_was(correcting, room):
    again = room.restart(keys(correcting.tap(starting("Them")), "3C 5C"))
    to_scoreboard(again.see("Correcting round 1 · Them")).see("The correction of round 1 is not saved yet.")


def test_joker_applies_to_the_last_meld_of_a_correction(correcting):
    keys(correcting.tap("Us 445"), "JK 5S").see("65 + 100 dirty")


@pytest.mark.parametrize("melds", ["3C 5C", ""])
def test_a_restart_opens_the_side_that_was_reached_by_its_tab(window, room, melds):
    keys(at_the_pad(window).tap(starting("Them")), melds)
    room.restart(window).see("Round 1 · Them", "Cards on the table")


def test_carrying_on_opens_the_step_that_was_left(window):
    begin(to_scoreboard(at_the_pad(window).tap(starting("Them"), "Next")))
    window.see("Round 1 · Them", "Cards in hand")


def test_history_forgets_a_search_once_it_is_left_but_not_for_a_look_at_a_game(home):
    new_game(home, names=["Άννα"]).back().tap("History").fill("Search by player or note", "Άννα")
    assert home.tap(starting("Άννα")).back().field("Search by player or note").value == "Άννα"
    assert home.back().tap("History").field("Search by player or note").value == ""


def test_back_on_a_guests_scoreboard_leads_to_the_choice_of_side(window, room):
    room.join(window, "Us").back().see("Which side are you on?")


def test_the_browser_is_told_of_every_step_in_and_out(window):
    def address():
        return window.asked("push_route")[-1]["route"]

    at_the_pad(window).tap("Options")
    assert address() == "/home/game/round-1/board-1/options"
    window.back().back()
    assert address() == "/home/game/round-1"
    play(to_scoreboard(window.tap("Total only")), 10, 5)
    assert address() == "/home/game"


def test_an_answer_for_a_control_that_has_left_the_screen_does_not_stop_the_app(window):
    window.client.session.handle_invoke_method_results(-1, "a request long gone", None, None)
    begin(window).see("Who closed?")


@pytest.mark.parametrize(("answered", "question"), [((), "trump"), (("Hearts",), "closer")])
def test_next_scrolls_to_the_question_that_is_open(window, answered, question):
    begin(window).tap(*answered).wait(1)
    window.client.requests.clear()
    window.tap("Next").wait(1)
    assert [str(request["scroll_key"]) for request in window.asked("scroll_to")] == [question]
