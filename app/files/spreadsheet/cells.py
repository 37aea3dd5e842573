"""A sheet as rows of text, whatever file it came from."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Row:
    """`number` is as a spreadsheet program shows it. `cells` ends with the last one that is filled."""

    number: int
    cells: tuple[str, ...]

    def at(self, column: int | None) -> str:
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Worksheet:
    """Blank rows are left out. A text file is one worksheet with no name."""

    name: str
    rows: tuple[Row, ...]


@dataclass(frozen=True)
class Grid:
    worksheets: tuple[Worksheet, ...]
    # None for an xlsx.
    separator: str | None = None
    # The single-byte encoding that had to be chosen. None for Unicode, which needs no choice.
    guessed_encoding: str | None = None
