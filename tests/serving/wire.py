"""A real server in this process, and a page's end of a line without a browser."""

import asyncio
import json
import os
from contextlib import AsyncExitStack, asynccontextmanager

import flet as ft
import msgpack
from flet.messaging.protocol import MessageAction
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from app.platform.web.asgi import WebApp
from app.platform.web.server import Server, listen

PREFIX = "/t/secret/"
# Only so that a broken server fails its test and does not hang it.
PATIENCE = 60


async def until(is_so):
    while not is_so():
        await asyncio.sleep(0.01)


class Site:
    """Its app is one button, which counts its taps."""

    def __init__(self, stack, **options):
        self.stack = stack
        self.pages, self.buttons, self.taps = [], [], 0
        self.listener = listen("127.0.0.1", 0, 0)
        self.port = self.listener.getsockname()[1]
        self.host = f"127.0.0.1:{self.port}"
        self.app = WebApp(self._main, {self.host}, PREFIX, **options)

    async def _main(self, page, _):
        def tapped():
            self.taps += 1

        self.pages.append(page)
        self.buttons.append(ft.Container(on_click=tapped))
        page.add(self.buttons[-1])

    async def silent_connection(self):
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        self.stack.callback(writer.transport.abort)
        return reader, writer

    async def status(self, path=PREFIX, over=None):
        reader, writer = over or await self.silent_connection()
        writer.write(f"HEAD {path} HTTP/1.1\r\nHost: {self.host}\r\n\r\n".encode())
        return int((await reader.readuntil(b"\r\n\r\n")).split()[1])

    async def socket(self, query=""):
        url, origin = f"ws://{self.host}{PREFIX}ws{query}", f"http://{self.host}"
        socket = await connect(url, origin=origin, proxy=None, max_queue=None)
        self.stack.callback(socket.transport.abort)
        return socket

    async def guest(self, session_id=None):
        """Once its first screen has been drawn."""
        guest = await Guest(self).connect()
        await guest.register(session_id)
        guest.session_id = (await guest.next_message())[1]["session_id"]
        if guest.session_id != session_id:
            await guest.next_message()
        return guest


@asynccontextmanager
async def serving(**options):
    async with asyncio.timeout(PATIENCE), AsyncExitStack() as stack:
        site = Site(stack, **options)
        stack.push_async_callback(Server(site.app, site.listener, largest_message=1 << 20).stop)
        yield site


async def goodbye(socket):
    """The code with which the server closes it."""
    try:
        while True:
            await socket.recv()
    except ConnectionClosed as closed:
        return closed.rcvd.code


class Guest:
    def __init__(self, site):
        self.site, self.name, self.seen = site, os.urandom(8).hex(), 0

    async def dial(self):
        self.socket = await self.site.socket(f"?line={self.name}&seen={self.seen}")
        return self.socket

    async def connect(self):
        self.got = json.loads(await (await self.dial()).recv())["got"]
        return self

    async def vanish(self):
        present = len(self.site.app.visitors.present)
        self.socket.transport.abort()
        await until(lambda: len(self.site.app.visitors.present) < present)

    async def send(self, action, body, seen=None):
        count = (self.seen if seen is None else seen).to_bytes(4)
        await self.socket.send(count + b"\0" + msgpack.packb([action.value, body]))

    async def register(self, session_id=None):
        body = {"session_id": session_id, "page_name": "", "page": {}}
        await self.send(MessageAction.REGISTER_CLIENT, body)

    async def tap(self, seen=None):
        body = {"target": self.site.buttons[0]._i, "name": "click", "data": None}
        await self.send(MessageAction.CONTROL_EVENT, body, seen)

    async def next_message(self):
        message = b""
        while True:
            if isinstance(piece := await self.socket.recv(), bytes):
                self.seen += 1
                message += piece[1:]
                if not piece[0]:
                    return msgpack.unpackb(message[1:], strict_map_key=False)
