"""Changing a setting, and taking a new version."""

from app.features.settings import commands
from app.session.commands import DONE, Command, Outcome
from app.session.feature import Feature


class SettingsFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        match command:
            case commands.Choose(name, value):
                await self.session.preferences.remember(**{name: value})
            case commands.ApplyUpdate():
                self.session.host.shell.apply_update()
        return DONE
