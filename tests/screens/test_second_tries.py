"""Where a new player looks first, to put a number right or to count another way."""

from dataclasses import replace

from scoring import Side
from tests.rig.moves import begin, correct, count_by, play, type_total
from tests.support import game, totals


def test_a_total_that_the_receipt_doubted_is_typed_afresh(window):
    type_total(begin(play(window, 100, 50)), 203)
    window.tap("5", "0", "Save round", "Open").tap("2", "3", "0").see("Us this round: 230")


def test_a_correction_has_a_button_for_each_side(window):
    correct(play(window, 340, 50), 1).tap("Change: Us", "4", "3", "0").see("Us 430")


def test_leaving_a_blank_screen_of_totals_asks_the_trump_and_holds_for_both_sides(window, room):
    count_by(begin(play(window, 100, 50)), "Cards").see("Who closed?", "How will you count?")
    assert set(room.settings.methods) == {"cards"}


def test_a_search_for_a_pair_finds_their_games_together(room):
    for names in (("Ann", "Bob", "Cy", "Di"), ("Ann", "Cy", "Bob", "Di")):
        room.store(replace(game(totals(10, 0)), sides=(Side("", names[:2]), Side("", names[2:]))))
    window = room.start().back().tap("History")
    for search, found in (("Ann & Cy", "1 game"), ("ann και bob", "1 game"), ("Ann Cy", "2 games")):
        window.fill("Search by player or note", search).see(f"History\n{found}\n")
