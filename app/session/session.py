"""One window or phone: the parts of it that every feature uses."""

import os
from collections.abc import Callable, Sequence
from typing import TypeVar, cast

from app.model.settings import Settings
from app.session.device import Files
from app.session.forms import Forms
from app.session.host import Host
from app.session.household import OpenHousehold
from app.session.long_job import LongJob
from app.session.messages import Messages
from app.session.navigation import Navigation
from app.session.photography import Camera
from app.session.preferences import Preferences, SettingsStore, StoredSettings
from app.session.routes import Home, Seat
from app.words.translator import LANGUAGES, Translator, best_language, translator

Part = TypeVar("Part")


class Session:
    def __init__(
        self,
        host: Host,
        files: Files,
        redraw: Callable[[], None],
        locales: Sequence[str],
        guest: SettingsStore | None,
        camera: Camera | None,
        moved: Callable[[], None],
    ) -> None:
        """A guest brings a store for its own settings. `moved` is for when the screen changes with no tap."""
        self.id = os.urandom(8).hex()
        self.host = host
        self.files = files
        self.redraw = redraw
        self.camera = camera
        self.moved = moved
        self.job = LongJob(redraw)
        self._parts: dict[object, object] = {}
        self.is_guest = guest is not None
        self.preferences = Preferences(guest or StoredSettings(host.repository))
        self.household = OpenHousehold(host.repository)
        self.navigation = Navigation(Seat() if guest else Home())
        self.forms = Forms(host.repository)
        self.messages = Messages()
        self._device_language = best_language(locales)

    def of(self, kind: Callable[["Session"], Part]) -> Part:
        """This session's one object of a feature's class, such as the open game. Its first use makes it."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        return cast(Part, self._parts[kind])

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def t(self) -> Translator:
        chosen = self.settings.language
        return translator(chosen if chosen in LANGUAGES else self._device_language)

    @property
    def device_id(self) -> str:
        """Who holds a side at a shared table."""
        return self.settings.device if self.is_guest else "host"

    @property
    def seat(self) -> int | None:
        """A guest's side. One that was chosen for another game would be somebody else's in this one."""
        table = self.host.table
        return self.settings.seat if table and self.settings.seat_game == table.first_game else None

    def announce(self) -> None:
        self.host.changes.announce(self.id)
