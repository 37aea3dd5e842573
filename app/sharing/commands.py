"""What can be asked of the shared table."""

from app.session.commands import Command
from app.session.roles import Role


class SharingCommand(Command, frozen=True):
    pass


class StartSharing(SharingCommand, frozen=True):
    pass


class BringTable(SharingCommand, frozen=True):
    """The guests move to the game on the host's screen, on the link that they have."""


class NewLink(SharingCommand, frozen=True):
    pass


class StopSharing(SharingCommand, frozen=True):
    pass


class TakeSeat(SharingCommand, frozen=True):
    role = Role.WATCHER
    seat: int
