"""What can be asked of the history."""

from typing import TYPE_CHECKING

from app.session.commands import Command

if TYPE_CHECKING:
    from app.sheets.roles import Role
    from app.storage.backup.journal import Step


class HistoryCommand(Command, frozen=True):
    pass


class DeleteGame(HistoryCommand, frozen=True):
    game_id: str


class RestoreGame(HistoryCommand, frozen=True):
    game_id: str


class ShowPeriod(HistoryCommand, frozen=True):
    """The one that the form on screen holds."""

    sends_form = True


class AskForOldResult(HistoryCommand, frozen=True):
    pass


class SaveOldResult(HistoryCommand, frozen=True):
    sends_form = True


class TransferCommand(HistoryCommand, frozen=True):
    """Most evenings need none of these, so their code is loaded by the first."""


class Export(TransferCommand, frozen=True):
    as_spreadsheet: bool = False
    by_share_sheet: bool = False
    # For a spreadsheet: a row for each game, not for each side in each round.
    per_game: bool = False


class HandOver(TransferCommand, frozen=True):
    by_share_sheet: bool


class Import(TransferCommand, frozen=True):
    file_name: str
    data: bytes


class SheetCommand(TransferCommand, frozen=True):
    """About the spreadsheet whose reading is on screen."""


class SetColumnRole(SheetCommand, frozen=True):
    column: int
    holds: "Role"


class SetDateOrder(SheetCommand, frozen=True):
    day_first: bool


class AddSheetGames(SheetCommand, frozen=True):
    pass


class BringBack(TransferCommand, frozen=True):
    """From the file that was just imported."""

    game_id: str


class AnswerNamesake(TransferCommand, frozen=True):
    key: str
    is_same: bool


class ShowImport(TransferCommand, frozen=True):
    name: str


class UndoImport(TransferCommand, frozen=True):
    name: str


class RedoImport(TransferCommand, frozen=True):
    name: str


class Fold(TransferCommand, frozen=True):
    ids: tuple[str, ...]
    are_rules: bool = False


class KeepApart(TransferCommand, frozen=True):
    ids: tuple[str, ...]


class TakeBack(TransferCommand, frozen=True):
    steps: "tuple[Step, ...]"
