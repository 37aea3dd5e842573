"""What can be asked of a game besides its rounds. A form's values are in the route on screen."""

from app.session.commands import Command
from scoring import Substitution


class SavePenalty(Command, frozen=True):
    sends_form = True


class RemovePenalty(Command, frozen=True):
    sends_form = True


class SaveStartingScores(Command, frozen=True):
    sends_form = True


class SetDealer(Command, frozen=True):
    seat: int
    round_index: int


class SaveSubstitute(Command, frozen=True):
    sends_form = True


class RemoveSubstitution(Command, frozen=True):
    substitution: Substitution


class Finish(Command, frozen=True):
    pass


class Reopen(Command, frozen=True):
    pass


class SaveDateAndNote(Command, frozen=True):
    sends_form = True
