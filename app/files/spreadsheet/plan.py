"""What importing a sheet would store, and what it would leave out."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

import msgspec

from app.files.backup.game_file import GameFile
from app.files.spreadsheet.cells import Grid, Row
from app.files.spreadsheet.documents import document_of
from app.files.spreadsheet.errors import SpreadsheetError
from app.files.spreadsheet.layout import Layout
from app.files.spreadsheet.reading import gathered, read_rows
from app.files.spreadsheet.results import Assumption, Skipped, SpreadsheetGame, Unreadable
from app.files.spreadsheet.row_scores import side_key
from app.files.spreadsheet.sections import looks_like_a_game
from app.model.changes.marks import hashed
from app.model.game import GameDocument
from app.storage.pacing import Progress, paced
from app.versions.game import write_game


class PlannedGame(NamedTuple):
    found: SpreadsheetGame
    document: GameDocument


@dataclass(frozen=True)
class Plan:
    games: tuple[PlannedGame, ...]
    # Rows that could not be read, and those that hold no game, such as a title.
    unreadable: tuple[Skipped, ...]
    harmless: tuple[Skipped, ...]
    assumed: dict[Assumption, list[SpreadsheetGame]]
    worksheets_left_out: tuple[str, ...]


async def plan_import(grid: Grid, layout: Layout, progress: Progress | None = None) -> Plan:
    """Raises SpreadsheetError for too many games."""
    rows = sum(len(worksheet.rows) for worksheet in grid.worksheets)
    # Reading and then converting are about half of the work each.
    found = [one async for one in paced(read_rows(grid, layout), 2 * rows, progress)]
    reading = gathered(grid, found)
    second_half = progress and (lambda done, total: progress(total + done, 2 * total))
    games, skipped = [], list(reading.skipped)
    assumed: dict[Assumption, list[SpreadsheetGame]] = {}
    twins: Counter[str] = Counter()
    async for game in paced(reading.games, len(reading.games), second_half):
        try:
            document, assumptions = document_of(game)
        except Unreadable as unreadable:
            skipped.append(unreadable.skipped(game.worksheet, game.row, list(map(str, game.totals))))
            continue
        games.append(PlannedGame(game, replace(document, id=_id_by_content(game, twins))))
        for assumption in dict.fromkeys(assumptions):
            assumed.setdefault(assumption, []).append(game)
    places = {worksheet.name: place for place, worksheet in enumerate(grid.worksheets)}
    skipped.sort(key=lambda row: (places[row.worksheet], row.row))
    return Plan(
        tuple(games),
        tuple(row for row in skipped if not row.is_harmless),
        tuple(row for row in skipped if row.is_harmless),
        assumed,
        reading.worksheets_left_out,
    )


def refuse_without_games(grid: Grid, plan: Plan) -> None:
    """Raises SpreadsheetError where no correction could give a game, as for a lone header or a letter."""
    rows = (row for worksheet in grid.worksheets for row in worksheet.rows)
    if not plan.games and not (plan.unreadable and any(map(_has_figures, rows))):
        raise SpreadsheetError("no_games")


def _has_figures(row: Row) -> bool:
    return looks_like_a_game(row) or sum(any(map(str.isdigit, cell)) for cell in row.cells) > 1


def _id_by_content(game: SpreadsheetGame, twins: Counter[str]) -> str:
    """The day, the sides and their totals, in whatever order and spelling. Equal games are counted off.

    Stored games have these ids, so the same row must give the same id in every release.
    """
    sides = sorted(zip(map(side_key, game.sides), game.totals, strict=True))
    content = hashed(msgspec.json.encode(["sheet", game.day, sides]))
    twins[content] += 1
    return hashed(f"{content}/{twins[content]}".encode())


async def as_game_file(games: Iterable[PlannedGame]) -> GameFile:
    """As a backup holds them, so that they are checked and stored as any other import is."""
    written = (msgspec.Raw(msgspec.json.encode(write_game(game.document))) for game in games)
    return GameFile([one async for one in paced(written, 0, None)])
