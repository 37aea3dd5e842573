"""From a sheet and its layout to its games, and to a reason for every other row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from app.files.spreadsheet import limits
from app.files.spreadsheet.cells import Grid, Row
from app.files.spreadsheet.contents import is_value
from app.files.spreadsheet.errors import SpreadsheetError
from app.files.spreadsheet.game_rows import GameRows
from app.files.spreadsheet.layout import Layout, main_table
from app.files.spreadsheet.own_columns import own_columns
from app.files.spreadsheet.own_csv import read_own_games
from app.files.spreadsheet.results import (
    HARMLESS,
    Assumption,
    Skipped,
    SkipReason,
    SpreadsheetAdjustment,
    SpreadsheetGame,
    SpreadsheetReading,
    SpreadsheetRound,
    Unreadable,
)
from app.files.spreadsheet.roles import Role, has_date, has_names, kind_of, problem_with
from app.files.spreadsheet.sections import Section, heading_key
from app.files.spreadsheet.sides import usual_spellings
from app.files.spreadsheet.sums import Sums
from app.files.spreadsheet.tables import Table, tables_of
from scoring import Side

__all__ = [
    "HARMLESS",
    "Assumption",
    "SkipReason",
    "Skipped",
    "SpreadsheetAdjustment",
    "SpreadsheetGame",
    "SpreadsheetReading",
    "SpreadsheetRound",
    "gathered",
    "read_rows",
    "read_spreadsheet",
]  # fmt: skip


def read_spreadsheet(grid: Grid, layout: Layout) -> SpreadsheetReading:
    """Raises SpreadsheetError for too many games."""
    return gathered(grid, list(read_rows(grid, layout)))


def read_rows(grid: Grid, layout: Layout) -> Iterator[SpreadsheetGame | Skipped]:
    """One at a time, for a caller that pauses between them. Raises SpreadsheetError for too many games."""
    tables = tables_of(grid)
    main, games = main_table(tables), 0
    for table in tables:
        for found in _read_table(grid, layout, table, main):
            games += isinstance(found, SpreadsheetGame)
            if games > limits.GAMES:
                raise SpreadsheetError("too_many_games", limit=limits.GAMES)
            yield found


def gathered(grid: Grid, rows: Sequence[SpreadsheetGame | Skipped]) -> SpreadsheetReading:
    """In the sheet's order, with each name spelt one way."""
    games = [found for found in rows if isinstance(found, SpreadsheetGame)]
    skipped = [found for found in rows if isinstance(found, Skipped)]
    places = {worksheet.name: place for place, worksheet in enumerate(grid.worksheets)}
    games.sort(key=lambda game: (places[game.worksheet], game.row))
    skipped.sort(key=lambda row: (places[row.worksheet], row.row))
    with_games = {game.worksheet for game in games}
    left_out = tuple(name for name in places if name and name not in with_games)
    return SpreadsheetReading(_respelled(games), tuple(skipped), left_out)


def _read_table(grid: Grid, layout: Layout, table: Table, main: Table) -> Iterator[SpreadsheetGame | Skipped]:
    roles = layout.roles if table is main else _matching_roles(table, main, layout)
    sums = Sums()
    for section in table.sections:
        yield from _skip(section, section.titles, "title")
        yield from _skip(section, (section.header,) if section.header else (), "header")
        if own := own_columns(section.headings):
            yield from read_own_games(section, own, layout)
        elif layout.problem:
            yield from _skip(section, section.rows, "columns_unclear")
        elif roles is None:
            for row in section.rows:
                yield from _skip(
                    section, (row,), "other_layout" if any(map(is_value, row.cells)) else "title"
                )
        else:
            headings = section.headings or main.sections[0].headings
            yield from GameRows(grid, layout, section, headings, roles).read(sums)


def _matching_roles(table: Table, main: Table, layout: Layout) -> tuple[Role, ...] | None:
    """The layout, for a table with another header or none. None if it is another kind of table."""
    if main.is_own_csv:
        return None
    if table.sections[0].header is None:
        return layout.roles if _shape(table.roles) == _shape(main.roles) else None
    corrections = {
        heading_key(column.heading): column.role
        for column, guessed in zip(layout.columns, main.roles, strict=True)
        if column.role != guessed and column.heading
    }
    headings = Row(0, table.sections[0].headings)
    roles = tuple(corrections.get(heading_key(headings.at(at)), role) for at, role in enumerate(table.roles))
    is_alike = has_date(roles) == has_date(layout.roles) and (
        has_date(roles) or _has_same_names(roles, layout)
    )
    return roles if is_alike and problem_with(roles) is None else None


def _has_same_names(roles: tuple[Role, ...], layout: Layout) -> bool:
    return has_names(roles) == has_names(layout.roles)


def _shape(roles: tuple[Role, ...]) -> dict[int, str]:
    """Where the dates, names and scores are."""
    kinds = {"date": "date", "side": "name", "players": "name", "sides": "name"}
    kinds |= {"score": "score", "named_score": "score", "scores": "scores"}
    return {at: kinds[kind_of(role)] for at, role in enumerate(roles) if kind_of(role) in kinds}


def _skip(section: Section, rows: tuple[Row, ...], reason: SkipReason) -> Iterator[Skipped]:
    return (Unreadable(reason).skipped(section.worksheet, row.number, row.filled) for row in rows)


def _respelled(games: list[SpreadsheetGame]) -> tuple[SpreadsheetGame, ...]:
    spellings = usual_spellings(side for game in games for side in game.sides)

    def respelled(side: Side) -> Side:
        return Side(spellings[side.name], tuple(spellings[name] for name in side.players))

    return tuple(
        replace(game, sides=tuple(map(respelled, game.sides))) if game.lines is None else game
        for game in games
    )
