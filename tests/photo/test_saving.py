"""A photo and its corrected cards, as a file."""

import io
import json
import zipfile

from app.features.photo.photos import Photos
from tests.rig.moves import keys, starting
from tests.rig.photos import JPEG, board, hand, shoot

STAY = "Keep these, and go on with the keys"


def saved(window, number=1):
    window.tap("Options", "More", starting("Save a photo"), f"Save photo {number}").see(
        "Saved as biriba-"
    ).back()
    request = window.asked("save_file")[-1]
    with zipfile.ZipFile(io.BytesIO(request["src_bytes"])) as archive:
        (line,) = map(json.loads, archive.read("labels.jsonl").splitlines())
        assert sorted(archive.namelist()) == [line["image"], "labels.jsonl"]
        assert archive.read(line.pop("image")) == JPEG
    return line


def test_the_file_has_the_cards_as_they_were_corrected(aiming):
    shoot(aiming, board("3-5H", "4-6C", loose=["KS"])).tap(STAY)
    keys(aiming.tap(starting("3 of hearts to"), "Joker"), "6H").tap(starting("4 of clubs to"), "Remove it")
    keys(aiming, "QS QH")
    assert saved(aiming) == {
        "cards": ["3H", "4H", "5H", "JK", "Q", "Q", "Q", "KS"],
        "melds": ["3H 4H 5H JK", "Q Q Q"],
    }


def test_a_hand_has_no_melds(aiming):
    shoot(aiming.tap("No cards"), hand("KS", "7H")).tap(STAY, "Remove 7 of hearts", "Joker")
    assert saved(aiming) == {"cards": ["KS", "JK"]}


def test_each_of_two_photos_has_only_what_it_shows(aiming):
    shoot(aiming, board("3-5H", "4-6C")).tap("Keep these, and add another photo")
    shoot(aiming, board("4-6C", "9-JD")).tap("The same cards: count once", STAY)
    keys(aiming.tap(starting("3 of hearts to"), "Joker"), "4H")
    assert saved(aiming, 1)["melds"] == ["3H JK 5H", "4C 5C 6C"]
    assert saved(aiming, 2)["melds"] == ["4C 5C 6C", "9D 10D JD"]


def test_a_photo_that_was_undone_is_not_offered_with_other_cards(aiming):
    keys(shoot(aiming, board("3-5H")).tap(STAY, "Undo"), "9C JC")
    aiming.tap("Options", "More", starting("Save a photo")).see(
        "No photo's cards are in this round any more."
    )


def test_saving_the_round_drops_the_photos_and_no_file_ever_held_them(tmp_path, aiming):
    shoot(aiming, board("3-9H")).tap("Yes, next")
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and b"a photo" in path.read_bytes()]
    aiming.tap("Receipt", "Save round", "Save as it is")
    assert aiming.ui.of(Photos).album.confirmed == ()
    assert "Save a photo" not in aiming.tap("Undo").tap("Carry on scoring", "Options", "More").words
