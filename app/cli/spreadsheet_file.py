"""A spreadsheet given to `biriba import`, and the account of how it was read."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from app.cli.terminal import progress_lines, terminal_locales
from app.files.backup.journal import Journal
from app.files.backup.merge import import_file
from app.files.backup.report import Report
from app.files.spreadsheet import reading_words as words
from app.files.spreadsheet.grid import Grid, open_spreadsheet
from app.files.spreadsheet.known import sort_out
from app.files.spreadsheet.layout import Layout, guess_layout
from app.files.spreadsheet.plan import Plan, as_game_file, plan_import, refuse_without_games
from app.files.spreadsheet.problem_words import skip_text
from app.words.translator import Translator, writes_month_first


class SpreadsheetFile(NamedTuple):
    grid: Grid
    layout: Layout
    plan: Plan


async def read_spreadsheet_file(t: Translator, data: bytes, day_first: bool | None) -> SpreadsheetFile:
    """Raises SpreadsheetError."""
    grid = open_spreadsheet(data)
    layout = guess_layout(grid, t.language, month_first=writes_month_first(terminal_locales()))
    if day_first is not None:
        layout = layout.with_day_first(day_first)
    plan = await plan_import(grid, layout, progress_lines(t("Reading the spreadsheet…")))
    refuse_without_games(grid, plan)
    return SpreadsheetFile(grid, layout, plan)


async def import_spreadsheet(
    t: Translator, journal: Journal, sheet: SpreadsheetFile, *, restoring: bool
) -> Report:
    games = await sort_out(sheet.plan.games, journal.repository, progress_lines(t("Checking…")))
    file = await as_game_file((*games.new, *games.deleted))
    report = await import_file(journal, file, progress_lines(t("Importing…")), restoring=restoring)
    return replace(report, games=[*report.games, *games.already_here])


def column_lines(t: Translator, layout: Layout) -> Iterator[str]:
    if layout.is_own_csv:
        yield words.own_csv_text(t)
        return
    for index in words.used_columns(layout):
        yield f"{words.column_name(t, layout, index)}: {words.role_name(t, layout.columns[index].role)}"


def reading_lines(t: Translator, sheet: SpreadsheetFile) -> Iterator[str]:
    grid, layout, plan = sheet
    yield from column_lines(t, layout)
    if order := words.date_order_text(t, layout):
        yield f"{order} (--day-first, --month-first)"
    yield from words.assumption_lines(t, grid, plan)


def skipped_lines(t: Translator, sheet: SpreadsheetFile) -> Iterator[str]:
    grid, _, plan = sheet
    for title, rows in (
        (t("Rows that are not games"), plan.harmless),
        (t("Rows that cannot be read"), plan.unreadable),
    ):
        if rows:
            yield f"{title}:"
        yield from (
            f"  {words.row_name(t, grid, row)}: {skip_text(t, row.reason)} [{row.value}]" for row in rows
        )
