"""The desktop window, where one can be had."""

import logging
import os
import sys
from collections.abc import Awaitable, Callable

import flet as ft

from app.resources import ASSETS

_log = logging.getLogger(__name__)


def has_screen() -> bool:
    return sys.platform != "linux" or bool(os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"))


async def show_window(session: Callable[[ft.Page], Awaitable[None]]) -> bool:
    """Returns when the window is closed; False if none opened, as when its client cannot be had."""
    # Flet would answer these by serving on every interface, with none of our checks.
    if not has_screen() or ft.utils.is_linux_server() or os.environ.get("FLET_FORCE_WEB_SERVER"):
        return False
    opened = False

    async def main(page: ft.Page) -> None:
        nonlocal opened
        opened = True
        await session(page)

    try:
        await ft.run_async(main, view=ft.AppView.FLET_APP, assets_dir=str(ASSETS))
    except Exception as error:
        _log.warning("The window failed: %s", error)
    return opened
