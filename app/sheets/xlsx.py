"""An xlsx's worksheets as rows of text."""

import io
import warnings
from collections.abc import Iterator
from datetime import date, datetime
from itertools import repeat
from typing import Any

from app.sheets import limits
from app.sheets.cells import Worksheet, filled_rows
from app.sheets.errors import SheetError
from app.sheets.xlsx_package import Package, checked_package


def read_worksheets(data: bytes) -> tuple[Worksheet, ...]:
    """Those with anything in them, hidden ones too."""
    package = checked_package(data)
    try:
        with warnings.catch_warnings():
            # openpyxl warns of each feature that it would not write back.
            warnings.simplefilter("ignore")
            return _Workbook(package).worksheets()
    except (SheetError, ImportError, MemoryError):
        raise
    except Exception as error:
        # openpyxl has no error of its own for a broken part: it raises whatever comes first.
        raise SheetError("damaged") from error


class _Workbook:
    def __init__(self, package: Package) -> None:
        self._values = _load(package, data_only=True)
        # Among the values, a formula that was never worked out looks like an empty cell.
        self._formulas = _load(package, data_only=False) if package.may_lack_values else None
        self._positions = 0

    def worksheets(self) -> tuple[Worksheet, ...]:
        found: list[Worksheet] = []
        for index, sheet in enumerate(self._values):
            rows_before = sum(len(worksheet.rows) for worksheet in found)
            if rows := filled_rows(self._records(index), rows_before):
                found.append(Worksheet(sheet.title, rows))
        return tuple(found)

    def _records(self, index: int) -> Iterator[list[str]]:
        formula_rows = self._formulas[index].iter_rows(values_only=True) if self._formulas else repeat(())
        for cells, formulas in zip(self._values[index].iter_rows(), formula_rows, strict=False):
            self._positions += len(cells) + 1
            if self._positions > limits.XLSX_POSITIONS:
                raise SheetError("too_many_cells", limit=limits.XLSX_CELLS)
            record = [_text(cell.value) for cell in cells]
            for column, formula in enumerate(formulas):
                # The type "str" marks a formula that was worked out and gave empty text.
                if formula is not None and cells[column].value is None and cells[column].data_type != "str":
                    record[column] = formula if isinstance(formula, str) else "="
            yield record


def _load(package: Package, *, data_only: bool) -> list[Any]:
    import openpyxl

    file = io.BytesIO(package.data)
    sheets: list[Any] = openpyxl.load_workbook(
        file, read_only=True, data_only=data_only, keep_links=False
    ).worksheets
    for sheet in sheets:
        # The size that a worksheet claims may be too small, which loses rows, or absurdly large.
        sheet.reset_dimensions()
    return sheets


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(int(value))
        case float():
            # Three decimals would read as thousands, so they get a fourth.
            text = f"{value:.6f}".rstrip("0").rstrip(".")
            return f"{text}0" if len(text.partition(".")[2]) == 3 else text
        case datetime():
            return value.date().isoformat()
        case date():
            return value.isoformat()
        case _:
            return str(value)
