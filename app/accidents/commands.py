"""What can be asked of a game besides its rounds. A form's values are in the route on screen."""

from app.session.commands import Command
from scoring import Substitution


class AccidentCommand(Command, frozen=True):
    pass


class SavePenalty(AccidentCommand, frozen=True):
    sends_form = True


class RemovePenalty(AccidentCommand, frozen=True):
    sends_form = True


class SaveStartingScores(AccidentCommand, frozen=True):
    sends_form = True


class SetDealer(AccidentCommand, frozen=True):
    seat: int
    round_index: int


class SaveSubstitute(AccidentCommand, frozen=True):
    sends_form = True


class RemoveSubstitution(AccidentCommand, frozen=True):
    substitution: Substitution


class Finish(AccidentCommand, frozen=True):
    pass


class Reopen(AccidentCommand, frozen=True):
    pass


class SaveDateAndNote(AccidentCommand, frozen=True):
    sends_form = True
