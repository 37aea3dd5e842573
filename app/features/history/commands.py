"""What can be asked of the history."""

from typing import TYPE_CHECKING

from app.session.commands import Command

if TYPE_CHECKING:
    pass


class AskForOldResult(Command, frozen=True):
    pass


class SaveOldResult(Command, frozen=True):
    sends_form = True
