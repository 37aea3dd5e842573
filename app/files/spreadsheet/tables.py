"""The sections that share a header, each with its guessed roles."""

from dataclasses import dataclass

from app.files.spreadsheet.cells import Grid
from app.files.spreadsheet.guessing import guess_roles
from app.files.spreadsheet.own_columns import own_columns, own_roles, per_game_roles
from app.files.spreadsheet.profiles import Profile, profiles_of
from app.files.spreadsheet.roles import Role, has_date, problem_with
from app.files.spreadsheet.sections import Section, sections_of


@dataclass(frozen=True, eq=False)
class Table:
    sections: tuple[Section, ...]
    columns: tuple[Profile, ...]
    roles: tuple[Role, ...]
    is_own_csv: bool

    @property
    def merit(self) -> tuple[bool, bool, bool, int]:
        """The table with the most is the one whose columns are shown."""
        is_readable = self.is_own_csv or problem_with(self.roles) is None
        rows = sum(len(section.rows) for section in self.sections)
        return is_readable, has_date(self.roles), self.sections[0].header is not None, rows

    def cells_in(self, column: int) -> set[str]:
        return {row.at(column) for section in self.sections for row in section.rows}


def tables_of(grid: Grid) -> list[Table]:
    groups: dict[tuple[str, ...], list[Section]] = {}
    for section in sections_of(grid):
        groups.setdefault(section.key, []).append(section)
    return [_table(tuple(sections)) for sections in groups.values()]


def _table(sections: tuple[Section, ...]) -> Table:
    headings = sections[0].headings
    rows = [row for section in sections for row in section.rows]
    if own := own_columns(headings):
        # Its roles are known, so its rows are wanted only as samples.
        columns = profiles_of(headings, rows[:100])
        return Table(sections, tuple(columns), own_roles(own, len(columns)), is_own_csv=True)
    columns = profiles_of(headings, rows)
    roles = per_game_roles(headings, len(columns)) or guess_roles(columns)
    return Table(sections, tuple(columns), roles, is_own_csv=False)
