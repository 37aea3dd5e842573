"""One game on several phones, on 127.0.0.1."""

import re
from dataclasses import replace

import pytest

from app.model.game import GameDocument
from scoring import Side
from tests.support import game
from tools.drivers.reference_round import (
    BOARDS,
    answer_round,
    begin,
    enter_board,
    enter_hand,
    key_name,
    with_totals,
)
from tools.drivers.served import store

OTHER_GAME = "a" * 32


@pytest.fixture
def table(serve, data):
    private = replace(game(), sides=(Side("Private"), Side("Secret")))
    store(data, GameDocument(game=private, id=OTHER_GAME), GameDocument(game=game(), id="b" * 32))
    return serve(table=True)


@pytest.fixture
def join(table, visit):
    def join(seat, **options):
        phone = visit(table.join_url, **options)
        phone.tap(seat)
        phone.see(phone.t("Game to {target}", target=3005))
        return phone

    return join


@pytest.mark.long
def test_both_sides_count_at_once_while_a_third_watches(join):
    us, them, watcher = join("Us"), join("Εσείς", language="el"), join("Just watching")
    begin(us)
    answer_round(us, "Us")
    watcher.see("Them, counting: 0")
    begin(them)
    them.aim(key_name(them.t, "3H"))
    for ours, theirs in zip(BOARDS[0], (*BOARDS[1], None), strict=True):
        enter_board(us, (ours,))
        enter_board(them, (theirs,) if theirs else ())
    us.see("Them 350")
    for side, phone in enumerate((us, them)):
        enter_hand(phone, side)
        phone.tap(phone.t("Next"))
    for phone in (us, them, watcher):
        phone.see(re.compile(f"^{phone.t('Us')}: 1065$"), re.compile(f"^{phone.t('Them')}: 380$"))

    saves = [(phone, phone.aim(phone.t("Save round"))) for phone in (us, them)]
    for phone, place in saves:
        phone.page.touchscreen.tap(*place)
    for phone in (us, them, watcher):
        phone.see(
            f"{phone.t('Us')}: 1065. ", f"{phone.t('Them')}: 380. ", phone.t("Round {number}", number=2)
        )
    assert max(us.gestures, them.gestures) <= 30


@pytest.mark.long
def test_a_restart_in_the_middle_of_an_entry_loses_nothing(table, join):
    link = table.join_url
    them = join("Them")
    begin(them)
    answer_round(them, "Us")
    enter_board(them, BOARDS[1][:3])
    them.see("Them this round: 205")
    table.kill()
    table.start()
    assert table.join_url == link
    them.reload().see("Them this round: 205", "9 of clubs to Jack of clubs")


@pytest.mark.long
def test_a_guest_reaches_no_other_game_whatever_the_route(table, join):
    guest = join("Us")
    for route in (f"/game/{OTHER_GAME}", f"/{OTHER_GAME}", "/history", "/settings", "/home/history", "/3"):
        guest.page.goto(f"{table.join_url}#{route}")
        # The page steps back from a typed address, and that would cut a reload short.
        guest.page.wait_for_url("**/#/seat/game")
        assert "Private" not in guest.words()
        guest.page.goto("about:blank")
        guest.open(f"{table.join_url}#{route}").see("Us: 0. needs 3005")
        assert "Private" not in guest.words()
    guest.tap("Menu", then="Change side")
    assert not re.search("Home|History|Backup|Delete|Settings", guest.words())


@pytest.mark.slow
def test_back_on_a_guests_scoreboard_is_one_step(join):
    guest = join("Us")
    guest.page.wait_for_url("**/#/seat/game")
    guest.page.go_back()
    guest.see("Which side are you on?")


@pytest.mark.slow
def test_a_new_link_drops_the_old_guests_and_the_host_fills_in(table, join, visit):
    old = table.join_url
    guest, host = join("Us"), visit(table.url)
    host.see("1 phone at the table")
    with_totals(guest, (100,), then="Waiting for the others")
    host.taps(["Menu", "Play on everyone's phone"])
    host.tap("New link, dropping everyone", then="0 phones at the table")
    guest.page.get_by_text("This link no longer works.").wait_for()
    assert table.join_url != old
    assert guest.page.goto(old).status == 404
    host.tap("Done")
    host.tap("Carry on scoring", then="Who closed?")
    host.tap("Total only", then="Them this round: 0")
    host.taps([*"50", "Next"])
    host.tap("Save round", then="Us: 100. needs 2905")
    host.taps(["Menu", "Play on everyone's phone"])
    host.tap("Stop sharing", then="Start sharing")
