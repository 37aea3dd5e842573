"""Gathers a file's filled rows, and refuses it at the row that passes a limit."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from app.files.spreadsheet import limits
from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.errors import SpreadsheetError
from app.files.spreadsheet.own_columns import own_columns
from app.files.spreadsheet.words import visible

_ROWS_TO_A_HEADER = 10
_SPACE = re.compile("[\u00a0\u2007\u2009\u202f]")


class Collector:
    """One for a file: the limits are for all of its worksheets together."""

    def __init__(self) -> None:
        self._rows = self._cells = self._letters = 0
        self._household_rows = self._household_cells = 0
        # Names and dates repeat, and are then held once.
        self._tidy = lru_cache(maxsize=limits.GAMES)(_tidy)

    def filled_rows(self, records: Iterable[tuple[int, list[str]]]) -> tuple[Row, ...]:
        """Of one worksheet. Each record comes with its row's number."""
        rows: list[Row] = []
        is_own, cells_before = False, self._cells
        for number, record in records:
            if cells := self._cells_of(record):
                rows.append(Row(number, cells))
                is_own = is_own or (len(rows) <= _ROWS_TO_A_HEADER and own_columns(cells) is not None)
            if self._rows + len(rows) > limits.ROWS:
                raise SpreadsheetError("too_many_rows", limit=limits.ROWS)
            if not is_own:
                self._check_household(len(rows), self._cells - cells_before)
        self._rows += len(rows)
        if not is_own:
            self._household_rows += len(rows)
            self._household_cells += self._cells - cells_before
        return tuple(rows)

    def _cells_of(self, record: list[str]) -> tuple[str, ...]:
        if not any(record):
            return ()
        if len(record) > limits.COLUMNS:
            if _tidy("".join(record[limits.COLUMNS :])):
                raise SpreadsheetError("too_many_columns", limit=limits.COLUMNS)
            record = record[: limits.COLUMNS]
        while record and not record[-1]:
            record.pop()
        self._cells += len(record)
        self._letters += sum(map(len, record))
        if self._cells > limits.CELLS:
            raise SpreadsheetError("too_many_cells", limit=limits.CELLS)
        if self._letters > limits.LETTERS:
            raise SpreadsheetError("too_many_letters", limit=limits.LETTERS)
        cells = list(map(self._tidy, record))
        while cells and not cells[-1]:
            cells.pop()
        return tuple(cells)

    def _check_household(self, rows: int, cells: int) -> None:
        if self._household_rows + rows > limits.HOUSEHOLD_ROWS:
            raise SpreadsheetError("too_many_rows", limit=limits.HOUSEHOLD_ROWS)
        if self._household_cells + cells > limits.HOUSEHOLD_CELLS:
            raise SpreadsheetError("too_many_cells", limit=limits.HOUSEHOLD_CELLS)


def _tidy(cell: str) -> str:
    cell = cell.strip()[: limits.CELL_LETTERS]
    if not (cell.isascii() and cell.isprintable()):
        cell = unicodedata.normalize("NFC", _SPACE.sub(" ", visible(cell))).strip()
    # Some programs write ="…" to keep Excel from converting a cell.
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') and cell.count('"') == 2 else cell
