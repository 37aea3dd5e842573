"""What can be asked of the shared table."""

from app.session.commands import Command
from app.session.roles import Role


class StartSharing(Command, frozen=True):
    pass


class BringTable(Command, frozen=True):
    """The guests move to the game on the host's screen, on the link that they have."""


class NewLink(Command, frozen=True):
    pass


class StopSharing(Command, frozen=True):
    pass


class TakeSeat(Command, frozen=True):
    role = Role.WATCHER
    seat: int
