"""One window or phone: its settings, where it is, and the game that it has open."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from msgspec.structs import replace

from app.state.host import Host
from app.state.open_game import OpenGame, undone
from app.storage.format.record import ConflictError, Record
from app.storage.format.settings import Settings
from app.storage.repository import Repository
from app.words.problem_words import STORAGE_ERRORS, storage_text
from app.words.translator import Translator, best_language, translator

Screen = Literal[
    "home",
    "new_game",
    "board",
    "entry",
    "round",
    "rules",
    "edit_game",
    "table_view",
    "share_result",
    "share_table",
    "history",
    "deleted",
    "statistics",
    "standing",
    "players",
    "house_rules",
    "rule_editor",
    "settings",
    "backup",
    "install",
    "seat",
]
Action = Callable[[], Awaitable[object] | object]
WATCHING = -1
DOUBLE_TAP_SECONDS = 0.5


@dataclass(frozen=True)
class Notice:
    """A line above the main button. It stays until the next action, since reading takes time."""

    text: str
    undo: Action | None = None
    retry: Action | None = None
    is_error: bool = False


class SettingsStore(Protocol):
    async def read(self) -> Settings: ...

    async def change(self, changes: dict[str, Any]) -> None: ...


@dataclass
class StoredSettings:
    repository: Repository

    async def read(self) -> Settings:
        return await self.repository.read(Settings)

    async def change(self, changes: dict[str, Any]) -> None:
        await self.repository.update(Settings, lambda settings: replace(settings, **changes))


class Session:
    def __init__(self, host: Host, locales: Sequence[str] = (), guest: SettingsStore | None = None) -> None:
        """A guest brings a store for its own settings, and reaches only the shared game."""
        self.host = host
        self.id = os.urandom(8).hex()
        self.is_guest = guest is not None
        self.locales = locales
        self.settings = Settings()
        self.screens: list[Screen] = ["board" if guest else "home"]
        self.open: OpenGame | None = None
        self.notice: Notice | None = None
        self.redraw: Callable[[], None] = lambda: None
        # Taps are applied one at a time and in order, however slow the storage is.
        self.turn = asyncio.Lock()
        self._first_tap: tuple[float, Notice | None] = (float("-inf"), None)
        self._store = guest or StoredSettings(host.repository)

    @property
    def t(self) -> Translator:
        return translator(self.settings.language or best_language(self.locales))

    @property
    def screen(self) -> Screen:
        return self.screens[-1]

    @property
    def current(self) -> OpenGame:
        if self.open is None:
            # A late tap on a game that has since been closed.
            raise ConflictError
        return self.open

    @property
    def is_shared(self) -> bool:
        return self.open is not None and self.host.shares(self.open.id)

    @property
    def device(self) -> str:
        return self.settings.device if self.is_guest else "host"

    @property
    def my_sides(self) -> Sequence[int]:
        """The sides that this device may enter."""
        sides = range(len(self.current.game.sides))
        return [side for side in sides if side == self.settings.seat] if self.is_guest else sides

    async def load_settings(self) -> None:
        self.settings = await self._store.read()
        if self.is_guest and not self.settings.device:
            await self.remember(device=self.id)

    async def remember(self, **changes: Any) -> None:
        """A setting holds for this visit even where it cannot be stored."""
        settings = replace(self.settings, **changes)
        if settings != self.settings:
            self.settings = settings
            with suppress(*STORAGE_ERRORS):
                await self._store.change(changes)

    async def reopen_at_start(self) -> None:
        if not self.is_guest:
            await self.remember(open_game=self.current.id)

    def go(self, screen: Screen) -> None:
        """A screen that is already on the way back is returned to, not stacked again."""
        if screen in self.screens:
            del self.screens[self.screens.index(screen) + 1 :]
        else:
            self.screens.append(screen)

    def leave(self, screen: Screen) -> None:
        if screen in self.screens[1:]:
            del self.screens[self.screens.index(screen) :]

    async def perform(self, action: Action, on: Screen | None = None) -> None:
        """Run one tap, unless the screen that it was made `on` has gone. What goes wrong becomes a notice."""
        async with self.turn:
            if on not in (None, self.screen):
                return
            self.notice = None
            try:
                outcome = action()
                if isinstance(outcome, Awaitable):
                    await outcome
            except ConflictError:
                text = self.t(
                    "This was just changed on another screen. You now see the latest; check it and try again."
                )
                self.notice = Notice(text, is_error=True)
            except STORAGE_ERRORS as error:
                text = f"{self.t('That did not go through.')} {storage_text(self.t, error)}"
                self.notice = Notice(text, retry=action, is_error=True)

    def ignore_next_tap(self) -> None:
        """The second half of a double tap lands on whatever the scoreboard has in that place."""
        self._first_tap = (time.monotonic(), self.notice)

    def is_second_tap(self) -> bool:
        """If so, the first tap's notice is put back."""
        moment, notice = self._first_tap
        is_second = time.monotonic() - moment < DOUBLE_TAP_SECONDS
        if is_second:
            self.notice = notice
        return is_second

    def announce(self) -> None:
        self.host.announce(self.id)

    async def change_game(self, record: Record, done: str) -> None:
        """Store a change to the open game, and offer to undo it."""
        game = self.current
        before = game.record
        await game.commit(record)
        after = game.record
        self.announce()
        await self.reopen_at_start()

        async def undo() -> None:
            if self.open is not game:
                raise ConflictError
            await game.commit(undone(game.record, before, after))
            self.announce()
            self.notice = Notice(self.t("Undone."))

        self.notice = Notice(done, undo=undo)
