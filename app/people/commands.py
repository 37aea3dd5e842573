"""What can be asked about the players."""

from app.session.commands import Command


class PeopleCommand(Command, frozen=True):
    pass


class RenamePlayer(PeopleCommand, frozen=True):
    """Onto a name that is taken, this merges the two."""

    old: str
    new: str


class SeparatePlayer(PeopleCommand, frozen=True):
    name: str
