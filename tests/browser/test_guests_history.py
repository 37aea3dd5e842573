"""A guest's Back stays in step with the app, and a tap that came too late is announced."""

import re

import pytest

from tests.support import game
from tools.drivers.flaky_proxy import FlakyProxy
from tools.drivers.reference_round import begin

NO_CONNECTION = "No connection to the computer"


@pytest.fixture
def table(serve, seed):
    seed(game())
    return serve(table=True)


@pytest.fixture
def proxy(table):
    with FlakyProxy(table.join_url) as proxy:
        yield proxy


def at(phone, address):
    phone.page.wait_for_url(re.compile(f"#{address}$"))


@pytest.mark.slow
def test_back_stays_on_the_page_after_the_table_has_moved_a_guest(table, visit):
    guest, host = visit(table.join_url), visit(table.url)
    guest.tap("Us", then="This phone scores for: Us")
    host.taps(["Menu", "More", "Delete this game"])
    guest.see("Waiting for the host to start a game.")
    host.tap("Undo")
    at(guest, "/seat/game")
    guest.page.go_back()
    guest.see("Which side are you on?")
    # With no touch since that Back, the page may add no entry.
    host.tap("Undo")
    guest.see("Waiting for the host to start a game.")
    host.tap("Undo")
    guest.see("This phone scores for: Us")
    at(guest, "/seat/game")
    guest.page.go_back()
    guest.see("Which side are you on?")


@pytest.mark.slow
def test_back_under_the_cover_moves_nothing_and_is_one_step_afterwards(proxy, visit):
    guest = visit(proxy.url)
    guest.tap("Us", then="This phone scores for: Us")
    begin(guest)
    at(guest, "/seat/game/round-1")
    proxy.fail("cut")
    guest.page.get_by_text(NO_CONNECTION).wait_for()
    guest.page.go_back()
    guest.page.go_back()
    at(guest, "/seat")
    proxy.mend()
    at(guest, "/seat/game/round-1")
    guest.see("Who closed?")
    guest.page.go_back()
    guest.see("This phone scores for: Us")
    at(guest, "/seat/game")


@pytest.mark.slow
def test_a_back_that_came_too_late_is_announced_and_the_history_returns(table, proxy, visit):
    guest, host = visit(proxy.url), visit(table.url)
    guest.tap("Us", then="This phone scores for: Us")
    host.tap("Set trump", then="Hearts")
    at(guest, "/seat/game")
    proxy.fail("drop")
    guest.page.go_back()
    host.tap("Hearts", then="Trump: ♥ Hearts")
    guest.page.get_by_text(NO_CONNECTION).wait_for()
    # The host's change must have waited for longer than the line's patience.
    guest.page.wait_for_timeout(3500)
    proxy.mend()
    guest.page.get_by_text("A tap arrived too late and did not count.").wait_for()
    guest.see("Trump: ♥ Hearts", "This phone scores for: Us")
    at(guest, "/seat/game")
