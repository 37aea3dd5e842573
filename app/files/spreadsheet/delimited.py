"""From text to rows, with whichever separator it has."""

import csv
import re
from collections.abc import Iterator
from itertools import islice

from app.files.spreadsheet import limits
from app.files.spreadsheet.cells import Row
from app.files.spreadsheet.collecting import Collector
from app.files.spreadsheet.contents import is_value
from app.files.spreadsheet.errors import SpreadsheetError

_SEPARATORS = (";", "\t", ",", "|")
# These also stand inside times, scores and names, so they are tried only when no other will do.
_RARE_SEPARATORS = (":", "~", "^", " ")
_DECLARATION = re.compile(r'"?sep=(.)"?[;,\t]*(?:\r\n?|\n)', re.IGNORECASE)
_LINE = re.compile(r"(?!\Z)([^\r\n]*)(?:\r\r\n|\r\n?|\n|\Z)")
_SAMPLE_LINES = 200


def split_rows(text: str) -> tuple[tuple[Row, ...], str]:
    """The rows and their separator."""
    # Excel does not show its `sep=` line, so that is not counted as a row.
    declared = _DECLARATION.match(text)
    found = _LINE.finditer(text, declared.end() if declared else 0)
    lines = [f"{line[1]}\n" for line in found]
    separator = declared[1] if declared and declared[1] != '"' else _best_separator(lines, _SEPARATORS)
    if separator is None:
        # An Excel that expected the other separator saves each row as one quoted cell.
        lines = [_unquoted(line) for line in lines]
        separator = _best_separator(lines, _SEPARATORS) or _best_separator(lines, _RARE_SEPARATORS) or ","
    if separator == " " and sum("  " in line for line in lines) * 2 > len(lines):
        # Columns that were lined up with spaces, whose cells may hold single ones.
        lines, separator = [re.sub(" {2,}", "\t", line.lstrip(" ")) for line in lines], "\t"
    return Collector().filled_rows(enumerate(_records(lines, separator), 1)), separator


def _unquoted(line: str) -> str:
    cell = line.rstrip("\n,;")
    return cell[1:-1].replace('""', '"') + "\n" if cell.startswith('"') and cell.endswith('"') else line


def _best_separator(lines: list[str], separators: tuple[str, ...]) -> str | None:
    """The one that sets the most numbers and dates free. A count of the marks is misled by 3,120."""
    sample = [
        line[:2_000] for line in islice((line for line in lines if line.strip("\n\t ,;")), _SAMPLE_LINES)
    ]

    def merit(separator: str) -> tuple[int, int]:
        records = [record for record in _records(sample, separator) if sum(map(bool, record)) > 1]
        return sum(is_value(cell.strip()) for record in records for cell in record), len(records)

    merits = {separator: merit(separator) for separator in separators}
    best = max(separators, key=merits.__getitem__)
    return best if merits[best][0] or merits[best][1] * 2 > len(sample) else None


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    start = letters = 0

    def counted() -> Iterator[str]:
        """Quotes can make one row of any number of lines."""
        nonlocal letters
        for line in lines:
            letters += len(line)
            if letters > limits.ROW_LETTERS:
                raise SpreadsheetError("row_too_long", limit=limits.ROW_LETTERS)
            yield line

    reader = csv.reader(counted(), delimiter=separator, skipinitialspace=True)
    while start < len(lines):
        letters = 0
        try:
            record = next(reader)
        except csv.Error:
            record = None
        spanned = lines[start : reader.line_num]
        start = reader.line_num
        if record is None or (len(spanned) > 1 and _swallowed_rows(record, separator)):
            yield from (_lone_record(line, separator) for line in spanned)
        else:
            yield record


def _swallowed_rows(record: list[str], separator: str) -> bool:
    """A stray quote, such as a ditto mark, makes one cell of the rows that follow it."""
    scores = re.compile(rf"{re.escape(separator)}\W{{0,3}}\d[\d.,]{{2}}")
    return any("\n" in cell and cell.count(separator) > 1 and scores.search(cell) for cell in record)


def _lone_record(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return line.split(separator)
