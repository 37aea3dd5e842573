"""A guest's settings, kept in the guest's own browser."""

import asyncio
import logging
from collections.abc import Awaitable
from typing import Any

import flet as ft
import msgspec

from app.model.settings import Settings
from app.platform.device import quietly

_log = logging.getLogger(__name__)


class BrowserSettings:
    _KEY = "biriba.settings"

    def __init__(self) -> None:
        self._preferences = ft.SharedPreferences()
        self._settings = Settings()

    async def read(self) -> Settings:
        """It waits out a break in the connection: the defaults would be stored over the phone's seat."""
        try:
            self._settings = msgspec.json.decode(str(await self._preferences.get(self._KEY)), type=Settings)
        except (msgspec.DecodeError, RuntimeError, TimeoutError) as error:
            _log.info("Starting from the default settings: %s", error)
        return self._settings

    async def change(self, changes: dict[str, Any]) -> None:
        self._settings = msgspec.structs.replace(self._settings, **changes)
        text = msgspec.json.encode(self._settings).decode()
        await quietly(self._in_time(self._preferences.set(self._KEY, text)))

    async def _in_time(self, request: Awaitable[object]) -> object:
        """A phone that has fallen asleep never answers, and its later taps would wait behind this one."""
        return await asyncio.wait_for(request, 10)
