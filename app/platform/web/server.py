"""One listening socket with a web app behind it."""

import asyncio
import errno
import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

import uvicorn
from flet_web.fastapi import app_manager

from app.platform.web.asgi import WebApp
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
            app,
            interface="asgi3",
            lifespan="off",
            log_level="error",
            server_header=False,
            proxy_headers=False,
            ws_max_size=largest_message,
            ws_per_message_deflate=False,
            # Each browser opens about six connections for the files, besides its WebSocket.
            limit_concurrency=8 * app.most_sockets,
            timeout_graceful_shutdown=3,
        )
        self._uvicorn = _Uvicorn(config)
        self._task = asyncio.create_task(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        await app_manager.start()
        await self._uvicorn.serve([listener])

    async def stop(self) -> None:
        self.app.drop_everyone()
        self._uvicorn.should_exit = True
        await self._task
