"""Keeps a screen up to date with the other windows and phones."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakKeyDictionary

import flet as ft
from flet.pubsub.pubsub_client import PubSubClient
from flet.pubsub.pubsub_hub import PubSubHub

from app.state.host import Host
from app.ui.context import Ui

# Another process on the same folder announces nothing, so the open game is also looked at this often.
_POLL_SECONDS = 2
# Flet gives the desktop window and each server a hub of its own; they must all share one.
_hubs: "WeakKeyDictionary[Host, PubSubHub]" = WeakKeyDictionary()


def follow_changes(page: ft.Page, ui: Ui, on_change: Callable[[], None]) -> None:
    session, host = ui.session, ui.session.host
    if host not in _hubs:
        hub = _hubs[host] = PubSubHub(asyncio.get_running_loop())
        host.announce = lambda sender: hub.send_others(sender, "changed")
    client = PubSubClient(_hubs[host], session.id)
    changed = asyncio.Event()

    async def wake(*_: object) -> None:
        changed.set()

    async def follow() -> None:
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _POLL_SECONDS)
            was_announced = changed.is_set()
            changed.clear()
            if page.session.connection is not None:
                async with session.turn:
                    reloaded = await ui.games.refresh()
                if reloaded or was_announced:
                    on_change()

    def close() -> None:
        client.unsubscribe_all()
        task.cancel()

    task = asyncio.create_task(follow())
    client.subscribe(wake)
    page.on_connect, page.on_close = wake, close
