"""The spreadsheet whose reading is on screen. Nothing of it is stored yet."""

from typing import TYPE_CHECKING, NamedTuple

from app.session.session import Session

if TYPE_CHECKING:
    from app.files.backup.imports import Importing
    from app.sheets.cells import Grid
    from app.sheets.known import Sorted
    from app.sheets.layout import Layout
    from app.sheets.plan import Plan


class Preview(NamedTuple):
    file_name: str
    grid: "Grid"
    layout: "Layout"
    plan: "Plan"
    games: "Sorted"
    # One for every try, so that Undo also takes back what was stored before the disk filled.
    journal: "Importing"


class OpenSheet:
    def __init__(self, _: Session) -> None:
        self.preview: Preview | None = None

    def keep(self, preview: Preview | None) -> None:
        self.preview = preview
