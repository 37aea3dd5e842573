import asyncio
from collections import Counter
from dataclasses import replace
from math import radians
from random import Random

import pytest

from app.reader import shapes
from app.reader.read import read_photo
from scoring import PRESETS, Card, Meld, Suit, format_cards, parse_cards, read_meld
from scoring.cards import JOKER
from tests.reader.scripted import ZOOM, ScriptedPicture, board, column
from tools.drawing import layout

CLASSIC = PRESETS["classic"]


def read(cards, rules=CLASSIC, **how):
    return asyncio.run(read_photo(ScriptedPicture(cards, **how), rules))


def bags(melds):
    return sorted(sorted(map(str, parse_cards(one) if isinstance(one, str) else one)) for one in melds)


def sure_melds(reading):
    return bags(meld.readings[0] for meld in reading.melds if meld.doubt is None)


def offered(found):
    return [format_cards(cards) for cards in found.readings]


@pytest.mark.parametrize("four_indices", [False, True])
@pytest.mark.parametrize("degrees", [0, 37, 90, 180, 250])
def test_columns_rows_fans_and_crosswise_cards_at_any_angle(degrees, four_indices):
    piles = {
        "3-9H": {"crosswise": 1},
        "8S 9S JK J-AS": {"crosswise": 2},
        "KS KS KH": {},
        "4-7C": {"shape": "row"},
        "9D 2C JD QD": {"shape": "fan"},
    }
    cards = board(*(column(text, **how) for text, how in piles.items()))
    reading = read(cards, turn=radians(degrees), four_indices=four_indices)
    assert sure_melds(reading) == bags(piles)
    assert (reading.loose, reading.flaws) == ((), frozenset())


@pytest.mark.parametrize("seed", range(12))
def test_any_legal_board_is_read_as_it_lies(seed):
    rng = Random(seed)
    melds = layout.melds(rng, 6, (JOKER, Card("2", Suit.CLUBS), Card("2", Suit.HEARTS)))
    piles = [column(format_cards(meld), crosswise=seed % 3 * (len(meld) > 6), seed=seed) for meld in melds]
    reading = read(board(*piles), turn=rng.uniform(0, 6), four_indices=seed % 2)
    assert bags(meld.readings[0] for meld in reading.melds) == bags(melds)


def test_two_runs_that_touch_stay_two():
    reading = read(board(column("3-6H"), column("7-10H"), gap=-0.03))
    assert sure_melds(reading) == bags(["3-6H", "7-10H"])


@pytest.mark.parametrize("crosswise", [0, 1, 2])
@pytest.mark.parametrize("four_indices", [False, True])
@pytest.mark.parametrize("place", range(8))
def test_an_unread_card_anywhere_in_a_run_is_asked_about(place, four_indices, crosswise):
    cards = list(parse_cards("3-10H"))
    cards[place] = JOKER
    laid = column(format_cards(tuple(cards)), crosswise=crosswise)
    (meld,) = read(laid, seen_as={place: None}, four_indices=four_indices).melds
    assert meld.doubt == "unread"
    assert bags([cards])[0] in bags(meld.readings)


def test_a_gap_offers_the_card_itself_a_joker_and_a_two():
    (meld,) = read(column("3-9H"), seen_as={3: None}).melds
    assert {"3-9H", "3-5H JK 7-9H"} <= set(offered(meld))
    assert any(cards[3].rank == "2" for cards in meld.readings)


def test_a_two_at_home_is_not_moved_to_fill_an_unread_cards_place_unasked():
    (meld,) = read(column("2-10H JK QH", crosswise=1), seen_as={9: None}).melds
    assert (meld.doubt, "2-10H JK QH" in offered(meld)) == ("unread", True)


def test_a_cloth_full_of_jokers_is_no_cards():
    stars = [layout.Laid(JOKER, complex(3 + 1.5 * (at % 4), 2 * (at // 4)), 0) for at in range(12)]
    reading = read([*column("3-9H"), *stars])
    assert (sure_melds(reading), reading.loose) == (bags(["3-9H"]), ())


def test_an_unread_card_inside_a_set_is_asked_about():
    (meld,) = read(column("KS KH JK KD KC"), seen_as={2: None}).melds
    assert meld.doubt == "unread"
    assert Counter(parse_cards("KS KH JK KD KC")) in map(Counter, meld.readings)


def test_a_face_that_the_rules_overrule_is_asked_about():
    (meld,) = read(column("3-9H"), seen_as={3: "QS"}).melds
    assert meld.doubt == "unread"
    assert {"3-9H", "3-5H JK 7-9H"} <= set(offered(meld))


def test_a_covered_suit_follows_its_run_without_a_question():
    assert sure_melds(read(column("3-9H"), seen_as={2: "5H 5D", 4: "7H 7D"})) == bags(["3-9H"])


def test_the_covered_suit_of_a_two_is_asked_because_it_decides_clean_or_dirty():
    (meld,) = read(column("2-8H"), seen_as={0: "2H 2D"}).melds
    assert meld.doubt == "unsure"
    assert set(offered(meld)) == {"2-8H", "2D 3-8H"}


def test_house_rules_decide_what_is_a_meld():
    cards = board(column("KS KH KD"), column("A-KC AC"))
    reading = read(cards, replace(PRESETS["pro"], longest_run=14))
    assert sure_melds(reading) == bags(["A-KC AC"])
    assert bags(found.readings[0] for found in reading.loose) == bags(["KS", "KH", "KD"])
    for meld in read(cards).melds:
        assert all(isinstance(read_meld(cards, CLASSIC), Meld) for cards in meld.readings)
        assert meld.doubt or len(meld.readings[0]) == 3


def test_discards_are_loose():
    reading = read(board(column("3-6H"), column("KS 4D 9C 7H", shape="fan"), column("AS")))
    assert sure_melds(reading) == bags(["3-6H"])
    assert Counter(reading.cards) == Counter(parse_cards("3-6H KS 4D 9C 7H AS"))


def test_in_a_hand_the_rules_correct_nothing_and_each_card_counts_once():
    reading = read(column("5H 6H 6H 8H", shape="fan"), None, four_indices=True, seen_as={3: "8H 8D"})
    assert reading.melds == ()
    assert sorted(sorted(offered(card)) for card in reading.loose) == [["5H"], ["6H"], ["6H"], ["8D", "8H"]]
    assert sum(card.doubt is not None for card in reading.loose) == 1


@pytest.mark.parametrize("y", [130, 1900])
def test_a_run_that_leaves_the_frame_is_said_and_doubted(y):
    reading = read(column("3-10H"), middle=complex(1000, y))
    assert reading.flaws == {"cut_off"}
    assert [meld.doubt is not None for meld in reading.melds] == [True]


def test_each_outline_holds_its_own_cards_only():
    picture = ScriptedPicture(board(column("3-6H"), column("9-JS")), turn=0.4)
    for meld in asyncio.run(read_photo(picture, CLASSIC)).melds:
        outline = [complex(x * picture.width, y * picture.height) for x, y in meld.outline]
        inside = [laid.card for laid in picture.cards if shapes.contains(outline, laid.centre * ZOOM)]
        assert bags([inside]) == bags(meld.readings)
