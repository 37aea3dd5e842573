"""What players do, in the taps that it takes."""

import re

from app.words.translator import translator
from scoring import score_game
from tools.drivers.reference_round import BOARDS, key_name

ENGLISH = translator("en")
BIRIBA = "3S 9S"
SEATINGS = ("2 v 2", "1 v 1", "3 players", "3 pairs", "5 players")


def starting(words):
    return re.compile(f"^{re.escape(words)}")


RULES = starting("Change the rules:")


def choose(window, *choices):
    """In a new game: a table, a target or rules, wherever they lie."""
    for choice in choices:
        if choice not in window.buttons:
            window.tap(starting("Other seatings") if choice in SEATINGS else RULES)
        window.tap(choice)
    return window


def type_target(window, target):
    if "Another target" in window.buttons:
        window.tap("Another target")
    return window.fill("Any target, 505 to 5005", target)


def new_game(window, *choices, target="505", names=()):
    """From the home screen. `names` are for two pairs."""
    type_target(choose(window.tap("New game"), *choices), target)
    seats = (f"{side}, player {number}" for side in ("Us", "Them") for number in (1, 2))
    for seat, name in zip(seats, names, strict=False):
        window.fill(seat, name)
    return window.tap("Start the game")


def keys(window, text, **options):
    """Keys of the pad, such as `3H 9H JK 5H`."""
    return window.tap(*(key_name(ENGLISH, key) for key in text.split()), **options)


def begin(window):
    return window.tap(re.compile("^(Score the round|Carry on scoring)$"))


def at_the_pad(window, closer="Us"):
    return begin(window).tap("Hearts", closer)


def with_cards(window):
    """The reference round, from the scoreboard to its receipt."""
    keys(at_the_pad(window), " ".join(BOARDS[0])).tap("Next", "King", "7", "4", "Next")
    keys(window, " ".join(BOARDS[1])).tap("Next", "Ace", "Queen", *"963", "Joker", "Taken and played", "Next")


def type_total(window, total):
    """And go on, unless the screen of totals offers to save."""
    window.tap(*("Minus" if key == "-" else key for key in str(total)))
    return window if "Save round" in window.buttons else window.tap("Next")


def enter_totals(window, *totals):
    begin(window)
    if "Total only" in window.buttons:
        window.tap("Total only")
    for total in totals:
        type_total(window, total)
    return window


def play(window, *totals):
    return enter_totals(window, *totals).tap("Save round")


def save_as_it_is(window):
    """From any step, with a side left untouched."""
    return window.tap("Receipt", "Save round", "Save as it is")


def correct(window, number):
    return window.tap(starting(f"Round {number}:"), "Correct")


def count_by(window, method):
    return window.tap("Options", method)


def to_scoreboard(window):
    return window.tap("Options", starting("Scoreboard"))


def stored_totals(room):
    return score_game(room.record.game).totals


def to_receipt(window):
    """The screen of totals has no tabs."""
    return window.tap("Receipt") if "Receipt" in window.buttons else window.tap("Options", "Receipt")


def to_first_step(window):
    """From the screen of totals."""
    return window.tap("Options", starting("Trump and who closed"))
