import io

import openpyxl

from app.files.spreadsheet.grid import open_spreadsheet
from app.files.spreadsheet.layout import guess_layout
from app.files.spreadsheet.reading import read_spreadsheet


def read(data, language="en", **options):
    grid = open_spreadsheet(data.encode() if isinstance(data, str) else data)
    return read_spreadsheet(grid, guess_layout(grid, language, **options))


def games(reading):
    """Each as "2025-08-15 Ann+Nick 3120, Zoe 2485", with a team's name in brackets."""
    return [f"{game.day} {', '.join(map(_side, game.sides, game.totals))}" for game in reading.games]


def _side(side, total):
    return f"{f'[{side.name}]' if side.name else ''}{'+'.join(filter(None, side.players))} {total}"


def faults(reading):
    return [(row.row, row.reason) for row in reading.skipped if not row.is_harmless]


def workbook(**worksheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in worksheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()
