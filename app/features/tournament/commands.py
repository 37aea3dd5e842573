"""What can be asked of a tournament. A form's values are in the route on screen."""

from typing import Literal

from app.session.commands import Command
from app.session.photography import Shot
from app.storage.tournaments import StoredTournament
from scoring.tournament.edits import Move


class ShowTournament(Command, frozen=True):
    id: str


class DeleteTournament(Command, frozen=True):
    id: str


class RestoreTournament(Command, frozen=True):
    id: str


class AskForTournament(Command, frozen=True):
    """The form for a new one, or for the settings of the open one."""

    is_new: bool


class CreateTournament(Command, frozen=True):
    sends_form = True


class StartOwnMatch(Command, frozen=True):
    sends_form = True


class ReadCodes(Command, frozen=True):
    texts: tuple[str, ...]


class ReadPicture(Command, frozen=True):
    shot: Shot


class Send(Command, frozen=True):
    kind: Literal["png", "pdf", "csv", "json"]
    by_share_menu: bool = False


class Change(Command, frozen=True):
    """One change to the open tournament, with Undo."""


class ChooseVersion(Change, frozen=True):
    """Answers the first question about what two phones changed differently."""

    shown: StoredTournament
    takes_the_other: bool


class SaveSettings(Change, frozen=True):
    sends_form = True


class SeatRound(Change, frozen=True):
    round: int


class UnseatRound(Change, frozen=True):
    round: int


class SaveResult(Change, frozen=True):
    sends_form = True


class ClearResult(Change, frozen=True):
    sends_form = True


class SwapWith(Change, frozen=True):
    other: int


class SavePairs(Change, frozen=True):
    sends_form = True


class RenamePair(Change, frozen=True):
    sends_form = True


class MovePair(Change, frozen=True):
    sends_form = True
    how: Move
