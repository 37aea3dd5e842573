"""How to play, and Try a meld."""

from dataclasses import replace

import pytest

from app.features.learn.routes import HowToPlay
from app.session.commands import Go
from scoring import PRESETS
from tests.support import game


def how_to_play(window):
    return window.dispatch(Go(HowToPlay()))


def trying(window, *taps):
    return how_to_play(window).tap("Try a meld", *taps)


def hearts(ranks):
    return [f"{rank} of hearts" for rank in ranks]


def test_a_first_visit_is_taught_the_rules_that_its_game_would_get(home):
    how_to_play(home).see(
        "The first side to reach 3005 wins.", "A set: 3 or more of one rank", "Closing: +100"
    )
    assert "All the rules" not in home.buttons


def test_from_a_game_it_follows_that_games_own_values(room):
    rules = replace(PRESETS["pro"], closing=70, jokers=0, close_needs_clean=False)
    room.store(game(rules=rules, target=1005))
    window = how_to_play(room.start()).see("reach 1005", "Closing: +70", "These rules allow no sets.")
    window.see("A 2 stands for any card", "Your side needs a biriba.")
    assert "A set:" not in window.words
    window.tap("All the rules").see("Card values").back().back().back()
    how_to_play(window).see("reach 3005", "Closing: +100")


def test_burraco_is_taught_in_its_own_words_and_has_no_trump(room):
    room.store(game(rules=PRESETS["burraco"]))
    words = how_to_play(room.start()).see("take the pozzetto").words
    assert "trump" not in words.lower() and "birib" not in words.lower()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_guest_learns_and_tries_under_any_rules(room, preset):
    room.store(game(rules=PRESETS[preset], target=1005))
    guest = how_to_play(room.join(room.start(), "Them")).see("reach 1005")
    guest.tap("Try a meld", *hearts("345")).see("Yes, that is a run.", "Its cards: 15")


def test_a_biriba_is_scored_with_and_without_the_trump(window):
    trying(window, *hearts("9345678")).see("Its cards: 45", "Plain biriba, clean: +200", "In all: 245")
    window.see("If ♥ is trump: 545").tap("Remove 6 of hearts").see("A card is missing from the run.")
    window.tap("Joker").see("Plain biriba, dirty: +100")


@pytest.mark.parametrize(
    ("taps", "why"),
    [
        (hearts("34"), "A meld needs at least 3 cards."),
        ([*hearts("34"), "Spades", "5 of spades"], "A run must be all of one suit."),
        ([*hearts("56"), "Joker", "Joker"], "A meld can hold only one wild."),
        (hearts("999"), "9 of hearts: 3 entered, but the pack has 2."),
    ],
)
def test_it_says_why_cards_are_no_meld(window, taps, why):
    assert "Yes, that" not in trying(window, *taps).see(why).words
    window.tap("Start again").see("Choose a suit")


def test_a_meld_is_tried_from_the_keyboard_and_back_leaves_at_once(window):
    trying(window).type("S1C1D1W5\b").see("Yes, that is a set.", "Cards to go for a biriba: 3")
    window.back().see("The aim")
