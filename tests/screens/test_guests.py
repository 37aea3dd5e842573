"""Guests see which sides are taken, take a side over, and outlast the deletion of their game."""

import pytest

from app.features.game_list.commands import RestoreGame
from app.features.sharing.commands import NewLink
from tests.rig.moves import at_the_pad, begin, enter_totals, keys, new_game, starting, to_scoreboard

TAKEN = "Another phone has this side"
WAITING = "Waiting for the host to start a game."


def sides_taken(guest):
    return [name.split(".")[0] for name in guest.buttons if TAKEN in name]


def test_a_side_that_another_phone_has_chosen_is_marked_and_can_still_be_chosen(window, room):
    choosing, other = room.join(window), room.join(window, "Us")
    assert sides_taken(choosing) == ["Us"]
    assert sides_taken(other.back()) == []
    other.tap("Them")
    assert sides_taken(choosing) == ["Them"]
    choosing.tap(starting("Them")).see("This phone scores for: Them")


def test_sides_are_marked_again_after_a_restart_of_the_host(window, room):
    storage = room.join(window, "Them").client.local_storage
    window = room.restart(window)
    choosing = room.join(window)
    room.run(window.host.table.follow(room.record.id))
    room.join(window, local_storage=storage)
    assert sides_taken(choosing) == ["Them"]


def test_a_new_link_or_another_game_frees_the_sides(window, room):
    room.join(window, "Us")
    window.dispatch(NewLink())
    room.join(window, "Them")
    choosing = room.join(window)
    assert sides_taken(choosing) == ["Them"]
    new_game(window.back())
    assert sides_taken(choosing) == []


@pytest.mark.parametrize("was_shared", [True, False])
@pytest.mark.parametrize(("taps", "total"), [("8", "8"), (("Plus", "8"), "300+8 = 308"), (("Erase",), "30")])
def test_a_digit_replaces_the_total_that_another_phone_typed(window, room, was_shared, taps, total):
    if was_shared:
        room.join(window)
    to_scoreboard(enter_totals(window).tap(*"300"))
    guest = begin(room.join(window, "Us"))
    if was_shared:
        guest.tap("Enter it here instead")
    guest.tap(*taps).see(f"Round total: {total}\n")


def test_a_digit_replaces_the_sums_that_another_phone_typed(window, room):
    begin(room.join(window, "Us")).tap("Biribas + card points", "Nobody", *"45", "Next", *"20", "Plus")
    guest = begin(room.join(window, "Us")).tap("Enter it here instead", "5")
    guest.see("Points of the cards in hand: 5\n").tap(starting("Points of the cards on"), *"60").see(
        "Us this round: 55"
    )


def test_guests_wait_while_their_game_is_deleted_and_undo_brings_them_back(window, room):
    guest = keys(at_the_pad(room.join(window, "Us")), "3C 5C")
    window.tap("Menu", "More", "Delete this game")
    guest.see("The host has deleted the game.", WAITING)
    window.tap("Undo")
    assert "deleted" not in guest.see("This phone scores for: Us").words
    begin(guest).see("3 of clubs to 5 of clubs")


def test_a_guest_that_reloads_meanwhile_returns_when_another_process_restores_the_game(window, room):
    guest, game_id = room.join(window, "Us"), room.record.id
    window.tap("Menu", "More", "Delete this game")
    guest = room.restart(guest).see(WAITING)
    room.start().dispatch(RestoreGame(game_id))
    room.catch_up()
    guest.see("This phone scores for: Us")


def test_guests_follow_to_the_game_that_replaces_a_deleted_one(window, room):
    guest = room.join(window, "Us")
    new_game(window.tap("Menu", "More", "Delete this game"))
    guest.see("Which side are you on?")


def test_guests_do_not_stay_in_a_game_whose_file_has_gone(window, room, tmp_path):
    guest = room.join(window, "Us")
    for file in (tmp_path / "games").iterdir():
        file.unlink()
    room.catch_up()
    guest.see(WAITING)
