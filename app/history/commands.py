"""What can be asked of the history."""

from app.session.commands import Command


class HistoryCommand(Command, frozen=True):
    pass


class DeleteGame(HistoryCommand, frozen=True):
    game_id: str


class RestoreGame(HistoryCommand, frozen=True):
    game_id: str


class Export(HistoryCommand, frozen=True):
    as_spreadsheet: bool = False
    by_share_sheet: bool = False


class Import(HistoryCommand, frozen=True):
    file_name: str
    data: bytes
