"""A household's spreadsheet of any length, for the benchmark and the browser tests."""

import io
import random
from datetime import date, timedelta

from openpyxl import Workbook

_NAMES = ("Ελένη", "Κώστας", "Μαρία", "Χάρης", "Δήμητρα", "Στέλιος")
_HEADER = ("Ημερομηνία", "Εμείς", "Εσείς", "Σκορ Α", "Σκορ Β")
_FIRST_DAY = date(1995, 1, 1)


def _rows(count: int) -> list[tuple[date, str, str, int, int]]:
    chance, rows = random.Random(count), []
    for number in range(count):
        north, south, east, west = chance.sample(_NAMES, 4)
        ours, theirs = chance.sample((chance.randrange(3005, 3900, 5), chance.randrange(500, 3000, 5)), 2)
        rows.append((_FIRST_DAY + timedelta(number), f"{north} & {south}", f"{east} & {west}", ours, theirs))
    return rows


def sample_csv(count: int) -> bytes:
    """As a Greek Excel saves it."""
    lines = [(f"{day:%d/%m/%Y}", *map(str, rest)) for day, *rest in _rows(count)]
    return "".join(f"{';'.join(line)}\r\n" for line in (_HEADER, *lines)).encode("windows-1253")


def sample_xlsx(count: int) -> bytes:
    book, file = Workbook(write_only=True), io.BytesIO()
    worksheet = book.create_sheet()
    for row in (_HEADER, *_rows(count)):
        worksheet.append(row)
    book.save(file)
    return file.getvalue()
