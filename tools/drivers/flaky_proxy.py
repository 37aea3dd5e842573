"""A bad network between a browser and a server, both on 127.0.0.1."""

import asyncio
import socket
import struct
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, Self, get_args
from urllib.parse import urlsplit

LOOPBACK = "127.0.0.1"
# cut:   connections are closed in good order, as by a screen lock, and so are new ones
# reset: the same, with a TCP reset
# stall: nothing passes, and it all arrives once the network is mended
# drop:  nothing passes, and no connection of that time ever works again or is closed
Fault = Literal["cut", "reset", "stall", "drop"]
FAULTS: tuple[Fault, ...] = get_args(Fault)
# Closing a socket that lingers for no time resets it.
NO_LINGER = struct.pack("HH" if sys.platform == "win32" else "ii", 1, 0)


class _Connection:
    def __init__(self, browser: asyncio.StreamWriter) -> None:
        self.ends = [browser]
        self.is_dead = False

    def suffer(self, fault: Fault | None) -> None:
        self.is_dead |= fault == "drop"
        for end in self.ends if fault in ("cut", "reset") else ():
            if fault == "reset":
                with suppress(OSError):
                    end.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, NO_LINGER)
            end.transport.abort()


class FlakyProxy:
    def __init__(self, url: str) -> None:
        """`url` is the server's address; `self.url` is the same page by way of the proxy."""
        parts = urlsplit(url)
        if parts.hostname != LOOPBACK or not parts.port:
            raise ValueError(f"{url} is not a port on {LOOPBACK}")
        self._port = parts.port
        self._listener = socket.create_server((LOOPBACK, 0))
        own = f"{LOOPBACK}:{self._listener.getsockname()[1]}"
        self._names = own.encode(), parts.netloc.encode()
        self.url = parts._replace(netloc=own).geturl()
        self._fault: Fault | None = None
        self._connections: set[_Connection] = set()
        self._flowing, self._stopping = asyncio.Event(), asyncio.Event()
        # Not Windows' own loop, whose listener does not survive a reset.
        self._runner = asyncio.Runner(loop_factory=asyncio.SelectorEventLoop)
        self._loop = self._runner.get_loop()
        self._thread = threading.Thread(target=self._run)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join()

    def fail(self, fault: Fault) -> None:
        """Until `mend`."""
        self._do(lambda: self._become(fault))

    def mend(self) -> None:
        self._do(lambda: self._become(None))

    def _do(self, work: Callable[[], None]) -> None:
        async def in_the_loop() -> None:
            work()

        asyncio.run_coroutine_threadsafe(in_the_loop(), self._loop).result()

    def _become(self, fault: Fault | None) -> None:
        self._fault = fault
        if fault == "stall":
            self._flowing.clear()
        else:
            self._flowing.set()
        for connection in self._connections:
            connection.suffer(fault)

    def _run(self) -> None:
        with self._runner:
            self._runner.run(self._serve())

    async def _serve(self) -> None:
        self._flowing.set()
        server = await asyncio.start_server(self._relay, sock=self._listener)
        await self._stopping.wait()
        server.close()
        self._become("cut")

    async def _relay(self, from_browser: asyncio.StreamReader, to_browser: asyncio.StreamWriter) -> None:
        connection = _Connection(to_browser)
        self._connections.add(connection)
        try:
            with suppress(OSError, asyncio.CancelledError):
                connection.suffer(self._fault)
                if to_browser.is_closing():
                    return
                from_server, to_server = await asyncio.open_connection(LOOPBACK, self._port)
                connection.ends.append(to_server)
                await asyncio.gather(
                    self._pass(connection, from_browser, to_server),
                    self._pass(connection, from_server, to_browser),
                )
        finally:
            self._connections.discard(connection)
            for end in connection.ends:
                end.close()

    async def _pass(
        self, connection: _Connection, source: asyncio.StreamReader, target: asyncio.StreamWriter
    ) -> None:
        is_request = target is not connection.ends[0]
        with suppress(OSError):
            while data := await source.read(1 << 16):
                await self._flowing.wait()
                if not connection.is_dead:
                    # The server answers only to its own name in Host and Origin.
                    target.write(data.replace(*self._names) if is_request else data)
                    await target.drain()
        await self._flowing.wait()
        if not connection.is_dead:
            target.close()
