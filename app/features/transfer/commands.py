"""What can be sent out, and taken in."""

from typing import TYPE_CHECKING

from app.session.commands import Command
from app.session.roles import Role

if TYPE_CHECKING:
    from app.files.spreadsheet import roles


class Send(Command, frozen=True):
    """Something on its way out."""


class SaveSpreadsheet(Send, frozen=True):
    pass


class SaveScoreSheet(Send, frozen=True):
    pass


class SendPicture(Send, frozen=True):
    role = Role.WATCHER
    by_share_menu: bool


class Export(Send, frozen=True):
    as_spreadsheet: bool = False
    by_share_menu: bool = False
    # For a spreadsheet: a row for each game, not for each side in each round.
    per_game: bool = False


class HandOver(Send, frozen=True):
    by_share_menu: bool


class Import(Command, frozen=True):
    file_name: str
    data: bytes


class SpreadsheetCommand(Command, frozen=True):
    """About the spreadsheet whose reading is on screen."""


class SetColumnRole(SpreadsheetCommand, frozen=True):
    column: int
    holds: "roles.Role"


class SetDateOrder(SpreadsheetCommand, frozen=True):
    day_first: bool


class AddSpreadsheetGames(SpreadsheetCommand, frozen=True):
    pass


class BringBack(Command, frozen=True):
    """From the file that was just imported."""

    game_id: str


class AnswerNamesake(Command, frozen=True):
    key: str
    is_same: bool


class ShowImport(Command, frozen=True):
    name: str


class UndoImport(Command, frozen=True):
    name: str


class RedoImport(Command, frozen=True):
    name: str
