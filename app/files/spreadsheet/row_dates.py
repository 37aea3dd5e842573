"""The day of each row of a section, which may lean on the rows above it."""

from collections.abc import Sequence
from datetime import date

from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.contents import content_of
from app.files.spreadsheet.date_order import date_evidence, doubtful_dates
from app.files.spreadsheet.dates import WrittenDate, written_date, year_in_its_column, years_in
from app.files.spreadsheet.layout import Layout
from app.files.spreadsheet.numbers import whole_number
from app.files.spreadsheet.results import Assumption, Unreadable
from app.files.spreadsheet.roles import Role
from app.files.spreadsheet.sections import Section
from app.files.spreadsheet.words import is_ditto

Day = tuple[date | None, tuple[Assumption, ...]]


def day_first_in(cells: Sequence[str], layout: Layout) -> bool:
    """A worksheet's own dates count before those of the rest of the workbook."""
    shown = date_evidence(cells).day_first
    return layout.day_first if shown is None or layout.chosen_day_first is not None else shown


class RowDates:
    def __init__(self, section: Section, roles: Sequence[Role], layout: Layout, is_xlsx: bool) -> None:
        self._columns: dict[str, int] = {role: column for column, role in enumerate(roles)}
        cells = [self._cell(row, "date") for row in section.rows]
        self._day_first = day_first_in(cells, layout)
        self._doubtful = doubtful_dates(cells, self._day_first, is_xlsx)
        self._above: Day | None = None
        self._year_cell = self._month_cell = ""
        self._title_year: int | None = None
        self._last_titled_month = 0

    def own_cell(self, row: Row) -> str:
        return self._cell(row, "date") or self._cell(row, "day")

    def pass_title(self, text: str) -> None:
        """A title may give the year of the rows below it, and ends the run of rows that share a date."""
        self._above = None
        if years := years_in(text):
            self._title_year = years.pop() if len(years) == 1 else None
            self._last_titled_month = 0

    def read(self, row: Row) -> Day:
        """Raises Unreadable."""
        self._year_cell = self._cell(row, "year") or self._year_cell
        self._month_cell = self._cell(row, "month") or self._month_cell
        if "date" not in self._columns and "day" not in self._columns:
            return None, ()
        cell = self.own_cell(row)
        if cell and not is_ditto(cell):
            self._above = None
            self._above = self._read_cell(cell)
            return self._above
        # Only our own sheet has this column, and it leaves the date empty where it is not known.
        if "finished" in self._columns and not cell:
            return None, ()
        if self._above is None:
            raise Unreadable("no_date")
        return self._above[0], (*self._above[1], "date_from_above")

    def _cell(self, row: Row, role: Role) -> str:
        return row.at(self._columns.get(role))

    def _read_cell(self, cell: str) -> Day:
        if content_of(cell) == "formula":
            raise Unreadable("formula", cell)
        if cell in self._doubtful:
            raise Unreadable("doubtful_date", cell)
        found = written_date(cell) if "date" in self._columns else self._of_parts(cell)
        if found is None:
            raise Unreadable("not_a_date", cell)
        assumed: list[Assumption] = ["date_order"] if found.is_ambiguous else []
        year = found.year or year_in_its_column(self._year_cell)
        if year is None and self._title_year:
            year = self._title_year
            assumed.append("year_from_title")
        if year is None:
            raise Unreadable("no_year", cell)
        day = found.to_date(self._day_first, year)
        if day is None:
            raise Unreadable("not_a_date", cell)
        if "year_from_title" in assumed:
            # January after December may be in the title's year or in the next.
            if day.month < self._last_titled_month - 8:
                raise Unreadable("no_year", cell)
            self._last_titled_month = day.month
        return day, tuple(assumed)

    def _of_parts(self, cell: str) -> WrittenDate | None:
        day, month = whole_number(cell), whole_number(self._month_cell)
        if day is None or month is None:
            return written_date(f"{cell} {self._month_cell}")
        return WrittenDate(day, month, None, is_ordered=True) if day <= 31 and month <= 12 else None
