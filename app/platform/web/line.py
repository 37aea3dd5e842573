"""A page's messages, both ways, in order and once each, over as many WebSockets as that takes.

Flet cannot mend a connection. What was on its way is lost, and a client that reconnects to its old session
freezes for minutes. So neither end of Flet learns of a break. The other end is assets/web/line.js.

| To | Frame | Holds |
|---|---|---|
| the page | text | a beat: how many messages arrived and were dropped, and how long a silence may last |
| the page | binary | a piece of a message, after a byte that is 1 if more of it follows |
| the server | binary | how many pieces the page had seen, in four bytes; then a message, or nothing |
"""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum

from starlette.websockets import WebSocket

BEAT_SECONDS = 1
# A page answers every beat, so one that says nothing for this long is asleep or out of reach.
SILENT_SECONDS = 10
COUNT_BYTES = 4
# On a slow network a whole screen could take so long that the page took it for silence.
_PIECE_BYTES = 16 * 1024
_MOST_UNSEEN_PIECES = 512
_LONGEST_BACKLOG_SECONDS = 60
_TOO_LARGE = 1009


class Goodbye(IntEnum):
    """Why a WebSocket is closed. The page has the same list."""

    TRY_AGAIN = 4000
    START_AFRESH = 4001
    LINK_ENDED = 4002
    STOPPED = 4003
    FULL = 4004


def beat(got: int, patience: float, dropped: int = 0) -> dict[str, float]:
    return {"got": got, "dropped": dropped, "patience": patience}


class Line:
    def __init__(self, patience: float, is_tap: Callable[[bytes], bool]) -> None:
        """After `patience` seconds of silence the page says that it has no connection."""
        self._patience = patience
        self._is_tap = is_tap
        self._inbox: asyncio.Queue[bytes | None] = asyncio.Queue()
        self._got = self._dropped = 0
        # By number, with the time of sending, until the page has seen them.
        self._unseen: dict[int, tuple[float, bytes]] = {}
        self._seen = self._sent = 0
        self._has_more = asyncio.Event()
        self._carrying: list[asyncio.Task[None]] = []
        # The address of the WebSocket that carries it. None while the page is away.
        self.peer: object = None
        self.ended: Goodbye | None = None

    async def receive(self) -> bytes | None:
        """None once the line has ended."""
        return await self._inbox.get()

    def send(self, message: bytes) -> None:
        if len(self._unseen) > _MOST_UNSEEN_PIECES and self._seconds_behind > _LONGEST_BACKLOG_SECONDS:
            self.end(Goodbye.START_AFRESH)
        for start in range(0, len(message), _PIECE_BYTES):
            end = start + _PIECE_BYTES
            self._unseen[self._sent] = (time.monotonic(), bytes([end < len(message)]) + message[start:end])
            self._sent += 1
        self._has_more.set()

    def end(self, why: Goodbye) -> None:
        if not self.ended:
            self.ended = why
            self._inbox.put_nowait(None)
            self._hang_up()

    def can_resume(self, seen: int) -> bool:
        return self._seen <= seen <= self._sent

    def take(self, frame: bytes) -> None:
        seen, message = int.from_bytes(frame[:COUNT_BYTES]), frame[COUNT_BYTES:]
        while self._seen < min(seen, self._sent):
            del self._unseen[self._seen]
            self._seen += 1
        if message:
            self._got += 1
            # Flet would give a late tap to whichever button has since taken that one's place.
            if self._seconds_behind > self._patience and self._is_tap(message):
                self._dropped += 1
            else:
                self._inbox.put_nowait(message)

    @property
    def _seconds_behind(self) -> float:
        """For how long the page's screen has been out of date."""
        return time.monotonic() - self._unseen[self._seen][0] if self._unseen else 0

    async def carry(self, socket: WebSocket, seen: int, on_attached: Callable[[], None]) -> Goodbye:
        """Until this WebSocket fails, or a later one takes its place."""
        self._hang_up()
        tasks = [asyncio.create_task(self._read(socket)), asyncio.create_task(self._write(socket, seen))]
        self._carrying, self.peer = tasks, socket.scope["client"]
        on_attached()
        try:
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            if self._carrying is tasks:
                self._hang_up()
            # Whichever way the socket failed, the page's answer is to open another.
            await asyncio.gather(*tasks, return_exceptions=True)
        return self.ended or Goodbye.TRY_AGAIN

    def _hang_up(self) -> None:
        for task in self._carrying:
            task.cancel()
        self._carrying, self.peer = [], None

    async def _read(self, socket: WebSocket) -> None:
        while True:
            async with asyncio.timeout(max(SILENT_SECONDS, self._patience)):
                event = await socket.receive()
            if event.get("code") == _TOO_LARGE:
                # The page would send it again for ever.
                self.end(Goodbye.START_AFRESH)
            if not event.get("bytes"):
                return
            self.take(event["bytes"])

    async def _write(self, socket: WebSocket, number: int) -> None:
        while True:
            await socket.send_json(beat(self._got, self._patience, self._dropped))
            next_beat = time.monotonic() + BEAT_SECONDS
            while (seconds_left := next_beat - time.monotonic()) > 0:
                if number < self._sent:
                    await socket.send_bytes(self._unseen[number][1])
                    number += 1
                    continue
                self._has_more.clear()
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds_left):
                        await self._has_more.wait()
