"""What can be asked of a tournament. A short form's values are in the route on screen."""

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


class EditForm(ClubCommand, frozen=True):
    keeps_layout = True
    field: str
    value: str | int | bool


class CreateTournament(ClubCommand, frozen=True):
    pass


class StartOwnMatch(ClubCommand, frozen=True):
    pass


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


class Choose(Change, frozen=True):
    """Answers the first question about what two phones changed differently."""

    shown: StoredTournament
    takes_the_other: bool


class SaveSettings(Change, frozen=True):
    pass


class SeatRound(Change, frozen=True):
    round: int


class UnseatRound(Change, frozen=True):
    round: int


class SaveResult(Change, frozen=True):
    pass


class ClearResult(Change, frozen=True):
    pass


class SwapWith(Change, frozen=True):
    other: int


class SavePairs(Change, frozen=True):
    pass


class RenamePair(Change, frozen=True):
    pass


class MovePair(Change, frozen=True):
    how: Move
