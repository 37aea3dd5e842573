"""Tells the page when the app has stopped working, so that it does not just freeze."""

import asyncio
import traceback
from collections.abc import Callable
from typing import Any

import flet as ft

# One reads Flet's connection and the other draws. Either ends at its first exception, without a word.
_LOOPS = ("receive_loop", "__updates_scheduler")


def report_crashes(page: ft.Page, report: Callable[[str], None]) -> None:
    """Call it once the page is drawn."""

    def ended(task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()):
            report("".join(traceback.format_exception(error)))

    for task in asyncio.all_tasks():
        if getattr(task.get_coro(), "__name__", "") in _LOOPS:
            task.add_done_callback(ended)
    # After an exception in a handler Flet shows a traceback, which an installed app has no way to leave.
    session: Any = page.session
    session.error = report
