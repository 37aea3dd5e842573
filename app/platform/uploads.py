"""How a served page hands over a photo, which is too large for a guest's WebSocket message.

The server takes an upload only while a session is waiting for it, once, at a random address that only
that session's page is told.
"""

import asyncio
import os
from collections.abc import AsyncIterator, Awaitable, Callable

from app.reader.picture import MOST_BYTES, PictureError
from app.session.photography import PhotoError

FOLDER = "upload/"


class Uploads:
    def __init__(self, prefix: Callable[[], str]) -> None:
        """`prefix` gives the path that the app lives under."""
        self._prefix = prefix
        self._awaited: dict[str, asyncio.Future[bytes]] = {}

    async def receive(self, ask: Callable[[str], Awaitable[object]], seconds: float | None) -> bytes:
        """`ask` tells the page where to send it. Raises PhotoError or PictureError."""
        name = FOLDER + os.urandom(16).hex()
        arrived: asyncio.Future[bytes] = asyncio.Future()
        self._awaited[name] = arrived
        try:
            async with asyncio.timeout(seconds):
                await ask(self._prefix() + name)
                return await arrived
        except (TimeoutError, RuntimeError):
            raise PhotoError("not_sent") from None
        finally:
            arrived.cancel()
            self._awaited.pop(name, None)

    async def take(self, name: str, body: AsyncIterator[bytes]) -> bool:
        """False if it was not awaited, and then none of it is read, or if it is too large."""
        arrived = self._awaited.pop(name, None)
        if arrived is None:
            return False
        data = bytearray()
        try:
            async for part in body:
                data += part
                if arrived.done():
                    return False
                if len(data) > MOST_BYTES:
                    arrived.set_exception(PictureError("too_many_bytes"))
                    return False
            if not arrived.done():
                arrived.set_result(bytes(data))
            return True
        finally:
            if not arrived.done():
                arrived.set_exception(PhotoError("not_sent"))
