"""Entering rounds with a real finger and a real keyboard, at 390×844."""

import re

import pytest

from tests.support import reference
from tools.drivers.reference_round import (
    answer_round,
    begin,
    enter_board,
    key_name,
    save,
    with_cards,
    with_sums,
    with_totals,
)

long = pytest.mark.long


@long
@pytest.mark.parametrize(
    ("enter", "budget"),
    [(lambda phone: with_cards(phone, swiping=True), 38), (with_sums, 21), (with_totals, 11)],
    ids=["swipes", "sums", "totals"],
)
def test_the_reference_round_within_its_tap_budget(phone, enter, budget):
    before = phone.gestures
    enter(phone)
    assert not re.search("Us: [A-Z]|Them: [A-Z]", phone.words()), "the receipt has a warning"
    save(phone)
    phone.see("Us: 1065. needs 1940", "Them: 380. needs 2625")
    assert phone.gestures - before <= budget


@pytest.mark.slow
def test_a_page_left_open_reconnects_to_a_restarted_server(phone, served):
    begin(phone)
    answer_round(phone, "Them")
    enter_board(phone, ("3H 9H",))
    phone.see("Us this round: 545")
    served.kill()
    phone.page.get_by_text("No connection to the computer").wait_for()
    served.start()
    phone.page.locator("#line-cover").wait_for(state="hidden")
    phone.wake().see("Us this round: 545")
    enter_board(phone, ("4C 6C",))
    phone.see("Us this round: 560")


def test_double_taps_neither_save_unseen_nor_save_twice_nor_lose_an_undo(phone):
    begin(phone)
    phone.tap("Total only", then="Minus")
    phone.pause()
    phone.keys("1065")
    phone.double_tap("Next", then="Save round")
    phone.pause()
    assert "Nothing entered" not in phone.words()
    phone.keys("380")
    phone.double_tap("Save round", then="Round 1 saved.")
    phone.reload().see("Us: 1065. needs 1940", "Score the round")
    phone.tap(re.compile("^Round 1:"), then="Correct")
    phone.double_tap("Delete", then="Round 1 deleted.")
    phone.tap("Undo", then="Us: 1065.")


@pytest.mark.slow
def test_keys_light_up_under_a_swipe(served, visit):
    phone = visit(
        served.url, script="navigator.vibrate = () => { window.ticks = (window.ticks ?? 0) + 1; return true }"
    )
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


@long
def test_a_whole_round_from_the_keyboard(served, visit):
    phone = visit(served.url, size=(1280, 800))
    us, them = reference()["rounds"][0]["tallies"]
    lines = ["", f"h1{us['melds'][0]}", *us["melds"][1:], "", us["hand"], ""]
    lines += [*them["melds"], "", f"p{them['hand']}", ""]
    phone.page.keyboard.type("\n".join([*lines, ""]).lower())
    phone.aim("Save round")
    phone.page.keyboard.press("Enter")
    phone.see("Round 1 saved.", "Us: 1065. needs 1940", "Them: 380. needs 2625")


@long
def test_tab_and_enter_reach_the_biriba_counters(served, visit):
    phone = visit(served.url, size=(1280, 800))
    begin(phone)
    phone.tap("Biribas + card points")
    phone.tap("Them", then="Us this round: 0")
    for _ in range(20):
        phone.page.keyboard.press("Tab")
        phone.pause()
        if phone.page.evaluate("document.activeElement.textContent") == "Trump biriba, clean: 0":
            break
    phone.page.keyboard.type("\n45")
    phone.see("Us this round: 545")


@long
def test_the_language_follows_the_device_and_can_be_switched(serve, visit):
    phone = visit(serve().url, language="el")
    phone.see("Νέα παρτίδα")
    phone.tap("English", then="New game")
    phone.reload().see("New game")
