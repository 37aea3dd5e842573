"""The browser's own Back and Forward, over the history that the page keeps."""

import re

import pytest

from tests.support import game
from tools.drivers.reference_round import answer_round, begin, enter_board, save, with_totals


def at(phone, address):
    phone.page.wait_for_url(re.compile(f"#{address}$"))


def back(phone, *, then):
    phone.page.go_back()
    phone.see(then)


def test_back_goes_one_step_and_loses_nothing(phone):
    begin(phone)
    answer_round(phone, "Them")
    enter_board(phone, ("3H 9H",))
    phone.tap("Next", then="The biribaki")
    at(phone, "/home/game/round-1/board-1/hand-1")
    for sign in ("3 of hearts to 9 of hearts", "Who closed?", "Carry on scoring"):
        back(phone, then=sign)
    phone.tap("Carry on scoring", then="Us this round: 545")

    # The app's own arrow takes an entry off too, Forward leads nowhere, and a reload keeps the way back.
    phone.tap("Back", then="Cards on the table")
    at(phone, "/home/game/round-1/board-1")
    phone.page.evaluate("history.forward()")
    phone.page.wait_for_function("history.state.depth == 3")
    phone.reload().see("Us this round: 545")
    at(phone, "/home/game/round-1/board-1")
    back(phone, then="Who closed?")


@pytest.mark.slow
def test_after_a_saved_round_one_press_leaves_the_scoreboard_and_the_next_the_app(phone):
    with_totals(phone)
    save(phone)
    at(phone, "/home/game")
    back(phone, then="New game")
    phone.page.go_back()
    phone.page.wait_for_url("about:blank")


@pytest.mark.slow
def test_an_address_from_another_tab_or_release_opens_the_app_and_back_is_one_step(serve, visit, seed):
    seed(game())
    phone = visit(f"{serve().url}#/6")
    phone.see("Score the round")
    at(phone, "/home/game")
    back(phone, then="New game")
