"""An xlsx's worksheets as rows of text.

openpyxl's own reader makes an object of every style and merged range, and parses a worksheet twice to find
a formula with no result. So the XML is streamed here, and openpyxl says what is a date.
"""

import re
import zipfile
import zlib
from collections.abc import Iterator
from xml.etree.ElementTree import ParseError

from openpyxl.utils import column_index_from_string

from app.files.spreadsheet import limits
from app.files.spreadsheet.cells import Row, Worksheet
from app.files.spreadsheet.collecting import Collector
from app.files.spreadsheet.contents import content_of
from app.files.spreadsheet.errors import SpreadsheetError
from app.files.spreadsheet.xlsx_package import Attributes, Package, local
from app.files.spreadsheet.xlsx_values import TextReader, Values

_WORKBOOK = "xl/workbook.xml"
# By a range's first row and its column, its last row.
Merged = dict[int, dict[int, int]]
_RANGE = re.compile(r"([A-Z]{1,2})(\d{1,7}):[A-Z]+(\d{1,7})")
_BROKEN = (
    *(zipfile.BadZipFile, zlib.error, ParseError),
    *(EOFError, OSError, NotImplementedError, LookupError, ValueError, OverflowError),
)


def read_worksheets(data: bytes) -> tuple[Worksheet, ...]:
    """Those with anything in them, hidden ones too."""
    try:
        return tuple(_worksheets(Package(data)))
    except _BROKEN as error:
        raise SpreadsheetError("damaged") from error


def _worksheets(package: Package) -> Iterator[Worksheet]:
    relations = package.relations(_WORKBOOK)
    listed: list[tuple[str, str]] = []
    properties: Attributes = {}

    def note(element: str, attributes: Attributes) -> None:
        if element == "workbookPr":
            properties["date1904"] = attributes.get("date1904") or properties.get("date1904", "")
        elif element == "sheet":
            id = next((value for name, value in attributes.items() if local(name) == "id"), "")
            listed.append((attributes["name"][: limits.CELL_LETTERS], id))
            if len(listed) > limits.WORKSHEETS:
                raise SpreadsheetError("too_many_worksheets", limit=limits.WORKSHEETS)

    package.visit(_WORKBOOK, note)
    values = Values(package, dict(relations.values()), is_1904=properties.get("date1904") in ("1", "true"))
    collector = Collector()
    for name, id in listed:
        kind, path = relations.get(id, ("", ""))
        records = _Records(values)
        if kind == "worksheet" and (rows := collector.filled_rows(records.of(package, path))):
            yield Worksheet(name, tuple(_carried_down(rows, records.merged)))


def _carried_down(rows: tuple[Row, ...], merged: Merged) -> Iterator[Row]:
    """A merged name or date holds for each of its rows. A merged score must not count twice."""
    carried: dict[int, tuple[int, str]] = {}
    for row in rows:
        carried = {column: one for column, one in carried.items() if one[0] >= row.number}
        if carried:
            columns = range(max(len(row.cells), max(carried) + 1))
            yield Row(row.number, tuple(carried[at][1] if at in carried else row.at(at) for at in columns))
        else:
            yield row
        for column, last in merged.get(row.number, {}).items():
            if content_of(row.at(column)) in ("text", "date"):
                carried[column] = last, row.at(column)


class _Records(TextReader):
    """One worksheet's rows. The size that it claims is not looked at, and a gap costs nothing."""

    def __init__(self, values: Values) -> None:
        super().__init__()
        self._values = values
        self._done: list[tuple[int, list[str]]] = []
        self.merged: Merged = {}
        self._number = self._column = 0
        self._record: list[str] = []
        self._cell: Attributes = {}
        self._formula: list[str] | None = None

    def of(self, package: Package, path: str) -> Iterator[tuple[int, list[str]]]:
        for _ in package.feed(path, self):
            yield from self._done
            self._done.clear()

    def opened(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            self._cell, self._formula = attributes, None
            self.text.clear()
        elif name == "v":
            self._into = self.text
        elif name == "f":
            self._into = self._formula = []
        elif name == "row":
            self._number, self._column = int(float(attributes.get("r", self._number + 1))), 0
        elif name == "mergeCell":
            found = _RANGE.fullmatch(attributes.get("ref", ""))
            if found and found[2] != found[3] and len(self.merged) < limits.HOUSEHOLD_ROWS:
                self.merged.setdefault(int(found[2]), {})[column_index_from_string(found[1]) - 1] = int(
                    found[3]
                )
        else:
            super().opened(name, attributes)

    def closed(self, name: str) -> None:
        if name == "c":
            self._end_cell()
        elif name == "row" and self._record:
            self._done.append((self._number, self._record))
            self._record = []

    def _end_cell(self) -> None:
        cell, record = self._cell, self._record
        letters = cell.get("r", "").rstrip("0123456789")
        self._column = column_index_from_string(letters) if letters else self._column + 1
        if self.text:
            text = self._values.text("".join(self.text), cell.get("t", "n"), cell.get("s", "0"))
        # The type "str" marks a formula that was worked out and gave empty text.
        elif self._formula is not None and cell.get("t") != "str":
            text = "=" + "".join(self._formula)
        else:
            return
        if self._column <= limits.COLUMNS:
            record += [""] * (self._column - len(record))
            record[self._column - 1] = text
        elif text.strip():
            raise SpreadsheetError("too_many_columns", limit=limits.COLUMNS)
