"""One listening socket with a web app behind it."""

import asyncio
import errno
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import uvicorn
from flet_web.fastapi import app_manager
from starlette.types import Receive, Scope, Send

from app.platform.web.asgi import WebApp
from app.platform.web.door import Door
from app.platform.web.line import Goodbye
from app.session.host import SharingError


def listen(address: str, port: int | None, usual: int) -> socket.socket:
    """A port that was asked for is that one or none. Otherwise the usual one, or any that is free."""
    try:
        return _bind(address, usual if port is None else port)
    except SharingError as error:
        if port is not None or error.cause != "port_busy":
            raise
        return _bind(address, 0)


def _bind(address: str, port: int) -> socket.socket:
    listener = socket.socket(socket.AF_INET6 if ":" in address else socket.AF_INET)
    try:
        # Lets a restart have its port back at once. On Windows it would let two programs share it.
        if os.name == "posix":
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((address, port))
        listener.listen()
    except (OSError, TypeError, UnicodeError) as error:
        listener.close()
        is_busy = isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES)
        raise SharingError("port_busy" if is_busy else "bad_address", address, port) from error
    return listener


def authority(address: str, port: int) -> str:
    """As a browser writes it in the Host header."""
    host = f"[{address}]" if ":" in address else address
    return host.lower() if port == 80 else f"{host.lower()}:{port}"


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        """The process may hold two servers and a window, so none of them owns Ctrl+C."""
        yield


class Server:
    def __init__(self, app: WebApp, listener: socket.socket, *, largest_message: int) -> None:
        self.app = app
        config = uvicorn.Config(
            self._answer,
            interface="asgi3",
            lifespan="off",
            log_level="error",
            server_header=False,
            proxy_headers=False,
            ws_max_size=largest_message,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=3,
        )
        config.load()
        self._uvicorn = _Uvicorn(config)
        self._listener = listener
        self._door = Door(listener, self._new_protocol, lambda: app.visitors.present)
        self._serving = asyncio.create_task(self._serve())
        self._accepting = asyncio.create_task(self._door.keep())

    def _new_protocol(self) -> asyncio.Protocol:
        config = self._uvicorn.config
        make: Callable[..., asyncio.Protocol] = config.http_protocol_class
        return make(config=config, server_state=self._uvicorn.server_state, app_state={})

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        if self.app.has_the_link(scope):
            self._door.recognise(scope["client"])
        await self.app(scope, receive, send)

    async def _serve(self) -> None:
        await app_manager.start()
        # With no socket of its own: the door brings it the connections.
        await self._uvicorn.serve([])

    async def stop(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting])
        self._listener.close()
        self.app.visitors.dismiss(Goodbye.TRY_AGAIN)
        self._uvicorn.should_exit = True
        await self._serving
