import asyncio
import io

import openpyxl

from app.files.spreadsheet.grid import open_spreadsheet
from app.files.spreadsheet.plan import plan_import
from app.files.spreadsheet.reading import blocks_with_games, read_block
from app.storage.backends.memory import MemoryBackend
from app.storage.repository import Repository


async def readings(data, columns="", day_first=None):
    grid = open_spreadsheet(data.encode() if isinstance(data, str) else data)
    chosen = tuple(columns.split(",")) if columns else None
    return [await read_block(grid, block, chosen, day_first) for block in blocks_with_games(grid)]


def read(data, columns="", day_first=None):
    (reading,) = asyncio.run(readings(data, columns, day_first))
    return reading


async def planned(data, repository=None):
    return await plan_import(await readings(data), repository or Repository(MemoryBackend()), {})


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
