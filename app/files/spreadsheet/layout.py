"""How a sheet is to be read: our guess, with the user's corrections."""

from dataclasses import dataclass, replace
from typing import Literal

from app.files.spreadsheet.cells import Grid
from app.files.spreadsheet.date_order import DateEvidence, date_evidence
from app.files.spreadsheet.roles import (
    ROLES,
    Problem,
    Role,
    kind_of,
    may_repeat,
    problem_with,
    role_for,
    side_of,
)
from app.files.spreadsheet.tables import Table, tables_of

__all__ = [
    "ROLES", "Column", "DayFirstReason", "Layout", "Problem", "Role", "guess_layout", "kind_of", "role_for",
    "side_of",
]  # fmt: skip

DayFirstReason = Literal["column", "language", "chosen", "not_ambiguous"]


@dataclass(frozen=True)
class Column:
    """`heading` is empty without a header, and `sample` in a column with nothing in it."""

    heading: str
    sample: str
    role: Role
    # Kept for every column, since the user may make any of them the date.
    dates: DateEvidence


@dataclass(frozen=True, kw_only=True)
class Layout:
    columns: tuple[Column, ...]
    # Where the columns were taken from. Other worksheets and later headers are matched to them.
    worksheet: str
    header_row: int | None
    # Our own CSV is read by its headings, whatever the roles are.
    is_own_csv: bool
    usual_day_first: bool
    chosen_day_first: bool | None = None

    @property
    def roles(self) -> tuple[Role, ...]:
        return tuple(column.role for column in self.columns)

    @property
    def problem(self) -> Problem | None:
        """Why no game can be read until a role is changed."""
        return None if self.is_own_csv else problem_with(self.roles)

    @property
    def day_first(self) -> bool:
        if self.chosen_day_first is not None:
            return self.chosen_day_first
        return self.usual_day_first if self._dates.day_first is None else self._dates.day_first

    @property
    def day_first_reason(self) -> DayFirstReason:
        if not self._dates.has_ambiguous:
            return "not_ambiguous"
        if self.chosen_day_first is not None:
            return "chosen"
        return "language" if self._dates.day_first is None else "column"

    @property
    def _dates(self) -> DateEvidence:
        return next((column.dates for column in self.columns if column.role == "date"), DateEvidence())

    def with_role(self, column: int, role: Role) -> "Layout":
        """Another column that had a role which only one can have is ignored from now on."""
        columns = [
            replace(other, role="ignored") if other.role == role and not may_repeat(role) else other
            for other in self.columns
        ]
        columns[column] = replace(columns[column], role=role)
        return replace(self, columns=tuple(columns))

    def with_day_first(self, day_first: bool) -> "Layout":
        return replace(self, chosen_day_first=day_first)


def guess_layout(grid: Grid, language: str, *, month_first: bool = False) -> Layout:
    """Headings are understood in every language. `month_first` is for an English device in the US."""
    tables = tables_of(grid)
    main = main_table(tables)
    section = main.sections[0]
    return Layout(
        columns=tuple(
            Column(
                heading=section.headings[column.index] if column.index < len(section.headings) else "",
                sample=next(iter(column.cells.values()), ""),
                role=role,
                dates=_all_dates(tables) if role == "date" else date_evidence(main.cells_in(column.index)),
            )
            for column, role in zip(main.columns, main.roles, strict=True)
        ),
        worksheet=section.worksheet,
        header_row=section.header.number if section.header else None,
        is_own_csv=main.is_own_csv,
        usual_day_first=not (month_first and language == "en"),
    )


def main_table(tables: list[Table]) -> Table:
    return max(tables, key=lambda table: table.merit)


def _all_dates(tables: list[Table]) -> DateEvidence:
    return date_evidence(
        cell
        for table in tables
        if "date" in table.roles
        for cell in table.cells_in(table.roles.index("date"))
    )
