"""Changing a setting, and taking a new version."""

from app.session.commands import DONE, Outcome
from app.session.session import Session
from app.settings import commands


async def update(session: Session, command: commands.SettingsCommand) -> Outcome:
    match command:
        case commands.Choose(name, value):
            await session.preferences.remember(**{name: value})
        case commands.ApplyUpdate():
            session.host.shell.apply_update()
    return DONE
