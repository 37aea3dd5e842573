"""The server takes a photo only where and while a session waits for one."""

import asyncio

import pytest

from app.platform.web.asgi import WebApp
from app.reader.picture import MOST_BYTES, PictureError
from app.session.photography import PhotoError

HOST = "127.0.0.1:1"


class Page:
    """Sends to the real ASGI app, with no socket between."""

    def __init__(self):
        self.app = WebApp(None, {HOST}, "/t/secret/")
        self.parts_read = 0

    async def awaited(self, seconds=None):
        """The address that a session has been given, and what it waits on."""
        told = asyncio.Queue()
        arrival = asyncio.create_task(self.app.uploads.receive(told.put, seconds))
        return await told.get(), arrival

    async def put(self, path, *parts, host=HOST, is_cut_off=False):
        messages = [{"type": "http.request", "body": part, "more_body": True} for part in parts]
        messages.append({"type": "http.disconnect" if is_cut_off else "http.request"})
        sent = asyncio.Queue()

        async def receive():
            self.parts_read += 1
            return messages.pop(0)

        scope = {"type": "http", "method": "PUT", "path": path, "headers": [(b"host", host.encode())]}
        await self.app(scope, receive, sent.put)
        return None if sent.empty() else sent.get_nowait()["status"]


def test_an_awaited_upload_arrives_whole_and_only_once():
    async def run(page):
        address, arrival = await page.awaited()
        return await page.put(address, b"a ", b"photo"), await arrival, await page.put(address, b"again")

    assert asyncio.run(run(Page())) == (204, b"a photo", 404)


def test_nothing_is_read_without_the_link_the_host_and_the_address():
    async def run(page):
        address, arrival = await page.awaited()
        statuses = [
            await page.put("/t/secret/upload/guess", b"x"),
            await page.put(address.replace("secret", "stolen"), b"x"),
            await page.put(address, b"x", host="other.test"),
        ]
        arrival.cancel()
        await asyncio.wait([arrival])
        return [*statuses, await page.put(address, b"x")], page.parts_read

    assert asyncio.run(run(Page())) == ([404] * 4, 0)


def test_reading_stops_at_the_limit():
    async def run(page):
        address, arrival = await page.awaited()
        assert await page.put(address, bytes(MOST_BYTES), b"x", b"never read") == 404
        assert page.parts_read == 2
        await arrival

    with pytest.raises(PictureError, match="too_many_bytes"):
        asyncio.run(run(Page()))


@pytest.mark.parametrize("seconds", [None, 0], ids=["cut off", "never sent"])
def test_an_upload_that_does_not_arrive_is_said(seconds):
    async def run(page):
        address, arrival = await page.awaited(seconds)
        if seconds is None:
            await page.put(address, b"half", is_cut_off=True)
        await arrival

    with pytest.raises(PhotoError, match="not_sent"):
        asyncio.run(run(Page()))
