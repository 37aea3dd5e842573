"""A wrong reading must never look sure, and nothing passes it unseen."""

import pytest

from app.features.photo.photos import Photos
from app.features.round.commands import Next, SaveRound
from app.features.round.walk import Walk
from tests.rig.moves import begin, correct, keys, starting, stored_totals, to_scoreboard
from tests.rig.photos import board, found, hand, shoot, until_read

UNREAD = found("3-5H JK 7-9H", "3-9H", doubt="unread")
WITH_JOKER = "Number 2 is 3 of hearts to 9 of hearts, with wild Joker"


def melds(room, side=0):
    return room.record.entry.sides[side].melds


def test_each_meld_is_numbered_with_its_worth_and_waits_for_the_player(room, aiming):
    shoot(aiming, board("3-9H", "KS KH KD")).see("1. 3 of hearts to 9 of hearts: 45 + 500", "2. 3 × King: 30")
    assert melds(room) == ()
    aiming.tap("Enlarge the photo").back().tap("Yes, next")
    assert melds(room) == ("3-9H", "KS KH KD")


def test_an_unread_card_is_asked_about_and_settled_in_one_tap(room, aiming):
    shoot(aiming, board("4-6C", UNREAD)).see("Meld 2 has a card that could not be read. Which is right?")
    assert aiming.chosen == ["Us –"], "a guess is shown as chosen"
    aiming.tap("To the question").see("Answer the question first.")
    assert melds(room) == () and not any(name.startswith("Keep these") for name in aiming.buttons)
    aiming.tap(WITH_JOKER, "Yes, next")
    assert melds(room) == ("4-6C", "3-5H JK 7-9H")


def test_a_doubt_with_one_reading_asks_whether_it_is_right(room, aiming):
    shoot(aiming, board(found("4-6C", doubt="unsure"))).see("Meld 1 is not certain. Is this right?")
    aiming.tap(starting("Number 1 is"), "Yes, next")
    assert melds(room) == ("4-6C",)


def test_an_answer_can_be_changed_and_a_sure_meld_left_out(room, aiming):
    shoot(aiming, board("4-6C", UNREAD)).tap(WITH_JOKER)
    aiming.tap(starting("2. "), "Number 2 is 3 of hearts to 9 of hearts")
    aiming.tap(starting("1. "), "Leave it out").see("1. 4 of clubs to 6 of clubs: left out").tap("Yes, next")
    assert melds(room) == ("3-9H",)


def test_a_meld_that_the_player_will_enter_stops_at_the_keys(room, aiming):
    shoot(aiming, board("4-6C", UNREAD)).tap("I will enter it", "Keep these")
    aiming.see("Now enter what was misread as: 3-5♥ JK 7-9♥")
    keys(aiming, "3H 10H")
    assert melds(room) == ("4-6C", "3-10H")


def test_a_doubtful_held_card_is_asked_about(room, aiming):
    shoot(aiming.tap("No cards"), hand("KS", found("JK", "JH", doubt="unread"))).see(
        "Card 2 could not be read."
    )
    aiming.tap("Number 2 is Joker", "Yes, next")
    assert room.record.entry.sides[0].hand == "KS JK"


@pytest.mark.parametrize(
    ("flaw", "said"), [("dark", "is dark"), ("blurred", "is blurred"), ("cut_off", "run off the edge")]
)
def test_a_flaw_is_said_and_confirming_stays_on_the_board(aiming, flaw, said):
    shoot(aiming, board("3-9H", flaws=[flaw])).see(said, "Retake")
    aiming.tap("Keep these").see("Cards on the table", "Add a photo")


def test_loose_cards_are_said_and_not_counted(room, aiming):
    shoot(aiming, board("3-9H", loose=["KS", "4D"])).see("2 cards are in no meld and are not counted: K♠ 4♦")
    aiming.tap("Yes, next")
    assert (melds(room), room.record.entry.sides[0].hand) == (("3-9H",), "")


def test_the_usual_corrections_work_and_undo_takes_back_a_whole_photo(room, aiming):
    shoot(aiming, board("3-9H", "KS KH KD")).tap("Keep these, and go on with the keys")
    aiming.tap(starting("3 × King"), "One card more")
    assert melds(room) == ("3-9H", "K KS KH KD")
    aiming.tap("Undo", "Undo")
    assert melds(room) == ()
    assert "Take the photo" in aiming.tap("Add a photo").buttons


def test_a_second_photo_adds_to_the_first(room, aiming):
    shoot(aiming, board("3-9H")).tap("Keep these, and add another photo")
    shoot(aiming, board("4-6C")).tap("Yes, next")
    assert melds(room) == ("3-9H", "4-6C")


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("The same cards: count once", ("3-9H", "K K K", "4-8C", "9-JD")),
        ("Other cards: count them too", ("3-9H", "K K K", "4-6C", "5-9H", "KS KH KD", "4-8C", "9-JD")),
    ],
)
def test_melds_that_a_second_photo_repeats_are_asked_about(room, aiming, answer, expected):
    shoot(aiming, board("3-9H", "K K K", "4-6C")).tap("Keep these, and add another photo")
    shoot(aiming, board("5-9H", "KS KH KD", "4-8C", "9-JD")).see("Numbers 1, 2, 3 look like cards")
    aiming.tap("To the question")
    assert len(melds(room)) == 3
    aiming.tap(answer, "Yes, next")
    assert melds(room) == expected


def test_of_two_equal_melds_in_a_photo_only_one_repeats_the_board(room, aiming):
    shoot(aiming, board("4-6C")).tap("Keep these, and add another photo")
    shoot(aiming, board("4-6C", "4-6C")).tap("The same cards: count once", "Yes, next")
    assert melds(room) == ("4-6C", "4-6C")


def test_a_partners_hand_adds_and_a_repeated_card_is_asked_about(room, aiming):
    shoot(aiming.tap("No cards"), hand("KS", "7H")).tap("Keep these, and add another photo")
    shoot(aiming, hand("KD", "7H")).see("Number 2 looks like").tap("Other cards: count them too", "Yes, next")
    assert room.record.entry.sides[0].hand == "KS 7H KD 7H"


def test_the_other_sides_melds_photographed_again_are_pointed_out(aiming):
    shoot(aiming, board("3-9H", "4-6C")).tap("Yes, next", "No cards")
    shoot(aiming, board("4-6C", "3-9H")).see("These look like the melds of another side: Us.")


def test_the_pack_is_checked_across_both_photos(aiming):
    shoot(aiming, board("3-9H", "3-5H")).tap("Yes, next", "No cards")
    shoot(aiming, board("A-3H")).tap("Yes, next", "No cards")
    aiming.see("3 of hearts: 3 entered, but the pack has 2.")


@pytest.mark.parametrize("waits", [True, False], ids=["read", "being read"])
@pytest.mark.parametrize(
    "move",
    [
        lambda window: window.dispatch(Next()),
        lambda window: window.tap("Receipt"),
        lambda window: window.press("Enter"),
        lambda window: window.press("Delete"),
        lambda window: window.type("4"),
        lambda window: window.tap("Options", "Biribas + card points"),
        lambda window: window.tap("Options", "Total only"),
        lambda window: window.tap("Options", starting("These cards belong to")),
    ],
    ids=["next", "tab", "enter", "undo", "typing", "sums", "total", "moving"],
)
def test_nothing_passes_an_unconfirmed_photo(room, aiming, move, waits, monkeypatch):
    shoot(aiming, board("4-6C")).tap("Keep these, and add another photo")
    if not waits:
        monkeypatch.setattr("tests.rig.photos.READING_SECONDS", 60)
    before = shoot(aiming, board("3-9H"), waits=waits).room.record.entry
    move(aiming).see("Check the photo first")
    assert room.record.entry == before


def test_a_photo_left_by_back_holds_up_the_save(room, aiming):
    shoot(aiming, board("3-9H")).back().tap("Receipt").see("Us: Check the photo first")
    aiming.dispatch(SaveRound(aiming.ui.of(Walk).draft.round, even_if_untouched=True))
    aiming.see("1. 3 of hearts to 9 of hearts")
    assert room.record.game.rounds == ()


def test_a_hands_photo_left_by_back_is_led_to_from_the_board(aiming):
    shoot(aiming, board("3-9H")).tap("Yes, next")
    shoot(aiming, hand("KS")).back().tap("Add a photo").see("1. King of spades", "Check the photo first")


def test_clearing_the_round_drops_its_photos(aiming, reader):
    shoot(aiming, board("3-9H")).tap("Yes, next")
    shoot(aiming, hand("KS")).tap("Options", "Clear this round")
    album = aiming.ui.of(Photos).album
    assert (album.unchecked, album.confirmed) == ((), ())
    assert "Take the photo" in begin(aiming).tap("Hearts", "Us").buttons


def test_a_guests_photo_keeps_the_side_from_being_ready(room, window):
    guest = begin(room.join(window, "Them")).tap("Photo", "Hearts", "Us").see("goes only to the computer")
    assert "Take the photo" not in guest.buttons
    shoot(guest, board("4-6C")).tap("Yes, next", "No cards")
    shoot(guest.tap(starting("Them ")).tap("Add a photo"), board("9-JD"))
    keys(begin(window), "3H 9H").tap("Next", "Next").see("Waiting for the others")
    guest.tap("Yes, next", "Next", "Save round")
    assert stored_totals(room) == (745, 45)


def test_taking_a_side_over_ends_the_reading_of_its_photo(room, window, reader, monkeypatch):
    monkeypatch.setattr("tests.rig.photos.READING_SECONDS", 60)
    guest = begin(room.join(window, "Them")).tap("Photo", "Hearts", "Us")
    shoot(guest, board("4-6C"), waits=False)
    begin(window).tap(starting("Them "), "Enter it here instead").see("its reading was not finished")
    guest.see("Another phone is entering this side")
    assert reader.open_pictures == 0
    until_read(guest).see("Another phone is entering this side")
    assert melds(room, 1) == ()


def test_a_round_saved_elsewhere_ends_the_reading(room, aiming, reader, monkeypatch):
    monkeypatch.setattr("tests.rig.photos.READING_SECONDS", 60)
    shoot(aiming, board("3-9H"), waits=False)
    room.open(aiming.host).tap("Use the keys", "Receipt", "Save round", "Save as it is")
    aiming.see("Round 1 saved.")
    assert reader.open_pictures == 0
    assert "Take the photo" in begin(aiming).tap("Hearts", "Us").buttons


def test_a_corrected_round_deleted_elsewhere_closes_its_enlarged_photo(room, aiming):
    shoot(aiming, board("3-9H")).tap("Yes, next", "Receipt", "Save round", "Save as it is")
    shoot(correct(aiming, 1).tap(starting("Them "), "Add a photo"), board("4-6C")).tap("Enlarge the photo")
    to_scoreboard(room.open(aiming.host)).tap(starting("Round 1:"), "Delete")
    aiming.see("The rounds were changed on another screen.", "Score the round")
    assert aiming.ui.of(Photos).album.unchecked == ()
