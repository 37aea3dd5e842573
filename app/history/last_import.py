"""What the last import did, for its screen, and the way back."""

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from app.storage.backup.game_file import GameFile
    from app.storage.backup.journal import Journal
    from app.storage.backup.report import Report


class Imported(NamedTuple):
    file_name: str
    report: "Report"
    journal: "Journal"
    # Kept only while it has a game that could be brought back.
    file: "GameFile | None"


class LastImport:
    def __init__(self) -> None:
        self.done: Imported | None = None

    def keep(self, done: Imported | None) -> None:
        self.done = done
