"""A sheet as rows of text, whatever file it came from."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from app.sheets import limits
from app.sheets.errors import SheetError

_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\u00ad"))
_SPACES = dict.fromkeys(map(ord, "\u00a0\u2007\u2009\u202f"), " ")
_PLAIN = {**_INVISIBLE, **_SPACES}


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


def filled_rows(records: Iterable[list[str]], rows_before: int = 0) -> tuple[Row, ...]:
    rows: list[Row] = []
    for number, record in enumerate(records, 1):
        if not any(record):
            continue
        cells = [cell and _tidy(cell) for cell in record]
        while cells and not cells[-1]:
            cells.pop()
        if len(cells) > limits.COLUMNS:
            raise SheetError("too_many_columns", limit=limits.COLUMNS)
        if cells:
            rows.append(Row(number, tuple(cells)))
        if rows_before + len(rows) > limits.ROWS:
            raise SheetError("too_many_rows", limit=limits.ROWS)
    return tuple(rows)


def _tidy(cell: str) -> str:
    if not cell.isascii():
        cell = unicodedata.normalize("NFC", cell.translate(_PLAIN))
    cell = cell.strip()
    # Some programs write ="…" to keep Excel from converting a cell.
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2 else cell
