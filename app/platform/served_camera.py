"""The live camera of a page that this computer serves to itself.

Flet gives Python no way to call a page's script. But it can store a preference, which
assets/web/served-camera.js overhears and answers with an upload.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import get_args

import flet as ft

from app.platform.device import Device
from app.platform.uploads import Uploads
from app.reader.picture import Picture, PictureError
from app.session.photography import Box, CameraState, PhotoError, Reader, Shot

_KEY = "biriba.camera"
_SHUTTER_SECONDS = 10
# So that the wait ends for a page that was closed with its camera on.
_WATCHING_SECONDS = 3600


class _Frame:
    def __init__(self, jpeg: bytes) -> None:
        self._jpeg = jpeg

    async def open(self, reader: Reader) -> Picture:
        return await reader.open(self._jpeg)


class ServedCamera:
    def __init__(self, device: Device, uploads: Uploads, on_change: Callable[[], None]) -> None:
        self._device = device
        self._uploads = uploads
        self._on_change = on_change
        self._wish: dict[str, object] = {"isOn": False, "isCovered": False, "box": None}
        self._watching: asyncio.Task[None] | None = None
        self.state: CameraState = "starting"

    @cached_property
    def _preferences(self) -> "ft.SharedPreferences":
        return ft.SharedPreferences()

    def switch(self, *, is_on: bool, is_covered: bool) -> None:
        self._change(isOn=is_on, isCovered=is_covered)

    def place(self, box: Box) -> None:
        self._change(box=box._asdict())

    def reconnected(self) -> None:
        """The page may have been reloaded, and then it knows nothing."""
        if self._wish["isOn"]:
            self._send_wish()

    def _change(self, **changes: object) -> None:
        if self._wish | changes != self._wish:
            self._wish |= changes
            self._send_wish()

    def _send_wish(self) -> None:
        self._device.request(self._tell(wish=self._wish))
        if self._watching:
            self._watching.cancel()
        if self._wish["isOn"]:
            self._watching = asyncio.create_task(self._watch())
        elif self.state == "live":
            self.state = "starting"

    async def _tell(self, **message: object) -> None:
        await self._preferences.set(_KEY, json.dumps(message))

    async def _watch(self) -> None:
        async def ask(address: str) -> None:
            await self._tell(known=self.state, stateTo=address)

        states = {state.encode(): state for state in get_args(CameraState)}
        with suppress(PhotoError, PictureError):
            while True:
                self._become(states.get(await self._uploads.receive(ask, _WATCHING_SECONDS), "unavailable"))
        self._become("unavailable")

    def _become(self, state: CameraState) -> None:
        self.state = state
        self._on_change()

    async def shoot(self) -> Shot:
        jpeg = await self._uploads.receive(lambda to: self._tell(frameTo=to), _SHUTTER_SECONDS)
        if not jpeg:
            raise PhotoError("no_frame")
        return _Frame(jpeg)
