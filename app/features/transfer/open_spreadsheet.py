"""The spreadsheet whose reading is on screen. Nothing of it is stored yet."""

from typing import TYPE_CHECKING, NamedTuple

from app.session.session import Session

if TYPE_CHECKING:
    from app.files.backup.imports import Importing
    from app.files.spreadsheet.cells import Grid
    from app.files.spreadsheet.known import Sorted
    from app.files.spreadsheet.layout import Layout
    from app.files.spreadsheet.plan import Plan


class Preview(NamedTuple):
    file_name: str
    grid: "Grid"
    layout: "Layout"
    plan: "Plan"
    games: "Sorted"
    # One for every try, so that Undo also takes back what was stored before the disk filled.
    journal: "Importing"


class OpenSpreadsheet:
    def __init__(self, _: Session) -> None:
        self.preview: Preview | None = None

    def keep(self, preview: Preview | None) -> None:
        self.preview = preview
