"""The spreadsheet whose reading is on screen. Nothing of it is stored yet."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from app.session.session import Session

if TYPE_CHECKING:
    from app.files.backup.imports import Importing
    from app.files.spreadsheet.cells import Grid
    from app.files.spreadsheet.plan import Plan
    from app.files.spreadsheet.reading import Reading


class Preview(NamedTuple):
    file_name: str
    grid: "Grid"
    readings: "Sequence[Reading]"
    plan: "Plan"
    answers: Mapping[str, str]
    # The key of the question about the order of day and month, and the date that it is about.
    date_key: str
    open_date: str
    # One for every try, so that Undo also takes back what was stored before the disk filled.
    journal: "Importing"

    @property
    def must_answer(self) -> bool:
        """Any other question only leaves its own game out."""
        keys = (*(name.key for name in self.plan.former_names), *([self.date_key] if self.open_date else ()))
        return any(key not in self.answers for key in keys)


class OpenSpreadsheet:
    def __init__(self, _: Session) -> None:
        self.preview: Preview | None = None

    def keep(self, preview: Preview | None) -> None:
        self.preview = preview
