"""Rows as an Excel workbook, where a date is a date and a name is always text."""

import io
from collections.abc import Iterable, Sequence
from datetime import date

from openpyxl import Workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.worksheet.dimensions import ColumnDimension

_COLUMN_WIDTH = 16


def xlsx_file(rows: Iterable[Sequence[str | int | date]]) -> bytes:
    book, file = Workbook(write_only=True), io.BytesIO()
    worksheet = book.create_sheet("Biriba")
    # In the usual width, Excel shows a date as ########.
    worksheet.column_dimensions.update(A=ColumnDimension(worksheet, "A", _COLUMN_WIDTH, min=1, max=26))
    for row in rows:
        worksheet.append([_text(cell) if isinstance(cell, str) else cell for cell in row])
    book.save(file)
    return file.getvalue()


def _text(cell: str) -> object:
    """openpyxl would take these for a formula and an error. An import takes one apostrophe off."""
    if cell.startswith(("=", "#")):
        return CellRichText(cell)
    return f"'{cell}" if cell.startswith("'") else cell or None
