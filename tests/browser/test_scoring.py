"""Entering rounds, at 390×844 with touch."""

import re

import pytest

from tests.support import reference
from tools.reference_round import (
    answer_round,
    begin,
    enter_board,
    key_name,
    save,
    with_cards,
    with_sums,
    with_totals,
)


@pytest.fixture
def served(serve):
    return serve()


@pytest.fixture
def phone(served, visit):
    phone = visit(served.url)
    phone.new_game()
    return phone


@pytest.mark.parametrize(
    ("enter", "budget"),
    [
        (with_cards, 50),
        (lambda phone: with_cards(phone, swiping=True), 38),
        (with_sums, 22),
        (with_totals, 12),
    ],
    ids=["cards", "swipes", "sums", "totals"],
)
def test_the_reference_round_within_its_tap_budget(phone, enter, budget):
    before = phone.gestures
    enter(phone)
    assert not re.search("Us: [A-Z]|Them: [A-Z]", phone.words()), "the receipt has a warning"
    save(phone)
    phone.see("Us: 1065. needs 1940", "Them: 380. needs 2625")
    assert phone.gestures - before <= budget


def test_a_game_is_won_reopened_by_a_correction_and_survives_a_restart(served, visit):
    phone = visit(served.url)
    phone.new_game("1005")
    with_totals(phone, (600, 380))
    save(phone)
    with_totals(phone, (500, -40), choosing=False)
    save(phone, 2)
    phone.see("Winner: Us", "The race to 1005, over 2 rounds. Us: 600, 1100. Them: 380, 340")
    phone.taps(["Back", "History"])
    phone.tap(re.compile("^Us 1100, Them 340. Winner: Us"), then="Rematch")

    phone.tap(re.compile("^Round 1:"), then="Correct")
    phone.tap("Correct", then="Correcting round 1")
    phone.tap("Us 600", then="Round total: 600")
    phone.taps(["Clear", *"100"])
    phone.tap("Receipt", then="Us: 100")
    save(phone, 1)
    phone.see("Us: 600. needs 405", "Round 3")

    begin(phone)
    phone.tap(re.compile("^Trump"), then="Who closed?")
    phone.tap("Cards")
    answer_round(phone, "Them")
    enter_board(phone, ("3H 9H", "4C 6C"))
    phone.see("Us this round: 560")
    served.kill()
    served.start()
    phone.reload()
    phone.see(
        "3 of hearts to 9 of hearts: 45 + 500 clean trump",
        "4 of clubs to 6 of clubs: 15",
        "Us this round: 560",
    )
    phone.tap("Options")
    phone.tap(re.compile("^Scoreboard"), then="Us: 600. needs 405")


def test_a_page_left_open_reconnects_to_a_restarted_server(phone, served):
    begin(phone)
    answer_round(phone, "Them")
    enter_board(phone, ("3H 9H",))
    phone.see("Us this round: 545")
    served.kill()
    phone.page.get_by_text("No connection to the computer").wait_for()
    served.start()
    phone.page.locator("#loading").wait_for(state="hidden")
    phone.wake().see("Us this round: 545")
    enter_board(phone, ("4C 6C",))
    phone.see("Us this round: 560")


def test_a_double_tap_on_save_adds_one_round(phone):
    with_totals(phone)
    place = phone.reach(phone.button("Save round"))
    phone.page.touchscreen.tap(*place)
    phone.page.touchscreen.tap(*place)
    phone.see("Round 1 saved.")
    phone.reload()
    phone.see("Us: 1065. needs 1940", "Score the round")


def test_an_untouched_side_is_asked_about(phone):
    begin(phone)
    phone.tap("Total only", then="Round total: 0")
    phone.taps([*"50", "Receipt"])
    phone.tap("Save round", then="No cards or points were entered for this side: Them.")
    phone.tap("Save as it is", then="Us: 50. needs 2955")
    phone.tap("Undo", then="Us: 0. needs 3005")


def test_the_systems_back_button_goes_one_step_and_loses_nothing(phone):
    begin(phone)
    answer_round(phone, "Them")
    enter_board(phone, ("3H 9H",))
    phone.tap("Next", then="The biribaki")
    phone.page.wait_for_url("**/#/4")
    for sign in ("3 of hearts to 9 of hearts", "Who closed?", "Carry on scoring"):
        phone.page.go_back()
        phone.see(sign)
    phone.tap("Carry on scoring", then="Us this round: 545")


def test_keys_light_up_under_a_swipe(served, visit):
    phone = visit(
        served.url, script="navigator.vibrate = () => { window.ticks = (window.ticks ?? 0) + 1; return true }"
    )
    phone.new_game()
    begin(phone)
    answer_round(phone, "Them")
    lit = """names => {
      const keys = [...document.querySelectorAll('flt-semantics[aria-current=true]')];
      return names.every(name => keys.some(key => key.textContent == name));
    }"""
    names = [key_name(phone.t, f"{rank}H") for rank in "3456"]
    phone.swipe(names[0], names[-1], lambda: phone.page.wait_for_function(lit, arg=names))
    phone.see("3 of hearts to 6 of hearts: 20")
    assert phone.page.evaluate("window.ticks") >= 1


def test_a_whole_round_from_the_keyboard(served, visit):
    phone = visit(served.url, size=(1280, 800))
    phone.new_game()
    phone.pause()
    us, them = reference()["rounds"][0]["tallies"]
    lines = [
        "",
        f"h1{us['melds'][0]}",
        *us["melds"][1:],
        "",
        us["hand"],
        "",
        *them["melds"],
        "",
        f"p{them['hand']}",
        "",
        "",
    ]
    phone.page.keyboard.type("\n".join([*lines, ""]).lower())
    phone.see("Round 1 saved.", "Us: 1065. needs 1940", "Them: 380. needs 2625")


def test_the_language_follows_the_device_and_can_be_switched(served, visit):
    phone = visit(served.url, language="el")
    phone.see("Νέα παρτίδα")
    phone.tap("English", then="New game")
    phone.reload().see("New game")


def test_a_double_tap_on_delete_keeps_its_undo(phone):
    with_totals(phone)
    save(phone)
    phone.pause()
    phone.tap(re.compile("^Round 1:"), then="Correct")
    place = phone.reach(phone.button("Delete"))
    phone.page.touchscreen.tap(*place)
    phone.page.touchscreen.tap(*place)
    phone.see("Round 1 deleted.")
    phone.tap("Undo", then="Us: 1065.")


def test_tab_and_enter_reach_the_biriba_counters(served, visit):
    phone = visit(served.url, size=(1280, 800))
    phone.new_game()
    begin(phone)
    phone.tap("Sums")
    phone.tap("Them", then="Us this round: 0")
    for _ in range(20):
        phone.page.keyboard.press("Tab")
        phone.page.wait_for_timeout(300)
        if phone.page.evaluate("document.activeElement.textContent") == "Trump biriba, clean: 0":
            break
    phone.page.keyboard.type("\n45")
    phone.see("Us this round: 545")
