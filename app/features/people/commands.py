"""What can be asked about the players."""

from app.session.commands import Command


class PeopleCommand(Command, frozen=True):
    # By today's name.
    player: str


class RenamePlayer(PeopleCommand, frozen=True):
    """Onto a name that is taken, this asks whether the two are one."""

    sends_form = True
    new: str


class MergePlayer(PeopleCommand, frozen=True):
    into: str


class SeparatePlayer(PeopleCommand, frozen=True):
    id: str


class HidePlayer(PeopleCommand, frozen=True):
    """From the chips only."""

    is_hidden: bool


class AnswerFormerName(Command, frozen=True):
    is_same: bool


class PartPeople(Command, frozen=True):
    sends_form = True
