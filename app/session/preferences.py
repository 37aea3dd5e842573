"""This device's settings."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Protocol

from msgspec.structs import replace

from app.model.settings import Settings
from app.storage.repository import Repository
from app.words.problem_words import STORAGE_ERRORS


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


class Preferences:
    def __init__(self, store: SettingsStore) -> None:
        self._store = store
        self.settings = Settings()

    async def load(self) -> None:
        self.settings = await self._store.read()

    async def remember(self, **changes: Any) -> None:
        """A setting holds for this visit even where it cannot be stored."""
        settings = replace(self.settings, **changes)
        if settings != self.settings:
            self.settings = settings
            with suppress(*STORAGE_ERRORS):
                await self._store.change(changes)
