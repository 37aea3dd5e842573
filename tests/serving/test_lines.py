"""A page's session outlives its WebSockets, and a page that is turned away learns why."""

import asyncio
import json
import logging

import pytest
from websockets.exceptions import InvalidStatus

from app.platform.web import line, visitors
from app.platform.web.line import Goodbye
from app.platform.web.table import MOST_GUESTS
from tests.serving.wire import Guest, goodbye, serving, until


@pytest.fixture
def run(caplog):
    def run(scene, **options):
        async def with_a_site():
            async with serving(**options) as site:
                await scene(site)

        asyncio.run(with_a_site())
        assert [record for record in caplog.records if record.levelno >= logging.WARNING] == []

    return run


def retitle(page, title):
    page.title = title
    page.update()


def test_a_page_that_comes_back_gets_what_it_missed_and_learns_what_arrived(run):
    async def scene(site):
        guest = await site.guest()
        await guest.tap()
        await until(lambda: site.taps == 1)
        retitle(site.pages[0], "on its way")
        await guest.vanish()
        retitle(site.pages[0], "long " * 10_000)
        assert (await guest.connect()).got == 2
        assert "on its way" in str(await guest.next_message())
        assert "long " * 10_000 in str(await guest.next_message())
        assert (len(site.pages), site.taps) == (1, 1)

    run(scene)


def test_a_new_socket_takes_over_from_one_that_still_looks_alive(run):
    async def scene(site):
        guest = await site.guest()
        old = guest.socket
        await (await guest.connect()).tap()
        assert await goodbye(old) == Goodbye.TRY_AGAIN
        await until(lambda: site.taps == 1)
        assert len(site.app.visitors.present) == 1

    run(scene, seats=1)


def test_the_server_beats_and_frees_the_seat_of_a_page_that_does_not_answer(run, monkeypatch):
    async def scene(site):
        guest = await site.guest()
        assert json.loads(await guest.socket.recv()) == {"got": 1, "dropped": 0, "patience": 1}
        monkeypatch.setattr(line, "SILENT_SECONDS", 0)
        await guest.tap()
        assert await goodbye(guest.socket) == Goodbye.TRY_AGAIN
        assert site.app.visitors.present == []

    run(scene, patience=1)


def test_a_late_tap_counts_unless_its_screen_was_long_out_of_date(run):
    async def scene(site):
        guest = await site.guest()
        await guest.vanish()
        await asyncio.sleep(0.2)
        await (await guest.connect()).tap()
        await until(lambda: site.taps == 1)
        await guest.vanish()
        retitle(site.pages[0], "another screen")
        await asyncio.sleep(0.2)
        await (await guest.connect()).tap()
        await guest.next_message()
        await guest.tap()
        while (beat := json.loads(await guest.socket.recv()))["got"] < 4:
            pass
        await until(lambda: site.taps >= 2)
        assert (site.taps, beat["dropped"]) == (2, 1)

    run(scene, patience=0.1)


def test_a_reloaded_page_keeps_its_session_and_a_copied_tab_gets_its_own(run):
    async def scene(site):
        first = await site.guest()
        assert (await site.guest(first.session_id)).session_id != first.session_id
        await first.vanish()
        assert (await site.guest(first.session_id)).session_id == first.session_id

    run(scene)


def test_a_session_that_was_still_starting_is_not_taken_over_and_ends_with_its_line(run):
    async def scene(site):
        starts = []

        async def never_answered(page, _):
            starts.append(asyncio.current_task())
            await page.get_device_info()

        site.app.main = never_answered
        first = await site.guest()
        await first.vanish()
        assert (await site.guest(first.session_id)).session_id != first.session_id
        site.app.stop()
        await until(lambda: all(start.cancelled() for start in starts))

    run(scene)


def test_guests_are_capped_and_one_that_is_away_holds_no_seat(run):
    async def scene(site):
        first, *_ = [await site.guest() for _ in range(MOST_GUESTS)]
        assert await goodbye(await Guest(site).dial()) == Goodbye.FULL
        await first.vanish()
        await site.guest()
        assert await goodbye(await first.dial()) == Goodbye.FULL
        assert len(site.app.visitors.present) == MOST_GUESTS

    run(scene, seats=MOST_GUESTS)


def test_only_so_many_absent_pages_are_waited_for(run):
    async def scene(site):
        first = await site.guest()
        await first.vanish()
        await (await site.guest()).vanish()
        assert await goodbye(await first.dial()) == Goodbye.START_AFRESH

    run(scene, seats=1)


def test_a_page_that_stayed_away_too_long_starts_afresh(run, monkeypatch):
    async def scene(site):
        guest = await site.guest()
        await guest.vanish()
        await until(lambda: site.pages[0].session.connection is None)
        assert await goodbye(await guest.dial()) == Goodbye.START_AFRESH

    monkeypatch.setattr(visitors, "_AWAY_SECONDS", 0)
    run(scene)


def test_a_message_past_the_cap_is_not_asked_for_again(run):
    async def scene(site):
        guest = await site.guest()
        await asyncio.gather(guest.socket.send(bytes(2 << 20)), return_exceptions=True)
        await until(lambda: not site.app.visitors.present)
        assert await goodbye(await guest.dial()) == Goodbye.START_AFRESH

    run(scene)


@pytest.mark.parametrize("first", ["text", b"", b"\0\0\0\0", b"\0\0\0\0\0\xc1", b"\0\0\0\0\0\x92\x01\x80"])
def test_a_socket_that_does_not_begin_by_registering_is_closed(run, first):
    async def scene(site):
        socket = await site.socket()
        await socket.send(first)
        assert (await goodbye(socket), site.pages) == (Goodbye.TRY_AGAIN, [])

    run(scene)


def test_a_new_link_ends_every_page_also_one_that_has_yet_to_register(run):
    async def scene(site):
        seated, arriving = await site.guest(), await Guest(site).connect()
        site.app.move_to("/t/another/")
        await arriving.register()
        assert [await goodbye(one.socket) for one in (seated, arriving)] == [Goodbye.LINK_ENDED] * 2
        assert (await site.status(), len(site.pages)) == (404, 1)

    run(scene)


def test_once_sharing_stops_only_those_with_the_link_are_told(run):
    async def scene(site):
        guest = await site.guest()
        site.app.stop()
        assert await goodbye(guest.socket) == Goodbye.STOPPED
        assert (await site.status(), await site.status("/t/wrong/")) == (410, 404)
        with pytest.raises(InvalidStatus, match="403"):
            await guest.dial()

    run(scene)
