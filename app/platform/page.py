"""The settings of Flet's page itself, and its events."""

from collections.abc import Awaitable, Callable
from typing import Any

import flet as ft

from app.platform.back_button import BACK_KEYS
from app.resources import FONTS


async def device_locales(page: ft.Page) -> list[str]:
    info = await page.get_device_info()
    return [f"{one.language_code}-{one.country_code or ''}" for one in info.locales] if info else []


def set_up(page: ft.Page, background: str, on_resize: Callable[[], None]) -> None:
    page.title, page.padding, page.bgcolor = "Biriba", 0, background
    if not page.web:
        page.fonts = FONTS
        page.window.min_width, page.window.min_height = 320, 568
    page.on_resize = page.on_platform_brightness_change = on_resize
    _take_late_answers(page)


def _take_late_answers(page: ft.Page) -> None:
    """Flet stops reading its connection for good when a control that has left the screen gets an answer.

    That happens to a list that is still scrolling when Next is tapped. The page takes the answer instead.
    """
    session: Any = page.session
    handle = session.handle_invoke_method_results

    def handle_any(control_id: int, *answer: Any) -> None:
        handle(control_id if control_id in session.index else page._i, *answer)

    session.handle_invoke_method_results = handle_any


def dress(page: ft.Page, theme: str | None, language: str) -> None:
    """For what Flutter draws and says by itself, such as the Copy and Paste menu."""
    page.theme_mode = ft.ThemeMode(theme or "system")
    locale = ft.Locale(language)
    page.locale_configuration = ft.LocaleConfiguration([locale], locale)


def usable_size(page: ft.Page) -> tuple[float, float]:
    edges = page.media.padding
    return (page.width or 390) - edges.left - edges.right, (page.height or 844) - edges.top - edges.bottom


def listen_to_keys(
    page: ft.Page, on_key: Callable[[str], Awaitable[None]], on_back: Callable[[], Awaitable[None]]
) -> None:
    """Flet reports every key to the page, also one that a focused button has just acted on."""
    is_tabbing = False

    async def pressed(event: Any) -> None:
        nonlocal is_tabbing
        label = event.key
        is_text = len(label.removeprefix("Numpad ").strip()) == 1 or label in ("Backspace", "Delete")
        # After Tab, Enter and Space belong to the button that has the focus.
        is_tabbing = label == "Tab" or (is_tabbing and not is_text)
        if label in BACK_KEYS:
            await on_back()
        elif not (is_tabbing or event.ctrl or event.alt or event.meta):
            await on_key(label)

    page.on_keyboard_event = pressed
