"""Two people of one name, and one person of two."""

import asyncio

import pytest

from app.model.game import GameDocument
from scoring import Game, Side
from scoring.people import renaming
from scoring.statistics import Roster
from tests.rig.moves import starting
from tests.storage.phones import Phone, swap
from tests.support import CLASSIC, totals


def plays(phone, *names):
    game = Game(
        rules=CLASSIC, target=505, sides=tuple(Side("", (name,)) for name in names), rounds=(totals(600, 0),)
    )

    return asyncio.run(phone.repository.create(GameDocument(game=game)))


def renames(phone, id, name):
    phone.changes_household(lambda now: now.with_people(renaming([id], name, now.people)))
    return phone


def games_by_name(phone):
    roster = Roster(phone.games(), phone.household.people)
    seats = [name for game in phone.games() for side in game.sides for name in roster.named(side)]
    return {name: seats.count(name) for name in seats if name.startswith(("Maria", "Lena", "Helen"))}


@pytest.fixture
def ours(room):
    phone = Phone(room.repository.backend)
    plays(phone, "Maria", "Nick")
    return phone


@pytest.fixture
def theirs():
    phone = Phone()
    plays(phone, "Maria", "Zoe")
    return phone


def importing(window, phone):
    return window.pick_file("theirs.json", phone.backup())


def test_two_phones_that_each_meet_a_maria_agree_on_her(ours, theirs, room):
    importing(room.start().tap("Menu", "Backup"), theirs).see("1 game added.")
    assert games_by_name(ours) == {"Maria": 2}


def test_a_rename_arrives_unasked_where_a_game_of_hers_is_in_common(ours, theirs, room):
    swap(ours, theirs)
    importing(room.start().tap("Menu", "Backup"), renames(theirs, "maria", "Maria K.")).see(
        "is now called “Maria K.”"
    )
    assert games_by_name(ours) == {"Maria K.": 2}


@pytest.mark.parametrize(
    ("answer", "first", "later"),
    [
        ("Yes, the same person", {"Maria K.": 2}, {"Maria K.": 3}),
        ("No, two people", {"Maria": 1, "Maria K.": 1}, {"Maria": 1, "Maria K.": 2}),
    ],
)
def test_otherwise_the_import_asks_once(ours, theirs, room, answer, first, later):
    window = importing(room.start().tap("Menu", "Backup"), renames(theirs, "maria", "Maria K."))
    window.see("Is this the same Maria?", "plays with: Zoe")
    assert len(ours.games()) == 1
    window.tap(answer).see("1 game added.")
    assert games_by_name(ours) == first
    plays(theirs, "Maria", "Aris")
    room.restart(window).tap("Menu", "Backup").pick_file("game.json", theirs.hands_over()).see("Added")
    assert games_by_name(ours) == later


@pytest.mark.parametrize("answer", ["Yes, the same person", "No, two people"])
def test_a_rename_here_is_a_doubt_too_and_undoing_the_import_forgets_the_answer(ours, theirs, room, answer):
    before = renames(ours, "maria", "Maria P.").backup()
    window = importing(room.start().tap("Menu", "Backup"), theirs).tap(answer, "Undo this import")
    assert ours.backup() == before
    importing(window, theirs).see("Is this the same Maria?").back()
    assert ours.backup() == before


def test_an_import_that_cannot_ask_keeps_them_apart_and_names_them(ours, theirs):
    renames(theirs, "maria", "Maria K.")
    assert ours.reports(theirs.backup()).names == [("kept_apart", "Maria K.", "Maria")]
    assert not ours.reports(theirs.backup()).has_changes
    for _ in range(2):
        theirs.takes(ours)
        ours.takes(theirs)
    assert games_by_name(ours) == games_by_name(theirs) == {"Maria": 1, "Maria K.": 1}
    assert not ours.reports(theirs.backup()).has_changes


def test_so_it_does_with_someone_who_was_renamed_to_a_name_in_use_here(ours):
    theirs = Phone()
    plays(theirs, "Helen", "Zoe")
    ours.takes(renames(theirs, "helen", "Maria"))
    assert games_by_name(ours) == {"Maria": 1, "Maria (2)": 1}


def test_people_who_were_joined_are_parted_by_their_games(ours, theirs, room):
    ours.takes(theirs)
    window = room.start().tap("Statistics", "Rename or merge players", "Maria", "These are two people")
    window.tap("Count them separately").see("Choose the other person's games first.")
    window.fill("The other's name", "Maria Z.").tap(starting("Maria – Zoe"), "Count them separately")
    assert games_by_name(ours) == {"Maria": 1, "Maria Z.": 1}
    plays(theirs, "Maria", "Aris")
    ours.takes(theirs)
    assert games_by_name(ours) == {"Maria": 1, "Maria Z.": 2}
    window.tap("Undo")
    assert games_by_name(ours) == {"Maria": 3}


def test_two_renames_of_one_person_are_both_kept_until_one_is_chosen(ours, theirs, room):
    swap(ours, theirs)
    renames(ours, "maria", "Maria P.")
    window = importing(room.start().tap("Menu", "Backup"), renames(theirs, "maria", "Maria K."))
    window.see("“Maria K.”", "“Maria P.”", "Choose under Players.").tap(
        "Done", "Back", "Statistics", "Rename or merge players"
    )
    (counting,) = games_by_name(ours)
    (other,) = {"Maria K.", "Maria P."} - {counting}
    window.tap(f"{counting}. Two names", f"Use another phone's name: {other}")
    swap(ours, theirs)
    assert (games_by_name(theirs), "Two names" in window.words) == ({other: 2}, False)


@pytest.mark.parametrize(
    ("answer", "counted"),
    [("Yes, the same person", {"Lena": 2}), ("No, someone new", {"Lena": 1, "Maria": 1})],
)
def test_a_former_name_in_a_past_game_is_asked_about(ours, room, answer, counted):
    renames(ours, "maria", "Lena")
    window = room.start().tap("History", "Add a past game")
    typed = {"Day": "2", "Month": "3", "Year": "2004", "Player 1": "Maria", "Player 3": "Nick"}
    for label, text in (typed | {"Points: Us": "3100", "Points: Them": "2000"}).items():
        window.fill(label, text)
    window.tap("Save the result").see("“Lena” used to be called “Maria”.").tap(answer, "Save the result")
    assert games_by_name(ours) == counted


def test_a_rename_of_someone_whose_games_are_deleted_is_a_doubt_too(ours, theirs, room):
    renames(theirs, "maria", "Maria K.").deletes()
    plays(theirs, "Zoe", "Aris")
    importing(room.start().tap("Menu", "Backup"), theirs).tap("No, two people")
    assert games_by_name(ours) == {"Maria": 1}


def test_two_marias_who_were_both_renamed_keep_a_name_each_on_both_phones(ours, theirs):
    renames(ours, "maria", "Maria P.")
    renames(theirs, "maria", "Maria K.")
    for _ in range(2):
        ours.takes(theirs)
        theirs.takes(ours)
    assert games_by_name(ours) == games_by_name(theirs) == {"Maria P.": 1, "Maria K.": 1}
