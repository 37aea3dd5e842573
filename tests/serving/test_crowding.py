"""Connections that say nothing, or are reset, do not keep a guest out."""

import asyncio
import errno
import logging
import socket
from asyncio.proactor_events import BaseProactorEventLoop

from tests.serving.wire import serving
from tools.drivers.flaky_proxy import NO_LINGER


def test_silent_connections_make_room_for_a_guest():
    async def run():
        async with serving() as site:
            silent = [await site.silent_connection() for _ in range(130)]
            assert await site.status() == 200
            await asyncio.gather(silent[0][0].read(), return_exceptions=True)

    asyncio.run(run())


def test_silent_connections_push_out_nobody_who_has_the_link():
    async def run():
        async with serving() as site:
            guest, loading = await site.guest(), await site.silent_connection()
            for _ in range(100):
                await site.silent_connection()
                assert await site.status(over=loading) == 200
            for _ in range(130):
                await site.socket()
            assert len(site.app.visitors.present) == 1
            assert guest.socket.close_code is None

    asyncio.run(run())


def test_sockets_that_never_register_hold_no_seat():
    async def run():
        async with serving(seats=16) as site:
            for _ in range(17):
                await site.socket()
            await site.guest()
            assert len(site.app.visitors.present) == 1

    asyncio.run(run())


def test_connections_that_are_reset_before_they_are_accepted_leave_the_server_listening():
    """On this system's own event loop. Only Windows' fails at this."""

    async def run():
        async with serving() as site:
            for _ in range(5):
                # These calls block, so the server has no turn between the connection and its reset.
                with socket.create_connection(("127.0.0.1", site.port)) as connection:
                    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, NO_LINGER)
                assert await site.status() == 200

    asyncio.run(run())


class WindowsLoop(asyncio.SelectorEventLoop):
    """CPython's own code for accepting on Windows, over a proactor whose first connection was reset.

    There, AcceptEx then ends with ERROR_NETNAME_DELETED, which `IocpProactor.accept` sets on its future.
    """

    _start_serving = BaseProactorEventLoop._start_serving
    sock_accept = BaseProactorEventLoop.sock_accept

    def __init__(self):
        super().__init__()
        self._proactor, self._accept_futures = self, {}
        self.has_failed = asyncio.Event()

    def accept(self, listener):
        async def finish_accept():
            connection, address = await asyncio.SelectorEventLoop.sock_accept(self, listener)
            if self.has_failed.is_set():
                return connection, address
            connection.close()
            self.has_failed.set()
            raise OSError(errno.EINVAL, "The specified network name is no longer available")

        async def accept_coro():
            await future

        future = self.create_task(finish_accept())
        self.create_task(accept_coro())
        return future


def test_on_windows_a_reset_connection_leaves_the_server_listening(caplog):
    async def run():
        async with serving() as site:
            await site.silent_connection()
            await asyncio.get_running_loop().has_failed.wait()
            await asyncio.sleep(0.1)
            assert await site.status() == 200

    with asyncio.Runner(loop_factory=WindowsLoop) as runner:
        runner.run(run())
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
