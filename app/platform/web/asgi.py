"""What both servers serve: the client's files, a WebSocket that is checked first, and awaited uploads."""

import asyncio
import hmac
import math
import mimetypes
import time
from collections.abc import Awaitable, Callable, Collection, MutableMapping
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from zlib import crc32

import flet as ft
from flet_web.fastapi import FletApp, app_manager
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, PlainTextResponse, RedirectResponse, Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from app.platform.uploads import Uploads
from app.platform.web.client import client_files

# The registry on Windows may name these wrongly, and browsers refuse modules of the wrong type.
_TYPES = {".js": "text/javascript", ".wasm": "application/wasm", ".css": "text/css"}
_HEADERS = {
    "Cache-Control": "private, no-cache",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_POLICY_VIOLATION = 1008
_GRACE_SECONDS = 2
_files = cache(client_files)


@dataclass(eq=False)
class WebApp:
    """An ASGI app. Whatever fails a check gets the same answer, which tells nothing."""

    main: Callable[[ft.Page, Uploads], Awaitable[object]]
    # The values of the Host header that are really this server. Any other may be DNS rebinding.
    hosts: Collection[str]
    # Where the app lives; for the table it holds the secret.
    prefix: str = "/"
    most_sockets: int = 64
    # How long a dropped connection's screen is kept. After that it starts again from the storage.
    session_seconds: int = 3600
    on_sockets_changed: Callable[[], None] = lambda: None
    sockets: set[asyncio.Event] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.uploads = Uploads(lambda: self.prefix)

    async def _run_session(self, page: ft.Page) -> None:
        await self.main(page, self.uploads)

    def drop_everyone(self) -> None:
        for dropped in self.sockets:
            dropped.set()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path = Headers(scope=scope), scope["path"]
        host = headers.get("host", "").lower()
        start = (path + "/")[: len(self.prefix)]
        allowed = host in self.hosts and hmac.compare_digest(
            start.encode(errors="replace"), self.prefix.encode()
        )
        name = path[len(self.prefix) :]
        if scope["type"] == "websocket":
            is_ours = allowed and name == "ws" and headers.get("origin", "").lower() == f"http://{host}"
            if is_ours and len(self.sockets) < self.most_sockets:
                await self._connect(scope, receive, send)
            else:
                await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        elif allowed and scope["method"] == "PUT":
            with suppress(ClientDisconnect):
                is_taken = await self.uploads.take(name, Request(scope, receive).stream())
                await (Response(None, 204, _HEADERS) if is_taken else _not_found())(scope, receive, send)
        elif not allowed or scope["method"] not in ("GET", "HEAD"):
            await _not_found()(scope, receive, send)
        elif len(path) < len(self.prefix):
            await RedirectResponse(self.prefix)(scope, receive, send)
        else:
            await _file(name or "index.html", headers)(scope, receive, send)

    async def _connect(self, scope: Scope, receive: Receive, send: Send) -> None:
        dropped = asyncio.Event()
        # Since when Flet has not been listening.
        deaf_since = time.monotonic()

        async def receive_until_dropped() -> MutableMapping[str, Any]:
            nonlocal deaf_since
            message, drop = asyncio.ensure_future(receive()), asyncio.ensure_future(dropped.wait())
            deaf_since = math.inf
            try:
                await asyncio.wait((message, drop), return_when=asyncio.FIRST_COMPLETED)
                if not dropped.is_set():
                    return message.result()
            finally:
                deaf_since = time.monotonic()
                message.cancel()
                drop.cancel()
            await send_while_open({"type": "websocket.close", "code": _POLICY_VIOLATION})
            return {"type": "websocket.disconnect", "code": _POLICY_VIOLATION}

        async def send_while_open(message: MutableMapping[str, Any]) -> None:
            # A failed send would end Flet's handler before it lets go of the session.
            with suppress(OSError, RuntimeError):
                await send(message)

        self.sockets.add(dropped)
        self.on_sockets_changed()
        connection = FletApp(
            asyncio.get_running_loop(), app_manager.executor, self._run_session, None, self.session_seconds
        )
        handling = asyncio.create_task(
            connection.handle(WebSocket(scope, receive_until_dropped, send_while_open))
        )
        try:
            # Flet waits for ever on a client that leaves before it has registered, or sends nonsense.
            while not handling.done() and time.monotonic() < deaf_since + _GRACE_SECONDS:
                await asyncio.wait((handling,), timeout=1)
        finally:
            handling.cancel()
            self.sockets.discard(dropped)
            self.on_sockets_changed()


def _not_found() -> Response:
    return PlainTextResponse(
        "Not found. Ask for a new link.\nΔεν βρέθηκε. Ζητήστε νέο σύνδεσμο.", 404, _HEADERS
    )


def _file(name: str, request: Headers) -> Response:
    content = _files().get(name)
    if content is None:
        return _not_found()
    tag = f'"{content.stat().st_mtime_ns if isinstance(content, Path) else crc32(content)}"'
    headers = {**_HEADERS, "ETag": tag}
    if request.get("if-none-match") == tag:
        return Response(status_code=304, headers=headers)
    kind = _TYPES.get(Path(name).suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
    if isinstance(content, Path):
        return FileResponse(content, headers=headers, media_type=kind)
    return Response(content, headers=headers, media_type=kind)
