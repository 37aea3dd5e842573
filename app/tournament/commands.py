"""What can be asked of a tournament. A form's values are in the route on screen."""

from typing import Literal

from app.session.commands import ClubCommand
from app.session.photography import Shot
from app.storage.tournaments import StoredTournament
from scoring.tournament.edits import Move


class ShowTournament(ClubCommand, frozen=True):
    id: str


class DeleteTournament(ClubCommand, frozen=True):
    id: str


class RestoreTournament(ClubCommand, frozen=True):
    id: str


class AskForTournament(ClubCommand, frozen=True):
    """The form for a new one, or for the settings of the open one."""

    is_new: bool


class CreateTournament(ClubCommand, frozen=True):
    sends_form = True


class StartOwnMatch(ClubCommand, frozen=True):
    sends_form = True


class ReadCodes(ClubCommand, frozen=True):
    texts: tuple[str, ...]


class ReadPicture(ClubCommand, frozen=True):
    shot: Shot


class Send(ClubCommand, frozen=True):
    kind: Literal["png", "pdf", "csv", "json"]
    by_share_sheet: bool = False


class Change(ClubCommand, frozen=True):
    """One change to the open tournament, with Undo."""


class TakeBack(Change, frozen=True):
    before: StoredTournament
    after: StoredTournament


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
