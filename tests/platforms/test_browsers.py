"""The offline site and a guest's page, in Firefox and in WebKit."""

import pytest
from PIL import Image

from app.model.game import GameDocument
from tests.support import game
from tools.drivers.fake_camera import PHOTOS
from tools.drivers.flaky_proxy import FlakyProxy
from tools.drivers.reference_round import answer_round, begin, enter_board, fetch_the_reader, save, with_cards
from tools.drivers.served import Served, store
from tools.platforms.firefox import firefox
from tools.platforms.webdriver import until
from tools.platforms.webkit import webkit

both = pytest.mark.parametrize("browser", [firefox, webkit])
TRUMP_BIRIBA = "3 of hearts to 9 of hearts: 45 + 500 clean trump"
SCORES = ("Us: 1065. needs 1940", "Them: 380. needs 2625")
IS_COVERED = "() => !!document.getElementById('line-cover')"
HAS_A_SNAPSHOT = """async () => {
  const cache = await caches.open(`biriba-snapshot ${new URL(".", location)}`);
  return (await cache.matchAll()).some(kept => kept.headers.has("Table-Size"));
}"""
# It only watches: the lock, and the refusal of one that no tap asked for, are WebKit's own.
WATCH_THE_WAKE_LOCK = """
window.locks = [];
window.refusals = [];
const request = navigator.wakeLock.request.bind(navigator.wakeLock);
navigator.wakeLock.request = (kind) => {
  const asked = request(kind);
  asked.then(lock => locks.push(lock), error => refusals.push(error.name));
  return asked;
};"""
IS_AWAKE = "() => locks.some(lock => !lock.released)"


def mean_colour(picture):
    """Of the middle half, since a button may be wider than its picture."""
    middle = (picture.width / 4, 0, 3 * picture.width / 4, picture.height)
    return picture.resize((1, 1), Image.Resampling.BOX, middle).getpixel((0, 0))


def read_a_photo(player):
    begin(player)
    player.taps(["Photo", "Hearts", "Us"])
    player.notice("Choose a picture")
    player.choose_picture(PHOTOS / "board-1.jpg", then="Enlarge the photo")


@both
def test_a_round_is_scored_and_is_there_after_a_restart_offline(start, browser, server):
    with start(browser, server.url) as player:
        player.new_game()
        with_cards(player)
        save(player)
        player.see(*SCORES)
        player.wait_for(HAS_A_SNAPSHOT)
    assert server.missing == []
    server.stop()
    with start(browser, server.url) as player:
        player.see(*SCORES)
        begin(player)
        answer_round(player, "Them")
        enter_board(player, ("3H 9H",))
        player.see("Us this round: 545")
        assert player.driver.call(HAS_A_SNAPSHOT), "the start gave up its snapshot"


@both
def test_a_photo_is_read_and_shown_offline(start, browser, server):
    with start(browser, server.url) as player:
        player.new_game()
        fetch_the_reader(player)
    server.stop()
    with start(browser, server.url) as player:
        read_a_photo(player)
        player.see(TRUMP_BIRIBA)
        with Image.open(PHOTOS / "board-1.jpg") as photo:
            # The outlines and the numbers change it a little. The empty page is over 100 away.
            wanted = pytest.approx(mean_colour(photo), abs=40)
        until(lambda: mean_colour(player.picture_of("Enlarge the photo")) == wanted, "the photo to be drawn")


def test_webkit_stays_awake_from_the_first_tap_in_a_game_that_it_reopens(start, server):
    with start(webkit, server.url) as player:
        player.new_game()
    with start(webkit, server.url, script=WATCH_THE_WAKE_LOCK) as player:
        assert player.wait_for("() => refusals[0]") == "NotAllowedError"
        begin(player)
        player.wait_for(IS_AWAKE)


@both
def test_a_guest_is_told_of_a_broken_connection_and_carries_on(start, browser, tmp_path):
    store(tmp_path / "data", GameDocument(game=game(), id="c" * 32))
    with (
        Served(tmp_path / "data", table=True) as served,
        FlakyProxy(served.join_url) as proxy,
        start(browser, proxy.url) as guest,
    ):
        guest.tap("Us", then="This phone scores for: Us")
        begin(guest)
        answer_round(guest, "Them")
        for fault, run, points in (("cut", "3H 9H", 545), ("drop", "4C 6C", 560)):
            proxy.fail(fault)
            guest.wait_for(IS_COVERED)
            proxy.mend()
            guest.wait_for(f"() => !({IS_COVERED})()")
            enter_board(guest, (run,))
            guest.see(f"Us this round: {points}")
        assert "Traceback" not in served.output
