"""Imports, versions and hand-overs, as a player meets them."""

import json
import re
from datetime import UTC, datetime

import pytest
from msgspec.structs import replace

from app.features.game.commands import ChooseVersion
from app.model.settings import Settings
from app.storage.backends.disk import DiskBackend
from tests.rig.moves import enter_totals, starting, to_scoreboard
from tests.rig.room import Room
from tests.storage.clock import clock_at
from tests.storage.phones import version
from tests.support import encoded, game, totals


@pytest.fixture
def other_room(tmp_path_factory):
    folder = tmp_path_factory.mktemp("other")
    with Room(lambda: DiskBackend(folder)) as room:
        yield room


def saved_file(window):
    return bytes(window.asked("save_file")[-1]["src_bytes"])


def importing(window, *games, **more):
    return window.pick_file("old.json", encoded({"format": 1, "games": games, **more}))


def totals_in(room):
    return sorted(one.sides[0].total for one in room.history.games)


def test_an_import_names_its_games_rules_and_people_and_can_be_undone(home, room):
    importing(
        home.tap("Menu", "Backup"),
        version(10, created="2025-03-02"),
        house_rules=[{"name": "Ours"}],
        aliases={"north": "Nora"},
    )
    home.see(
        "1 game added.",
        "Us – Them. 2 Mar 2025",
        "House rules added: “Ours”.",
        "“North” now counts as “Nora”.",
    )
    home.tap("Done", starting("What the last import did"), "Undo this import").see("Undone.", "Import a file")
    assert "What the last import did" not in home.words
    assert json.loads(saved_file(home.tap("Save a backup"))).keys() == {"format", "games", "checksum"}


def test_an_import_of_nothing_new_is_one_line_and_the_one_before_can_still_be_undone(home, room):
    importing(importing(home.tap("Menu", "Backup"), version(10)).tap("Done"), version(10)).see(
        "Already here: 1."
    )
    home.tap(starting("What the last import did"), "Undo this import")
    assert totals_in(room) == []


def test_a_deleted_game_comes_back_from_a_backup_only_when_asked(home, room):
    importing(home.tap("Menu", "Backup"), version(10)).tap(
        starting("Us – Them"), "Menu", "More", "Delete this game", "Done"
    )
    importing(home, version(10)).see("Deleted earlier, so not brought back")
    assert totals_in(room) == []
    home.tap(re.compile("Bring it back")).see("Back from the deleted games")
    assert totals_in(room) == [10]


@pytest.fixture
def compared(home):
    importing(home.tap("Menu", "Backup"), version(10, 20, 30, revision=5), version(10, 25, revision=4))
    return home.tap(starting("Us – Them")).see("This version counts.").tap("Compare")


def test_two_versions_are_shown_side_by_side(compared):
    compared.see(
        "Round 1 is the same.", "Round 2. Counts now: 20 / 0. The other: 25 / 0", "Round 3 is the same."
    )


@pytest.mark.parametrize(
    ("choice", "games"),
    [("Keep the left", [60]), ("Keep the right", [65]), ("Both were played", [85])],
)
def test_the_player_keeps_one_or_both_and_can_undo_that(compared, room, choice, games):
    assert "Compare" not in compared.tap(choice).buttons
    assert totals_in(room) == games
    compared.tap("Undo").see("This version counts.", "Us: 60.")
    assert (totals_in(room), room.history.deleted) == ([60], ())


def test_a_choice_between_versions_that_have_changed_meanwhile_is_refused(compared, room):
    record = room.run(room.repository.load("../../evening"))
    room.run(room.repository.commit(record, record.with_game(target=505)))
    compared.dispatch(ChooseVersion(record.document, "that"))
    compared.see("This was just changed on another screen.")
    assert room.history.disputed == {"../../evening"}


@pytest.fixture
def copies(home):
    twin = version(10, 25, revision=4) | {"id": "../../evening~" + "a" * 32}
    rules = [{"name": "Ours"}, {"name": "Ours (2)", "closing": 50}]
    return importing(home.tap("Menu", "Backup"), version(10, 20), twin, house_rules=rules).tap("Look")


def test_copies_are_folded_on_request(copies, room):
    assert totals_in(room) == [30, 35]
    copies.tap("Merge into one", "Undo", "Merge into one", "Merge into one").see("There are no more copies.")
    assert totals_in(room) == [35]
    copies.tap("Back", "Done", "Back", "Menu", "Rules and house rules", "Ours. Two versions").see(
        "Closing: 50"
    )
    copies.tap("Use that version", "Save the rules").see("Ours. Based on Biriba, 2 jokers")


def test_copies_that_are_kept_apart_are_not_offered_again(copies, room):
    assert "Look" not in room.restart(copies.tap("Keep apart", "Keep apart")).buttons
    assert totals_in(room) == [30, 35]


def test_a_game_goes_to_another_phone_in_two_taps_and_comes_back_as_the_same_game(room, other_room):
    room.store(game(totals(100, 50)))
    mine = room.start().tap("Score the round", "Hearts", "Nobody", "3 of hearts", "9 of hearts")
    mine.tap("Options", "More", "Send to another phone").see("On the other phone")
    theirs = other_room.start().tap("Menu", "Backup").pick_file("game.txt", saved_file(mine))
    theirs.see("Us: 100.", "A half-entered round came with it.").tap("Carry on scoring").see(
        "Us this round: 545"
    )
    theirs.tap(
        "4 of clubs", "6 of clubs", "Options", starting("Scoreboard"), "Menu", "More", "Send to another phone"
    )
    mine.tap("Back", "Menu", "Backup").pick_file("game.txt", saved_file(theirs)).see("Carry on scoring")
    assert (room.record.entry.sides[0].melds, totals_in(room)) == (("3-9H", "4-6C"), [100])


def test_undoing_a_hand_over_closes_the_game_and_the_next_backup_is_whole(window, other_room):
    sent = saved_file(window.tap("Menu", "More", "Send to another phone"))
    theirs = other_room.start().tap("Menu", "Backup").pick_file("game.txt", sent).tap("Undo").see("New game")
    assert "Left out" not in theirs.tap("Menu", "Backup", "Save a backup").see("0 games.").words


def test_a_full_phone_can_still_hand_its_game_over(window, full_disk):
    full_disk(True)
    window.tap(
        "Score the round",
        "Hearts",
        "Nobody",
        "3 of hearts",
        "9 of hearts",
        "Options",
        "More",
        "Send to another phone",
    )
    assert json.loads(saved_file(window))["entry"]["sides"][0]["melds"] == ["3-9H"]


def test_an_import_that_deletes_the_shared_game_leaves_the_guests_waiting(window, room, other_room):
    theirs = (
        other_room.start()
        .tap("Menu", "Backup")
        .pick_file("a", saved_file(window.tap("Menu", "More", "Send to another phone")))
    )
    theirs.tap("Menu", "More", "Delete this game", "Menu", "Backup", "Save a backup")
    guest = room.join(window)
    window.tap("Back", "Menu", "Backup").pick_file("b", saved_file(theirs)).see("Deleted on another phone")
    guest.see("Waiting for the host to start a game.")
    assert len(room.history.deleted) == 1


def test_a_backup_names_the_open_game_whose_file_has_vanished(window, room, tmp_path):
    id = room.record.id
    for path in (tmp_path / "games").iterdir():
        path.unlink()
    window.tap("Back", "Menu", "Backup", "Save a backup").see(
        f"games/{id}.json: the game that was open has lost its file"
    )


def test_a_backup_dated_in_the_future_does_not_silence_the_reminder(room):
    with clock_at(datetime(2020, 1, 1, tzinfo=UTC)):
        for _ in range(10):
            room.store(game(totals(600, 0), target=505))
    room.run(room.repository.update(Settings, lambda now: replace(now, backed_up="2999-01-01")))
    home = room.start().see("10 games have no backup.")
    assert "no backup" not in home.tap("Back up", "Save a backup", "Back").words


def test_a_rename_that_makes_two_players_of_one_game_one_is_said_and_can_be_parted(home):
    importing(home.tap("Menu", "Backup"), version(10), aliases={"north": "East"})
    home.see("Two players of one game both count as “East”.").tap("Separate", "Separate “North”")
    assert "Separate" not in home.buttons


def test_an_import_is_undone_after_a_restart_and_brought_back_after_another(home, room):
    importing(home.tap("Menu", "Backup"), version(10))
    window = room.restart(home).tap("Menu", "Backup", "What the last import did. old.json").see("Us – Them")
    window.tap("Undo this import").see("Undone. 1 game removed.")
    assert totals_in(room) == []
    room.restart(window).tap("Menu", "Backup", "Bring back an undone import. old.json").see("1 game added.")
    assert totals_in(room) == [10]


def test_keeping_the_other_version_keeps_the_deleted_rounds_and_adds_the_one_that_lost(compared, room):
    compared.back().tap(starting("Round 1:"), "Delete", "Compare", "Keep the right", "Deleted rounds (2)")
    compared.see("Us +10", "Us +20")
    assert totals_in(room) == [55]


@pytest.mark.parametrize(
    ("answer", "melds"), [("Yes, clear the one here", ()), ("No, carry on with it", ("3-9H",))]
)
def test_a_half_entered_round_outlives_an_import_and_is_asked_about(home, room, answer, melds):
    importing(home.tap("Menu", "Backup"), version(10)).tap(starting("Us – Them"), "Score the round")
    home.tap(
        "Hearts", "Nobody", "3 of hearts", "9 of hearts", "Options", starting("Scoreboard"), "Back", "Done"
    )
    importing(home, version(10, 20)).see("A round arrived while one is half entered here.")
    window = room.restart(home).tap("Options", starting("Scoreboard"), "Carry on scoring")
    window.see("Round 2 came from another phone: Us +20, Them 0.")
    window.tap(answer)
    assert (room.record.entry.sides[0].melds, room.record.status.overtaken) == (melds, False)


def test_nor_can_a_restart_lead_past_that_question(home, room):
    importing(home.tap("Menu", "Backup"), version(10))
    to_scoreboard(enter_totals(home.tap(starting("Us – Them")), 20, 0))
    importing(home.tap("Back", "Done"), version(10, 20))
    room.restart(home).tap("Save round").see("The same round?")
    assert totals_in(room) == [30]
