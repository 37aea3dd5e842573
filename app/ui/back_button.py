"""Makes the system's Back go back one step.

Routes say only how deep the app is (`#/2`), never which game is open: a link can open nothing.
"""

import asyncio
from typing import Any

import flet as ft

from app.ui.context import Ui
from app.ui.device import quietly


def _depth_of(route: str) -> int:
    digits = route.strip("/")
    return int(digits) if digits.isascii() and digits.isdigit() and len(digits) < 4 else 0


class BackButton:
    def __init__(self, page: ft.Page, ui: Ui) -> None:
        self._page = page
        self._ui = ui
        self._in_browser = _depth_of(page.route)
        self._pushing: asyncio.Task[None] | None = None
        self._pushed = asyncio.Event()
        if page.web:
            page.on_route_change = self._route_changed
        else:
            page.views[0].can_pop = False
            page.views[0].on_confirm_pop = self._asked_to_pop

    def keep_up(self) -> None:
        """One history entry for each step forward. Chrome skips entries that no tap led to."""
        if (
            self._page.web
            and self._ui.depth > self._in_browser
            and (self._pushing is None or self._pushing.done())
        ):
            self._pushing = asyncio.create_task(quietly(self._push()))

    async def _push(self) -> None:
        while self._ui.depth > self._in_browser:
            self._pushed.clear()
            await self._page.push_route(f"/{self._in_browser + 1}")
            # Two routes within one frame would make a single entry.
            await asyncio.wait_for(self._pushed.wait(), 5)
            await asyncio.sleep(0.05)

    async def _route_changed(self, event: Any) -> None:
        before, self._in_browser = self._in_browser, _depth_of(event.route)
        self._pushed.set()
        if self._in_browser < before:
            await self._ui.back()

    async def _asked_to_pop(self) -> None:
        leaves = self._ui.depth == 0
        await self._ui.back()
        await self._page.views[0].confirm_pop(leaves)
