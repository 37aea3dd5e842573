"""A spreadsheet on its way in: its reading, the corrections, and only then its games."""

import asyncio

from app.features.game_list.game_list import GameList
from app.features.transfer import commands, routes
from app.features.transfer.merging import Merging
from app.features.transfer.open_spreadsheet import OpenSpreadsheet, Preview
from app.files.backup.imports import Importing
from app.files.spreadsheet.grid import Grid, SpreadsheetError, is_xlsx, open_spreadsheet
from app.files.spreadsheet.known import sort_out
from app.files.spreadsheet.layout import Layout, guess_layout
from app.files.spreadsheet.plan import as_game_file, plan_import, refuse_without_games
from app.files.spreadsheet.problem_words import refusal_text
from app.files.spreadsheet.reading_words import found_count, unreadable_count
from app.session.commands import DONE, Notice, Outcome, StaleTapError
from app.session.session import Session
from app.session.shell import LibraryError
from app.words.problem_words import STORAGE_ERRORS

# Opening a file cannot pause, so the screen is given a moment to say that it has begun.
_SECONDS_TO_DRAW = 0.05


class SpreadsheetImport:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._repository = session.host.repository
        self._games = session.of(GameList)
        self._sheet = session.of(OpenSpreadsheet)
        self._merging = session.of(Merging)

    async def update(self, command: commands.Import | commands.SpreadsheetCommand) -> Outcome:
        if isinstance(command, commands.Import):
            return await self._open(command)
        if (preview := self._sheet.preview) is None:
            raise StaleTapError
        match command:
            case commands.SetColumnRole(column, role):
                return await self._correct(preview, preview.layout.with_role(column, role))
            case commands.SetDateOrder(day_first):
                return await self._correct(preview, preview.layout.with_day_first(day_first))
            case commands.AddSpreadsheetGames():
                return await self._add(preview)
        raise NotImplementedError(command)

    async def _open(self, command: commands.Import) -> Outcome:
        session, t = self._session, self._session.t
        try:
            grid = await self._cells(command.data)
            layout = guess_layout(grid, t.language, month_first=session.writes_month_first)
            journal = await self._merging.imports.begin([command.file_name])
            preview = await self._read(command.file_name, grid, layout, journal)
            refuse_without_games(grid, preview.plan)
        except LibraryError:
            said = t("The first Excel file needs a connection. Connect, and try again.")
            return Outcome(notice=Notice(said, retry=command, is_error=True))
        except SpreadsheetError as error:
            said = f"{t('Nothing was imported.')} {command.file_name}: {refusal_text(t, error)}"
            return Outcome(notice=Notice(said, is_error=True))
        self._sheet.keep(preview)
        return Outcome(go=(routes.CheckSpreadsheet(),))

    async def _cells(self, data: bytes) -> Grid:
        with self._session.job.working(self._session.t("Reading the spreadsheet…")) as progress:
            progress(0, 1)
            await asyncio.sleep(_SECONDS_TO_DRAW)
            if is_xlsx(data):
                await self._session.host.shell.load_library("xlsx")
            return open_spreadsheet(data)

    async def _read(self, file_name: str, grid: Grid, layout: Layout, journal: Importing) -> Preview:
        t = self._session.t
        with self._session.job.working(t("Reading the spreadsheet…")) as progress:
            plan = await plan_import(grid, layout, progress)
        with self._session.job.working(t("Checking…")) as progress:
            games = await sort_out(plan.games, self._repository, progress)
        return Preview(file_name, grid, layout, plan, games, journal)

    async def _correct(self, preview: Preview, layout: Layout) -> Outcome:
        t = self._session.t
        try:
            preview = await self._read(preview.file_name, preview.grid, layout, preview.journal)
        except SpreadsheetError as error:
            said = f"{preview.file_name}: {refusal_text(t, error)}"
            return Outcome(notice=Notice(said, is_error=True))
        self._sheet.keep(preview)
        if layout.problem:
            return DONE
        # The columns are far down the screen, so what came of the change is said where it can be seen.
        said, unreadable = found_count(t, len(preview.plan.games)), len(preview.plan.unreadable)
        return Outcome(notice=Notice(f"{said} {unreadable_count(t, unreadable)}" if unreadable else said))

    async def _add(self, preview: Preview) -> Outcome:
        with self._session.job.working(self._session.t("Checking…")) as progress:
            # Another window may have stored games since the reading was shown.
            games = await sort_out(preview.plan.games, self._repository, progress)
            file = await as_game_file((*games.new, *games.deleted))
        try:
            outcome = await self._merging.take_in(
                preview.file_name, file, preview.journal, games.already_here
            )
        except STORAGE_ERRORS:
            self._sheet.keep(preview._replace(games=await sort_out(preview.plan.games, self._repository)))
            raise
        self._sheet.keep(None)
        return outcome
