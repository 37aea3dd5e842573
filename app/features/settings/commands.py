"""What can be asked of this device."""

from typing import Literal

from app.session.commands import Command
from app.session.roles import Role

SettingName = Literal["language", "theme", "text_percent", "keep_awake"]


class Choose(Command, frozen=True):
    role = Role.WATCHER
    name: SettingName
    value: str | int | bool | None


class ApplyUpdate(Command, frozen=True):
    pass
