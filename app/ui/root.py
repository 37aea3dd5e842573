"""Connects one Flet page to the app's state."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from typing import Any

import flet as ft

from app.resources import FONTS
from app.state import keyboard
from app.state.host import Host
from app.state.session import Screen, Session
from app.state.shell import Glance
from app.ui.back_button import BackButton
from app.ui.context import Ui
from app.ui.device import BrowserSettings, Device, quietly
from app.ui.theme import DARK, FELT, LIGHT, Look
from app.ui.view import window

_NEED_HISTORY: set[Screen] = {
    "home",
    "new_game",
    "edit_game",
    "history",
    "deleted",
    "statistics",
    "standing",
    "players",
    "house_rules",
}
_PROBE_SIZE = 16


async def run_session(page: ft.Page, host: Host, *, is_guest: bool = False) -> None:
    info = await page.get_device_info()
    locales = [locale.language_code or "" for locale in info.locales] if info else []
    session = Session(host, locales, BrowserSettings() if is_guest else None)
    ui = Ui(session, Device(page, host.shell))
    await ui.games.start()
    _Root(page, ui).show()


class _Root:
    def __init__(self, page: ft.Page, ui: Ui) -> None:
        self._page = page
        self._ui = ui
        self._back = BackButton(page, ui)
        self._device_scale = 1.0
        self._screen: Screen | None = None
        self._awake = False
        self._glance: Glance | None = None
        self._tabbing = False
        self._tasks: set[asyncio.Task[None]] = set()

    def show(self) -> None:
        page, ui = self._page, self._ui
        page.title, page.padding, page.bgcolor = "Biriba", 0, FELT
        if not page.web:
            page.fonts = FONTS
            page.window.min_width, page.window.min_height = 320, 568
        page.on_resize = page.on_platform_brightness_change = self._redraw
        page.on_app_lifecycle_state_change = self._lifecycle_changed
        page.on_keyboard_event = self._key_pressed
        ui.after_action = self._after_action
        ui.session.host.shell.watch(lambda: page.run_task(self._redraw))
        if not page.pyodide:
            from app.ui.live import follow_changes

            follow_changes(page, ui, partial(self._after_action, from_elsewhere=True))
        self._dress_page()
        page.render(_app, self)
        ui.session.host.shell.ready()
        self._after_action()

    async def _redraw(self) -> None:
        self._ui.session.redraw()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _after_action(self, *, from_elsewhere: bool = False) -> None:
        ui, session = self._ui, self._ui.session
        ui.games.settle()
        arrived = session.screen != self._screen
        if arrived:
            self._screen, ui.sheet = session.screen, None
        if (arrived or from_elsewhere) and session.screen in _NEED_HISTORY and not session.is_guest:
            self._spawn(self._load_history())
        self._dress_page()
        session.redraw()
        self._back.keep_up()
        self._keep_awake()
        if session.host.shell.is_site and (glance := ui.games.glance()) and glance != self._glance:
            self._glance = glance
            self._spawn(session.host.shell.show_at_start(glance))

    async def _load_history(self) -> None:
        await self._ui.library.load()
        self._ui.session.redraw()

    def _dress_page(self) -> None:
        """For what Flutter draws and says by itself, such as the Copy and Paste menu."""
        session = self._ui.session
        self._page.theme_mode = ft.ThemeMode(session.settings.theme or "system")
        locale = ft.Locale(session.t.language)
        self._page.locale_configuration = ft.LocaleConfiguration([locale], locale)

    def _keep_awake(self, *, again: bool = False) -> None:
        session, device = self._ui.session, self._ui.device
        wanted = session.settings.keep_awake and session.open is not None and "board" in session.screens
        if wanted != self._awake or (wanted and again):
            self._awake = wanted
            self._spawn(quietly(device.wakelock.enable() if wanted else device.wakelock.disable()))

    def _lifecycle_changed(self, event: Any) -> None:
        # A browser drops the wake lock whenever the page is hidden.
        if event.state in (ft.AppLifecycleState.SHOW, ft.AppLifecycleState.RESUME):
            self._keep_awake(again=True)

    async def _key_pressed(self, event: Any) -> None:
        ui, key = self._ui, keyboard.key_of(event.key)
        in_game = ui.session.open and ui.session.screen in ("board", "entry")
        # After Tab, Enter and Space belong to the button that has the focus.
        self._tabbing = event.key == "Tab" or (self._tabbing and key in ("", " ", keyboard.ENTER))
        if event.key == "Escape":
            await ui.back()
        elif key and in_game and not (self._tabbing or ui.sheet or event.ctrl or event.alt or event.meta):
            await ui.perform(partial(keyboard.type_key, ui.games, key))

    def _measured(self, event: Any) -> None:
        scale = round(event.height / _PROBE_SIZE, 2)
        if scale > 0 and abs(scale - self._device_scale) > 0.07:
            self._device_scale = scale
            self._ui.session.redraw()

    def draw(self) -> ft.Control:
        page, ui, settings = self._page, self._ui, self._ui.session.settings
        dark = settings.theme == "dark" if settings.theme else page.platform_brightness == ft.Brightness.DARK
        edges = page.media.padding
        ui.look = Look(
            ui.t.language,
            DARK if dark else LIGHT,
            (page.width or 390) - edges.left - edges.right,
            (page.height or 844) - edges.top - edges.bottom,
            scale=max(1, self._device_scale, settings.text_percent / 100),
            device_scale=self._device_scale,
        )
        # Flet does not tell how much the device enlarges text, so an unseen line is measured.
        line = ft.Text(" ", size=_PROBE_SIZE, style=ft.TextStyle(height=1), on_size_change=self._measured)
        probe = ft.Container(ft.Semantics(content=line, exclude_semantics=True), left=0, top=0)
        return ft.SafeArea(ft.Stack([probe, *window(ui)], fit=ft.StackFit.EXPAND), expand=True)

    def redraw_with(self, redraw: Any) -> None:
        self._ui.session.redraw = redraw


@ft.component
def _app(root: _Root) -> ft.Control:
    _, set_version = ft.use_state(0)
    root.redraw_with(lambda: set_version(lambda version: version + 1))
    return root.draw()
