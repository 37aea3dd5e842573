"""An evening in which things are changed, deleted and read again after the tables have begun."""

import csv
import io

import pytest

from app.features.tournament.form import pair_key, pairs_in
from tests.rig.moves import play, starting
from tests.rig.photos import equip
from tests.tournament.moves import (
    PAIRS,
    card,
    create,
    hand_over,
    played,
    result,
    saved_file,
    scan,
    stored,
    tables,
    to_pair,
)


def read_card(table, text):
    return scan(table, starting("Score our match"), text)


def without_card(table, *names):
    table.tap(starting("Score our match"), "We have no code", "Deals a match: 2")
    table.fill("Our pair", names[0]).fill("The other pair", names[1]).tap("Start the game")
    return played(table, (1200, 0), (0, 0))


def settings(window):
    return window.tap("Menu", "Name and settings")


def test_a_code_is_never_credited_unasked_to_a_pair_that_it_does_not_name(club, table):
    code = played(read_card(table, card(club, 1)), (500, 0), (5, 0))
    club.tap("Menu", "Take back the tables of round 1", "Cy & Di")
    scan(club.tap("Take them off the list", "Draw the first round"), "Read a code", code)
    club.see("The code says Ann & Bob 505, Cy & Di 0.")
    assert len(stored(club).pending) == 2


def test_the_code_of_a_renamed_pair_opens_its_table(club, table):
    code = played(read_card(table, card(club, 2)), (500, 0), (5, 0))
    to_pair(club, "Ed").fill("Name", "Eddie & Fay").tap("Save", "Tables")
    scan(club, "Read a code", code).tap("Save").see("Table 2: Eddie & Fay 505")


def test_a_code_that_is_read_at_a_table_belongs_to_that_round(room, table):
    equip(room)
    club = create(room.start(), PAIRS[:2], "Deals a match: 2").tap("Draw the first round")
    result(club, 1, 5, 5).tap("Seat round 2", "Round 1", starting("Table 1:"))
    scan(club, "Read this table's code", without_card(table, *PAIRS[:2])).see("has another result")
    assert stored(club.tap("Save")).pending == [(1, 0)]


def test_one_known_name_tells_whose_score_is_whose(club, table):
    code = without_card(table, "Cy & Di", "Anne & Bob")
    scan(club.tap(starting("Table 1:")), "Read this table's code", code).tap("Save")
    assert stored(club).rounds[0][0].scores == (0, 1200)


def test_a_card_goes_on_with_its_game_and_an_unplayed_one_takes_new_terms(club, table):
    read_card(table, card(club, 1)).back().tap("Menu", "Tournaments")
    settings(club).tap("Deals a match: 4", "Save changes")
    play(read_card(table, card(club, 1)).see("Game of 4 rounds"), 100, 50).back().tap("Menu", "Tournaments")
    settings(club).fill("Name", "May").tap("Deals a match: 3", "Save changes")
    read_card(table, card(club, 1)).see("Ann & Bob: 100", "begun with other deals or rules")


def test_after_a_deleted_game_a_card_keeps_to_its_new_one(club, table):
    text = card(club, 1)
    read_card(table, text).tap("Menu", "More", "Delete this game", "Menu", "Tournaments")
    play(read_card(table, text), 100, 50).back().tap("Menu", "Tournaments")
    read_card(table, text).see("Ann & Bob: 100")


def test_settings_that_change_earlier_rounds_say_so(club):
    settings(result(club, 1, 1600, 0)).tap("Deals a match: 4", "Save changes").see("The standings changed")
    club.tap("Undo").see("Ann & Bob 1600 (20 VP)")


def test_a_second_window_saves_only_the_settings_that_it_changed(club, room):
    other = settings(room.start())
    settings(club).tap("Rounds to play: 5", "Deals a match: 4", "Save changes")
    other.fill("Name", "May").tap("Save changes")
    now = stored(club)
    assert (now.name, now.planned_rounds, now.deals) == ("May", 5, 4)


def test_a_pair_that_was_never_seated_can_be_taken_off_at_any_time(room, monkeypatch):
    monkeypatch.setattr("random.sample", lambda pairs, count: list(pairs))
    club = create(room.start(), PAIRS).tap("Ann & Bob", starting("Not here yet"), "Draw the first round")
    to_pair(result(club, 2, 100, 0), "Ann").tap("Take them off the list", "Tables")
    club.see("Table 1: Cy & Di, Ed & Fay", "Table 2: Gus & Hal 100")
    assert "Take them off the list" not in to_pair(club, "Cy").buttons


def test_a_pair_that_sits_out_and_has_said_goodbye_is_not_seated(club):
    to_pair(club, "Ida").tap(starting("Leave after this round"))
    to_pair(club, "Ann").tap("Leave now, without playing. Their rivals sit this round out")
    assert tables(club) == [(1,), (2, 3), (4,)]


def test_a_name_that_was_typed_goes_along_with_a_move(club):
    to_pair(club, "Ann").fill("Name", "Anne & Bob").tap(starting("Leave after this round"))
    assert (stored(club).pairs[0], stored(club).absent) == ("Anne & Bob", {0})


def test_the_spreadsheets_rounds_add_up_to_its_totals(club):
    club.tap("Menu", "Picture, PDF or spreadsheet", "Spreadsheet")
    rows = list(csv.reader(io.StringIO(saved_file(club).decode("utf-8-sig"))))
    assert rows[5] == ["1", "Ida & Jo", "0", "0", "", "Sits out", "", "", ""]


def test_a_result_brings_a_deleted_tournament_back_with_the_results_that_it_had(club, other_room):
    other = result(hand_over(club, other_room.start()), 2, 5, 0)
    result(club, 1, 10, 0).tap("Menu", "Delete this tournament").back()
    hand_over(other, club).see("Ed & Fay 5", "Ann & Bob 10")


@pytest.mark.parametrize(
    ("one", "other", "are_the_same"),
    [
        ("Άννα κ Νίκος", "ΝΙΚΟΣ και ΑΝΝΑ", True),
        ("Anna e Ugo", "Ugo/Anna", True),
        ("Μαρία & Νίκος", "Μαρία Κ & Νίκος", False),
        ("Γιώργος Π. & Μαρία Κ.", "Γιώργος Κ. & Μαρία Π.", False),
    ],
)
def test_an_initial_keeps_two_pairs_apart(one, other, are_the_same):
    assert (pair_key(one) == pair_key(other)) == are_the_same


@pytest.mark.parametrize("pasted", ["1 - Ann & Bob\n2: Cy & Di", "1 Ann & Bob\n\n2 Cy & Di"])
def test_a_list_may_be_numbered_in_other_ways(pasted):
    assert pairs_in(pasted) == ["Ann & Bob", "Cy & Di"]


def test_a_file_with_no_number_of_rounds_is_renamed_without_one(room):
    file = b'{"format": 2, "tournament": {"name": "Old", "deals": 3, "pairs": ["A", "B"]}}'
    club = (
        room.start()
        .tap("Menu", "Backup")
        .pick_file("t.json", file)
        .tap("Done", "Back", "Menu", "Tournaments")
    )
    settings(club.tap(starting("Old"))).fill("Name", "New").tap("Save changes")
    assert (stored(club).name, stored(club).planned_rounds) == ("New", None)
