"""What both servers serve: the client's files, a WebSocket that is checked first, and awaited uploads."""

import hmac
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from dataclasses import dataclass

import flet as ft
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from app.platform.uploads import Uploads
from app.platform.web import pages
from app.platform.web.line import Goodbye
from app.platform.web.visitors import Visitors

_POLICY_VIOLATION = 1008


@dataclass(eq=False)
class WebApp:
    """An ASGI app. Whatever fails a check gets the same answer, which tells nothing."""

    main: Callable[[ft.Page, Uploads], Awaitable[object]]
    # The values of the Host header that are really this server. Any other may be DNS rebinding.
    hosts: Collection[str]
    # Where the app lives; for the table it holds the secret.
    prefix: str = "/"
    seats: int = 64
    # The seconds of silence after which a page says that it has no connection. On this computer
    # no network can fail, and silence is only a long job.
    patience: float = 30
    on_visitors_changed: Callable[[], None] = lambda: None

    def __post_init__(self) -> None:
        self.uploads = Uploads(lambda: self.prefix)
        self.visitors = Visitors(self._run_session, self.seats, self.patience, self.on_visitors_changed)
        self.is_stopped = False

    async def _run_session(self, page: ft.Page) -> None:
        await self.main(page, self.uploads)

    def move_to(self, prefix: str) -> None:
        self.prefix = prefix
        self.visitors.dismiss(Goodbye.LINK_ENDED)

    def stop(self) -> None:
        """From now on the link only says that the sharing has stopped."""
        self.is_stopped = True
        self.visitors.dismiss(Goodbye.STOPPED)

    def has_the_link(self, scope: Scope) -> bool:
        start = (scope["path"] + "/")[: len(self.prefix)].encode(errors="replace")
        host = Headers(scope=scope).get("host", "").lower()
        return host in self.hosts and hmac.compare_digest(start, self.prefix.encode())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, name = Headers(scope=scope), scope["path"][len(self.prefix) :]
        if scope["type"] != "websocket":
            with suppress(ClientDisconnect):
                await (await self._answer(Request(scope, receive), name))(scope, receive, send)
            return
        is_own_page = headers.get("origin", "").lower() == f"http://{headers.get('host', '').lower()}"
        if self.has_the_link(scope) and is_own_page and name == "ws" and not self.is_stopped:
            await self.visitors.serve(WebSocket(scope, receive, send))
        else:
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})

    async def _answer(self, request: Request, name: str) -> Response:
        if not self.has_the_link(request.scope) or request.method not in ("GET", "HEAD", "PUT"):
            return pages.not_found()
        if self.is_stopped:
            return pages.stopped()
        if request.method == "PUT":
            is_taken = await self.uploads.take(name, request.stream())
            return Response(None, 204, pages.HEADERS) if is_taken else pages.not_found()
        if len(request.scope["path"]) < len(self.prefix):
            return RedirectResponse(self.prefix)
        return pages.file(name or "index.html", request.headers)
