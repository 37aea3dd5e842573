from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.features.round import pad
from app.model.entry import SideEntry
from scoring import PRESETS, Illegal, Meld, Suit, parse_cards, read_meld
from tests.support import CLASSIC

S, H, C = Suit.SPADES, Suit.HEARTS, Suit.CLUBS


def tapped(*keys, rules=CLASSIC, side=None):
    side = side or SideEntry()
    for key in keys:
        side = pad.arm_wild(side, key, rules) if isinstance(key, str) else pad.tap(side, key, rules)
    return side


@pytest.mark.parametrize(
    ("keys", "melds"),
    [
        ([(H, 3), (H, 9)], ("3-9H",)),
        ([(H, 9), (H, 3)], ("3-9H",)),
        ([(S, 12), (S, 14)], ("Q-AS",)),
        ([(C, 1), (C, 4)], ("A-4C",)),
        ([(S, 13), (H, 13)], ("K K K",)),
        ([(S, 1), (H, 14)], ("A A A",)),
        ([(S, 5), (H, 3), (H, 5)], ("3-5H",)),
        ([(S, 5), (S, 5)], ()),
        ([(S, 8), (S, 14), "JK", (S, 10)], ("8S 9S JK J-AS",)),
        ([(S, 8), "JK", (S, 14), (S, 10)], ("8S 9S JK J-AS",)),
        ([(S, 4), (S, 6), "JK", (S, 3)], ("JK 4-6S",)),
        ([(S, 4), (S, 6), "2", (S, 7)], ("4-6S 2",)),
        ([(S, 13), (H, 13), "JK", (C, 13)], ("K K JK",)),
        ([(S, 2), (S, 8), "JK", (S, 5)], ("2-4S JK 6-8S",)),
    ],
)
def test_keys_make_melds(keys, melds):
    side = tapped(*keys)
    assert (side.melds, pad.is_half_step(side)) == (melds, False)


@pytest.mark.parametrize(
    ("keys", "preset", "reason"),
    [
        ([(S, 5), (S, 6)], "classic", "neighbours"),
        ([(S, 1), (S, 14)], "classic", Illegal.TOO_LONG),
        ([(S, 2), (H, 2)], "classic", Illegal.SET_OF_TWOS),
        ([(S, 9), (H, 9)], "pro", Illegal.SETS_NOT_ALLOWED),
        (["JK"], "classic", "meld_first"),
        ([(S, 4), (S, 6), "JK", (H, 5)], "classic", "not_that_card"),
        ([(S, 4), (S, 6), "JK", (S, 5), "2"], "classic", Illegal.TOO_MANY_WILDS),
    ],
)
def test_a_tap_that_makes_no_meld_says_why(keys, preset, reason):
    with pytest.raises(pad.PadError) as refusal:
        tapped(*keys, rules=PRESETS[preset])
    assert refusal.value.reason == reason


def test_ace_to_ace_is_offered_with_runs_of_fourteen():
    assert tapped((S, 1), (S, 14), rules=replace(CLASSIC, longest_run=14)).melds == ("A-AS",)


def test_only_the_run_and_its_neighbours_are_bright_for_a_wild():
    assert pad.wild_keys(tapped((S, 4), (S, 6)), CLASSIC) == {(S, place) for place in range(3, 8)}
    assert pad.wild_keys(tapped((S, 2), (S, 14)), CLASSIC) == {(S, place) for place in range(2, 15)}


def test_a_two_that_would_clean_the_biriba_is_asked_about():
    side = tapped((H, 3), (H, 8), "2", (H, 9))
    assert side.asks_suit
    assert pad.set_own_two(side, 0, CLASSIC, own=True).melds == ("2-8H",)
    assert pad.set_own_two(side, 0, CLASSIC, own=False).melds == ("3-8H 2",)


def test_a_two_whose_suit_changes_no_score_is_not_asked_about():
    side = tapped((H, 5), (H, 11), "2", (H, 8))
    assert not side.asks_suit
    assert pad.meld_at(pad.set_own_two(side, 0, CLASSIC, own=True), 0, CLASSIC).can_be_cleaned


def test_plus_and_minus_resize_a_set():
    four = pad.resize_set(tapped((S, 13), (H, 13), "JK", (C, 13)), 0, 1, CLASSIC)
    assert four.melds == ("K K K JK",)
    assert pad.remove_wild(pad.resize_set(four, 0, -1, CLASSIC), 0, CLASSIC).melds == ("K K K",)


def test_a_run_entered_again_keeps_its_place_and_its_wild():
    side = tapped((S, 8), (S, 12), "JK", (S, 10), (H, 3), (H, 5))
    assert tapped((S, 7), (S, 13), side=pad.select(side, 0, replacing=True)).melds == ("7-9S JK J-KS", "3-5H")


@given(st.lists(st.sampled_from([*pad.ALL_KEYS, "JK", "2"]), max_size=40), st.sampled_from(list(PRESETS)))
def test_the_pad_never_makes_an_illegal_meld(keys, preset):
    side = SideEntry()
    for key in keys:
        with suppress(pad.PadError):
            side = tapped(key, rules=PRESETS[preset], side=side)
    assert all(isinstance(read_meld(parse_cards(meld), PRESETS[preset]), Meld) for meld in side.melds)
