"""Choosing Photo, the camera, the download, and a reading that goes well or fails."""

import pytest

from app.features.photo.photos import Photos
from app.reader.picture import MOST_BYTES, PictureError
from app.reader.reading import Reading
from app.session.photography import PhotoError
from app.session.shell import Shell
from tests.rig.moves import (
    at_the_pad,
    begin,
    correct,
    keys,
    starting,
    stored_totals,
    to_scoreboard,
    with_cards,
)
from tests.rig.photos import FETCHING_SECONDS, JPEG, at_the_camera, board, equip, hand, shoot, until_read
from tests.rig.window import DOUBLE_TAP, descendants
from tests.support import REFERENCE_GAME, REFERENCE_SCORES


def with_photos(window):
    """The reference round, from the first camera to the receipt."""
    tallies = REFERENCE_GAME["rounds"][0]["tallies"]
    for tally, yes in zip(tallies, ("Yes, next", "Taken and played"), strict=True):
        shoot(window, board(*tally["melds"])).tap("Yes, next")
        shoot(window, hand(*tally["hand"].split())).tap(yes)
    return window


def test_the_reference_round_takes_thirteen_taps_and_then_twelve(room, window, reader):
    with_photos(at_the_camera(window)).tap("Save round")
    assert (stored_totals(room), window.taps) == (REFERENCE_SCORES, 13)
    assert reader.rules_given == [room.record.game.rules, None] * 2
    window = room.restart(window)
    with_photos(begin(window).tap("Hearts", "Us")).tap("Save round")
    assert (stored_totals(room), window.taps) == ((2130, 760), 12)
    assert reader.open_pictures == 0


def test_a_family_without_photos_meets_neither_camera_nor_download(window, reader, camera):
    reader.bytes_to_fetch = 17_000_000
    with_cards(window)
    window.tap("Save round").wait(FETCHING_SECONDS + 1)
    assert (window.taps, reader.bytes_to_fetch, reader.is_warm, camera.is_on) == (
        48,
        17_000_000,
        False,
        False,
    )


def test_where_the_reader_cannot_run_photo_is_not_offered_and_a_remembered_one_is_cards(room, aiming):
    shoot(aiming, board("3-9H")).tap("Yes, next")
    room.new_shell = Shell
    window = room.restart(aiming).see("Tap every card that this side's players still hold.")
    window.tap("Options")
    assert "Photo" not in window.buttons and "Add a photo" not in window.buttons
    assert "Cards" in window.chosen


def test_one_side_can_be_photographed_and_the_other_tapped(room, window):
    at_the_pad(window).tap("Options", "Photo").see("Lay each meld apart")
    shoot(window, board("3-9H")).tap("Yes, next", "No cards")
    assert "3 of hearts" in window.buttons and "Add a photo" not in window.buttons
    assert room.settings.by_photo == (True, False, False)


def test_the_camera_is_on_only_while_it_is_aimed(aiming, camera, reader):
    assert camera.is_on and reader.is_warm
    assert aiming.tap("Options") and camera.is_covered
    aiming.tap("Close")
    assert camera.is_on and not camera.is_covered
    shoot(aiming, board("3-9H"))
    assert not camera.is_on
    aiming.tap("Retake")
    assert camera.is_on
    aiming.back()
    assert not camera.is_on
    aiming.back()
    assert not reader.is_warm


def test_the_keys_are_one_tap_away_and_so_is_the_way_back(aiming, camera):
    aiming.tap("Use the keys")
    assert not camera.is_on
    keys(aiming, "3H 9H").tap("Add a photo")
    assert camera.is_on
    aiming.back().see("3 of hearts to 9 of hearts")
    assert not camera.is_on


def test_typing_at_the_camera_brings_the_keys(aiming):
    aiming.type("3-9H\n").see("3 of hearts to 9 of hearts")


def test_a_wild_that_waits_must_be_placed_before_a_photo(aiming, camera):
    keys(aiming.tap("Use the keys"), "3H 9H JK").tap("Add a photo").see(
        "Tap the card that the wild stands for"
    )
    assert not camera.is_on


def test_a_refused_camera_falls_back_to_a_picture(window, camera):
    camera.state = "refused"
    at_the_camera(window).see("does not allow the camera")
    shoot(window, board("3-9H")).see("1. 3 of hearts to 9 of hearts: 45 + 500 clean trump")


def test_with_no_camera_a_picture_is_chosen(room):
    equip(room, new_camera=lambda: None)
    window = at_the_camera(room.start()).see("The photo stays on this device.")
    shoot(window, board("3-9H")).tap("Yes, next")
    assert room.record.entry.sides[0].melds == ("3-9H",)


def test_the_download_states_its_size_and_shows_its_progress(room, window, reader, camera):
    reader.bytes_to_fetch = 16_400_000
    begin(window)
    assert any(
        "17 MB" in str(getattr(one, "value", "")) for one in descendants(window.button("Photo").control)
    )
    window.tap("Photo", "Hearts", "Us").see("The card reader is 17 MB", "Downloading… 20%")
    assert not camera.is_on
    for _ in range(FETCHING_SECONDS):
        room.wait(1)
    assert camera.is_on and "Take the photo" in window.buttons


def test_a_failed_download_is_said_and_can_be_tried_again(room, window, reader):
    reader.bytes_to_fetch, reader.is_online = 17_000_000, False
    at_the_camera(window).see("could not be downloaded")
    window.tap("Try again").see("could not be downloaded")
    reader.is_online = True
    window.tap("Try again").see("Downloading…")
    for _ in range(FETCHING_SECONDS):
        room.wait(1)
    assert "Take the photo" in window.buttons


def test_without_the_download_the_round_goes_on_with_the_keys(room, window, reader):
    reader.bytes_to_fetch, reader.is_online = 17_000_000, False
    keys(at_the_camera(window).tap("Use the keys"), "3H 9H")
    assert room.record.entry.sides[0].melds == ("3-9H",)


def test_cancel_stops_the_reading_and_returns_to_the_camera(room, aiming, reader):
    shoot(aiming, board("3-9H"), waits=False).see("Reading the cards…").tap("Cancel")
    assert reader.open_pictures == 0
    assert "Take the photo" in until_read(aiming).buttons
    assert room.record.entry.sides[0].melds == ()


def test_a_double_tap_on_the_shutter_takes_one_photo_and_does_not_cancel_it(aiming, camera):
    shoot(aiming, board("3-9H"), waits=False).tap("Cancel", after=DOUBLE_TAP)
    until_read(aiming).see("1. 3 of hearts to 9 of hearts")
    assert camera.shots == 1


def test_a_finger_on_its_way_to_cancel_does_not_confirm(room, aiming):
    shoot(aiming, board("3-9H"), waits=False)
    room.wait(1)
    aiming.tap("Yes, next", after=0)
    assert room.record.entry.sides[0].melds == ()


def test_a_double_tap_on_confirm_adds_once_and_takes_no_photo(room, aiming, camera):
    shoot(aiming, board("3-9H"))
    confirm = aiming.button("Yes, next").control.on_click
    aiming.tap("Yes, next").tap("Take the photo", after=DOUBLE_TAP)
    aiming.dispatch(confirm.args[0])
    assert (room.record.entry.sides[0].melds, camera.shots) == (("3-9H",), 1)


@pytest.mark.parametrize(
    ("data", "size", "said"),
    [
        (b"just words", None, "not a picture"),
        (b"", None, "not a picture"),
        (b"\0\0\0\x18ftypheic", None, "Use a JPEG, a PNG or a WebP"),
        (JPEG, MOST_BYTES + 1, "larger than 80 MB"),
    ],
)
def test_a_bad_file_is_refused_and_the_board_keeps_its_melds(aiming, data, size, said):
    shoot(aiming, board("3-9H")).tap("Keep these, and add another photo")
    aiming.pick_picture(data, size).see(said)
    aiming.tap("Use the keys").see("3 of hearts to 9 of hearts")


@pytest.mark.parametrize(
    ("result", "said"),
    [
        (PictureError("too_many_pixels"), "250 megapixels"),
        (PictureError("too_large_for_its_kind"), "too large to open"),
        (PhotoError("not_sent"), "did not reach the computer"),
        (ZeroDivisionError(), "The photo could not be read."),
        (Reading(), "No cards were found."),
        (board(flaws=["dark"]), "The photo is dark"),
        (board(loose=["KS"]), "No melds were found.\n1 card is in no meld and is not counted: K♠"),
    ],
)
def test_a_photo_that_gives_nothing_says_why_and_can_be_retaken(aiming, result, said):
    shoot(aiming, result).see(said).tap("Retake")
    shoot(aiming, board("3-9H")).see("1. 3 of hearts to 9 of hearts")


def test_no_cards_moves_on_and_asks_about_the_biribaki_only_when_it_must(room, window):
    at_the_camera(window, "Nobody").tap("No cards", "No cards")
    shoot(window, board("3-9H")).tap("Yes, next", "No cards").see("The biribaki")
    window.tap("Close", "Next").see("Choose what happened with the biribaki.")
    window.tap("Not taken", "Next", "Save round", "Save as it is")
    assert stored_totals(room) == (0, 545)


def test_a_hand_confirmed_without_its_biribaki_is_asked_about_it(room, window):
    shoot(at_the_camera(window, "Nobody"), board("3-9H")).tap("Yes, next")
    shoot(window, hand("KS")).tap("Yes, next", "Taken, not played").see("Lay each meld apart")
    assert (room.record.entry.sides[0].hand, room.record.entry.sides[0].biribaki) == ("KS", "unplayed")


def test_enter_at_the_camera_cannot_skip_the_biribaki(room, window):
    shoot(at_the_camera(window, "Nobody"), board("3-9H")).tap("Yes, next")
    window.press("Enter").see("Choose what happened with the biribaki.").tap("Open", "Not taken")
    assert room.record.entry.sides[0].stage == "ready"


def test_a_correction_takes_a_photo_too_but_never_opens_on_the_camera(room, aiming, camera):
    shoot(aiming, board("3-9H")).tap("Yes, next", "No cards", "No cards", "No cards")
    aiming.tap("Save round", "Save as it is")
    correct(aiming, 1).tap(starting("Them "))
    assert not camera.is_on
    shoot(aiming.tap("Add a photo"), board("4-6C")).tap("Keep these, and go on with the keys")
    aiming.tap("Receipt", "Save round")
    assert stored_totals(room) == (745, 15)
    assert not aiming.ui.of(Photos).album.confirmed


def test_a_restart_keeps_the_cards_and_forgets_the_picture(room, aiming):
    shoot(aiming, board("3-9H")).tap("Yes, next")
    shoot(aiming, hand("KS"))
    window = room.restart(aiming).see("1. King of spades", "Us 745", "The picture is not kept")
    assert "Enlarge the photo" not in window.buttons
    assert "Save a photo" not in window.tap("Yes, next", "Options", "More").words


def test_a_reading_goes_on_while_the_player_looks_at_the_score(aiming):
    to_scoreboard(shoot(aiming, board("3-9H"), waits=False))
    begin(until_read(aiming)).see("1. 3 of hearts to 9 of hearts")


@pytest.mark.parametrize("size", [(360, 640), (390, 700)])
def test_add_a_photo_never_scrolls_away_with_a_strip_of_melds(room, reader, size):
    window = shoot(at_the_camera(room.start(size=size)), board("3-9H", "3-9S")).tap("Yes, next").back()
    camera = window.button("Add a photo").control
    strips = [one for one in descendants(window.root) if getattr(one, "scroll", None)]
    assert strips and not any(one is camera for strip in strips for one in descendants(strip))
