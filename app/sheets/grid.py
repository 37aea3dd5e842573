"""From a file's bytes to its cells."""

import re

from app.files.backup.encodings import SINGLE_BYTE, encoding_of
from app.sheets import limits
from app.sheets.cells import Grid, Row, Worksheet
from app.sheets.delimited import split_rows
from app.sheets.errors import SheetError

__all__ = ["Grid", "Row", "SheetError", "Worksheet", "is_xlsx", "open_sheet"]

_ZIP = b"PK\x03\x04"
# The container of both an old .xls and an xlsx with a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_OTHER_DOCUMENTS = ("%pdf", "{\\rtf", "<?xml", "<html", "<!doctype", "<table")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")


def is_xlsx(data: bytes) -> bool:
    """Whether `open_sheet` will need openpyxl. A zip holds the names of its parts unpacked."""
    return data.startswith(_ZIP) and b"xl/workbook.xml" in data


def open_sheet(data: bytes) -> Grid:
    """Raises SheetError."""
    if len(data) > limits.FILE_BYTES:
        raise SheetError("too_large", limit=limits.FILE_BYTES)
    grid = _open_xlsx(data) if is_xlsx(data) else _open_text(data)
    if not grid.worksheets:
        raise SheetError("empty")
    return grid


def _open_xlsx(data: bytes) -> Grid:
    from app.sheets.xlsx import read_worksheets

    return Grid(read_worksheets(data))


def _open_text(data: bytes) -> Grid:
    if data.startswith(_COMPOUND_FILE):
        raise SheetError("encrypted" if "EncryptedPackage".encode("utf-16-le") in data else "old_xls")
    if data.startswith(_ZIP):
        if b"opendocument.spreadsheet" in data[:200]:
            raise SheetError("ods")
        raise SheetError("damaged" if b"xl/worksheets/" in data else "not_a_sheet")
    if max(data.count(b"\n"), data.count(b"\r")) > limits.LINES:
        raise SheetError("too_many_rows", limit=limits.ROWS)
    try:
        # DOS ends a file with Ctrl-Z.
        encoding = encoding_of(data.rstrip(b"\x1a"))
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x00\x1a")
    except UnicodeError:
        raise SheetError("binary") from None
    if _CONTROL.search(text):
        raise SheetError("binary")
    if text[:100].lstrip().lower().startswith(_OTHER_DOCUMENTS):
        raise SheetError("not_a_sheet")
    if not text.strip("\r\n\t ,;"):
        raise SheetError("empty")
    rows, separator = split_rows(text)
    return Grid((Worksheet("", rows),) if rows else (), separator, SINGLE_BYTE.get(encoding))
