"""Keeps a screen up to date with the other windows and phones.

Flet's pubsub does not serve: it gives the desktop window and each server a hub of its own.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import flet as ft

from app.session.dispatch import Dispatch
from app.session.session import Session

# Another process on the same folder announces nothing, so the open game is also looked at this often.
_POLL_SECONDS = 2


def follow_changes(
    page: ft.Page, session: Session, dispatch: Dispatch, on_reconnect: Callable[[], None]
) -> None:
    announced = asyncio.Event()

    async def follow() -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(announced.wait(), _POLL_SECONDS)
            was_announced = announced.is_set()
            announced.clear()
            # Nothing is drawn for a served page that is away. It catches up when it is back.
            connection = page.session.connection
            if connection is not None and not getattr(connection, "is_away", False):
                await dispatch.refresh(was_announced=was_announced)

    def reconnected() -> None:
        on_reconnect()
        announced.set()

    def close() -> None:
        session.host.changes.forget(session.id)
        task.cancel()

    task = asyncio.create_task(follow())
    session.host.changes.listen(session.id, announced.set)
    page.on_connect, page.on_close = reconnected, close
