"""The phone or computer around the app. Each Flet service is made when first used, for a quick start."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import cached_property
from typing import Any

import flet as ft
import msgspec

from app.state.shell import Shell
from app.storage.format.settings import Settings

_log = logging.getLogger(__name__)
_MIME_TYPES = {"json": "application/json", "csv": "text/csv", "png": "image/png"}


async def quietly(request: Awaitable[object]) -> None:
    """For a comfort that a device may refuse, such as vibration."""
    try:
        await request
    except (RuntimeError, TimeoutError) as error:
        _log.info("The device refused: %s", error)


class Device:
    def __init__(self, page: ft.Page, shell: Shell) -> None:
        self.page = page
        self._shell = shell
        self._opener: ft.FilePicker | None = None

    @cached_property
    def _saver(self) -> "ft.FilePicker":
        return ft.FilePicker()

    def picker_for(self, on_result: Callable[[Any], Awaitable[None]]) -> "ft.FilePicker":
        """For a button's own PickFiles action."""
        self._opener = self._opener or ft.FilePicker(on_result=on_result)
        return self._opener

    @cached_property
    def wakelock(self) -> "ft.Wakelock":
        return ft.Wakelock()

    @cached_property
    def haptics(self) -> "ft.HapticFeedback":
        return ft.HapticFeedback()

    @cached_property
    def _share(self) -> "ft.Share":
        return ft.Share()

    @property
    def is_phone(self) -> bool:
        return bool(self.page.platform and self.page.platform.is_mobile())

    @property
    def can_share(self) -> bool:
        # A served page is plain HTTP, where browsers have no share sheet.
        return self._shell.can_share if self.page.web else self.is_phone

    async def save(self, name: str, data: bytes) -> bool:
        """False if the user backed out. A browser does not tell, and just downloads."""
        path = await self._saver.save_file(file_name=name, src_bytes=data)
        return self.page.web or path is not None

    async def share(self, name: str, data: bytes) -> bool:
        """Where the share sheet will not take the file, it is saved instead."""
        file = ft.ShareFile.from_bytes(data, name=name, mime_type=_MIME_TYPES[name.rpartition(".")[2]])
        try:
            result = await self._share.share_files([file])
        except RuntimeError:
            return await self.save(name, data)
        return result.status is not ft.ShareResultStatus.DISMISSED


class BrowserSettings:
    """A guest's settings, kept in the guest's own browser."""

    _KEY = "biriba.settings"

    def __init__(self) -> None:
        self._preferences = ft.SharedPreferences()
        self._settings = Settings()

    async def read(self) -> Settings:
        try:
            self._settings = msgspec.json.decode(
                str(await self._in_time(self._preferences.get(self._KEY))), type=Settings
            )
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
