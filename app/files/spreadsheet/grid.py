"""From a file's bytes to its cells."""

import re

from app.files.encodings import SINGLE_BYTE, encoding_of
from app.files.spreadsheet import limits
from app.files.spreadsheet.cells import Grid, Row, Worksheet
from app.files.spreadsheet.delimited import split_rows
from app.files.spreadsheet.errors import SpreadsheetError

__all__ = ["Grid", "Row", "SpreadsheetError", "Worksheet", "is_xlsx", "open_spreadsheet"]

_ZIP = b"PK\x03\x04"
# The container of both an old .xls and an xlsx with a password.
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"
_OTHER_DOCUMENTS = ("%pdf", "{\\rtf", "<?xml", "<html", "<!doctype", "<table")
_SAMPLE = 10_000
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1b]")


def is_xlsx(data: bytes) -> bool:
    """Whether `open_spreadsheet` will need openpyxl. A zip holds the names of its parts unpacked."""
    return data.startswith(_ZIP) and b"xl/workbook.xml" in data


def open_spreadsheet(data: bytes) -> Grid:
    """Raises SpreadsheetError."""
    if len(data) > limits.FILE_BYTES:
        raise SpreadsheetError("too_large", limit=limits.FILE_BYTES)
    grid = _open_xlsx(data) if is_xlsx(data) else _open_text(data)
    if not grid.worksheets:
        raise SpreadsheetError("empty")
    return grid


def _open_xlsx(data: bytes) -> Grid:
    from app.files.spreadsheet.xlsx import read_worksheets

    return Grid(read_worksheets(data))


def _open_text(data: bytes) -> Grid:
    if data.startswith(_COMPOUND_FILE):
        raise SpreadsheetError("encrypted" if "EncryptedPackage".encode("utf-16-le") in data else "old_xls")
    if data.startswith(_ZIP):
        if b"opendocument.spreadsheet" in data[:200]:
            raise SpreadsheetError("ods")
        raise SpreadsheetError("damaged" if b"xl/worksheets/" in data else "not_a_spreadsheet")
    if max(data.count(b"\n"), data.count(b"\r")) > limits.LINES:
        raise SpreadsheetError("too_many_rows", limit=limits.ROWS)
    try:
        # DOS ends a file with Ctrl-Z.
        encoding = encoding_of(data.rstrip(b"\x1a"))
        text = data.decode(encoding).lstrip("\ufeff").rstrip("\x00\x1a")
    except UnicodeError:
        raise SpreadsheetError("binary") from None
    # A stray one may have been pasted into a name.
    if "\0" in text or len(_CONTROL.findall(text[:_SAMPLE])) * 20 > len(text[:_SAMPLE]):
        raise SpreadsheetError("binary")
    if text[:100].lstrip().lower().startswith(_OTHER_DOCUMENTS):
        raise SpreadsheetError("not_a_spreadsheet")
    if not text.strip("\r\n\t ,;"):
        raise SpreadsheetError("empty")
    rows, separator = split_rows(text)
    return Grid((Worksheet("", rows),) if rows else (), separator, SINGLE_BYTE.get(encoding))
