"""Flet's end of a line: one page's session, which takes the line for a WebSocket that never breaks."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

import flet as ft
import msgpack  # type: ignore[import-untyped]
from flet.messaging.protocol import MessageAction, RegisterClientRequestBody, decode_ext_from_msgpack
from flet_web.fastapi import FletApp, app_manager
from starlette.types import Message, Scope
from starlette.websockets import WebSocket

from app.platform.web.line import Goodbye, Line

Main = Callable[[ft.Page], Awaitable[object]]

_TAPS = ("click", "keyboard_event")
# Long enough for a reloaded page to take the session over from the line that it had before.
_HANDING_OVER_SECONDS = 5


def _body(message: bytes, action: MessageAction) -> dict[str, Any]:
    """Empty unless it is a message of that kind."""
    try:
        kind, body = msgpack.unpackb(message[1:], ext_hook=decode_ext_from_msgpack)
    except (ValueError, TypeError):
        return {}
    return body if message[0] == 0 and kind == action.value and isinstance(body, dict) else {}


def is_tap(message: bytes) -> bool:
    return _body(message, MessageAction.CONTROL_EVENT).get("name") in _TAPS


def registration(message: bytes) -> RegisterClientRequestBody | None:
    """Flet waits for ever on a client whose first message is anything else."""
    try:
        return RegisterClientRequestBody(**_body(message, MessageAction.REGISTER_CLIENT))
    except TypeError:
        return None


async def _start(page: ft.Page) -> None:
    """The same function for every visit, since Flet never lets go of one that it was given."""
    connection: Any = page.session.connection
    if connection:
        await connection.start(page)


class _Connection(FletApp):  # type: ignore[misc]
    def __init__(self, line: Line, main: Main) -> None:
        loop = asyncio.get_running_loop()
        super().__init__(loop, app_manager.executor, _start, None, _HANDING_OVER_SECONDS)
        self._line = line
        self.start = main

    @property
    def is_away(self) -> bool:
        """For app/platform/live.py."""
        return self._line.peer is None

    def send_message(self, message: object) -> None:
        # Flet drops its queue a moment before its session stops sending.
        if not self._line.ended:
            super().send_message(message)


class Visit:
    def __init__(
        self, line: Line, scope: Scope, request: RegisterClientRequestBody, main: Main, before: "Visit | None"
    ) -> None:
        """`before` is the same tab's visit before a reload, whose screen this one carries on."""
        self.line = line
        self._main = main
        self._starting: asyncio.Task[Any] | None = None
        self._greetings: set[asyncio.Task[None]] = set()
        # None until the first screen is drawn. A session that is still asking its page things would wait
        # for ever if another page took it over.
        self._page: ft.Page | None = before._page if before else None
        body = {**vars(request), "session_id": self.session_id}
        self._opening: list[Message] = [
            {"type": "websocket.connect"},
            _received(b"\0" + msgpack.packb([MessageAction.REGISTER_CLIENT.value, body])),
        ]
        self.task = asyncio.create_task(self._run(scope, before))

    @property
    def session_id(self) -> str | None:
        return self._page.session.id if self._page else None

    def came_back(self) -> None:
        """The app hears of it as of Flet's own reconnection, and catches up."""
        if self._page:
            task = asyncio.create_task(self._page.session.dispatch_connect_event())
            self._greetings.add(task)
            task.add_done_callback(self._greetings.discard)

    async def _run(self, scope: Scope, before: "Visit | None") -> None:
        try:
            if before:
                before.line.end(Goodbye.START_AFRESH)
                await asyncio.wait([before.task])
            # The registration, which goes to Flet as amended above.
            await self.line.receive()
            await _Connection(self.line, self._start).handle(WebSocket(scope, self._receive, self._send))
        finally:
            self.line.end(Goodbye.START_AFRESH)
            # It would otherwise go on to open a window for a session that is already closed.
            if self._starting:
                self._starting.cancel()

    async def _start(self, page: ft.Page) -> None:
        self._starting = asyncio.current_task()
        await self._main(page)
        self._page = page

    async def _receive(self) -> Message:
        if self._opening:
            return self._opening.pop(0)
        message = await self.line.receive()
        return _received(message) if message else {"type": "websocket.disconnect", "code": 1000}

    async def _send(self, event: Message) -> None:
        if event["type"] == "websocket.send":
            self.line.send(event["bytes"])


def _received(message: bytes) -> Message:
    return {"type": "websocket.receive", "bytes": message}
