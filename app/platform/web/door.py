"""Accepts a server's connections, and keeps room for the next one.

asyncio's own server will not do. On Windows it closes the listening socket for good when a connection is
reset before it has been accepted (cpython#93821), and Flet's window needs that event loop. Nor will uvicorn's
limit, which counts connections that say nothing, and refuses everybody once there are enough of those.
"""

import asyncio
import logging
import socket
from collections.abc import Callable, Collection

# With the guests' own, these stay under the 256 open files that macOS allows a program.
MOST_STRANGERS = 48
MOST_KNOWN = 112
# So that a lasting failure, such as having no file left to open, does not spin.
_PAUSE_SECONDS = 0.05

_log = logging.getLogger(__name__)


def _is_news(record: logging.LogRecord) -> bool:
    """On Windows asyncio prints a traceback for a reset connection, from two places that nobody awaits."""
    is_network_error = isinstance(record.exc_info[1], OSError) if record.exc_info else False
    places = ("accept_coro", "_call_connection_lost")
    return not (is_network_error and any(place in record.getMessage() for place in places))


class Door:
    def __init__(
        self,
        listener: socket.socket,
        new_protocol: Callable[[], asyncio.Protocol],
        seated: Callable[[], Collection[object]],
    ) -> None:
        """`seated` gives the addresses of the connections that never have to make room."""
        self._listener = listener
        self._new_protocol = new_protocol
        self._seated = seated
        # By address, the oldest first: those that have not shown the link yet, and those that have.
        self._strangers: dict[object, asyncio.Transport] = {}
        self._known: dict[object, asyncio.Transport] = {}
        logging.getLogger("asyncio").addFilter(_is_news)

    async def keep(self) -> None:
        """Until it is cancelled."""
        self._listener.setblocking(False)
        while True:
            try:
                await self._let_one_in()
            except OSError as error:
                _log.info("A connection was lost as it arrived: %s", error)
                await asyncio.sleep(_PAUSE_SECONDS)

    async def _let_one_in(self) -> None:
        loop = asyncio.get_running_loop()
        connection, address = await loop.sock_accept(self._listener)
        try:
            # Otherwise a tap's answer can wait for the acknowledgement of the beat before it.
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            transport, _ = await loop.connect_accepted_socket(self._new_protocol, connection)
        except OSError:
            connection.close()
            raise
        self._known.pop(address[:2], None)
        self._add(self._strangers, address[:2], transport, MOST_STRANGERS)

    def recognise(self, address: object) -> None:
        """This connection has shown the link, so no number of strangers can push it out."""
        if transport := self._strangers.pop(address, None) or self._known.pop(address, None):
            self._add(self._known, address, transport, MOST_KNOWN)

    def _add(
        self, group: dict[object, asyncio.Transport], address: object, new: asyncio.Transport, most: int
    ) -> None:
        # One that is closing keeps its socket for as long as it has something left to send.
        for closed in [
            at for at, one in group.items() if one.is_closing() and not one.get_write_buffer_size()
        ]:
            del group[closed]
        group[address] = new
        seated = self._seated()
        for oldest in [at for at in group if at not in seated][:-most]:
            group.pop(oldest).abort()
