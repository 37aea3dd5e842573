"""The pages that a server has: which of them hold a seat, and which are away and may come back."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.platform.web.line import COUNT_BYTES, SILENT_SECONDS, Goodbye, Line, beat
from app.platform.web.visit import Main, Visit, is_tap, registration

# How long an absent page's screen is kept. After that it starts again from the storage.
_AWAY_SECONDS = 3600


class Visitors:
    def __init__(self, main: Main, seats: int, patience: float, on_change: Callable[[], None]) -> None:
        self._main = main
        self._seats = seats
        self._patience = patience
        self._on_change = on_change
        self._visits: dict[str, Visit] = {}
        # In the order of their leaving, each with the timer that ends it.
        self._away: dict[Visit, asyncio.TimerHandle] = {}
        self._dismissals: list[Goodbye] = []

    @property
    def present(self) -> list[object]:
        """The address of each page that is connected. Only these hold a seat."""
        return [visit.line.peer for visit in self._visits.values() if visit.line.peer]

    def dismiss(self, why: Goodbye) -> None:
        self._dismissals.append(why)
        for visit in self._visits.values():
            visit.line.end(why)

    async def serve(self, socket: WebSocket) -> None:
        # The last two are how uvicorn and Starlette say that the other end has gone.
        with suppress(WebSocketDisconnect, OSError, RuntimeError):
            await socket.close(await self._talk(socket))

    async def _talk(self, socket: WebSocket) -> Goodbye:
        dismissals = len(self._dismissals)
        await socket.accept()
        name, count = socket.query_params.get("line", ""), socket.query_params.get("seen", "0")
        seen = int(count) if count.isdecimal() and len(count) < 10 else -1
        if visit := self._visits.get(name):
            return await self._resume(socket, visit, seen)
        if seen:
            return Goodbye.START_AFRESH
        if self._is_full:
            return Goodbye.FULL
        frame = await self._first_frame(socket)
        request = registration(frame[COUNT_BYTES:])
        # Anything may have happened during that wait.
        if len(self._dismissals) > dismissals:
            return self._dismissals[-1]
        if request is None or name in self._visits:
            return Goodbye.TRY_AGAIN
        if self._is_full:
            return Goodbye.FULL
        line = Line(self._patience, is_tap)
        line.take(frame)
        visit = Visit(line, socket.scope, request, self._main, self._left_behind(request.session_id))
        self._visits[name] = visit
        visit.task.add_done_callback(lambda _: self._forget(name))
        return await self._seat(socket, visit, 0)

    @property
    def _is_full(self) -> bool:
        return len(self.present) >= self._seats

    async def _first_frame(self, socket: WebSocket) -> bytes:
        await socket.send_json(beat(0, self._patience))
        with suppress(TimeoutError):
            async with asyncio.timeout(SILENT_SECONDS):
                return (await socket.receive()).get("bytes") or b""
        return b""

    def _left_behind(self, session_id: str | None) -> Visit | None:
        """By a page that has been reloaded. A copied tab names the session of one that is still here."""
        waiting = (visit for visit in self._away if not visit.line.ended)
        return next((visit for visit in waiting if session_id and visit.session_id == session_id), None)

    async def _resume(self, socket: WebSocket, visit: Visit, seen: int) -> Goodbye:
        if visit.line.ended:
            return Goodbye.START_AFRESH
        if not visit.line.can_resume(seen):
            # An attempt that the page gave up, which the network has delivered after all.
            return Goodbye.TRY_AGAIN
        if self._is_full and not visit.line.peer:
            return Goodbye.FULL
        visit.came_back()
        return await self._seat(socket, visit, seen)

    async def _seat(self, socket: WebSocket, visit: Visit, seen: int) -> Goodbye:
        self._stop_waiting_for(visit)
        try:
            return await visit.line.carry(socket, seen, self._on_change)
        finally:
            if not (visit.line.peer or visit.line.ended):
                self._wait_for(visit)
            self._on_change()

    def _wait_for(self, visit: Visit) -> None:
        self._stop_waiting_for(visit)
        loop = asyncio.get_running_loop()
        self._away[visit] = loop.call_later(_AWAY_SECONDS, visit.line.end, Goodbye.START_AFRESH)
        for longest_gone in list(self._away)[: -self._seats]:
            longest_gone.line.end(Goodbye.START_AFRESH)

    def _stop_waiting_for(self, visit: Visit) -> None:
        if timer := self._away.pop(visit, None):
            timer.cancel()

    def _forget(self, name: str) -> None:
        self._stop_waiting_for(self._visits.pop(name))
