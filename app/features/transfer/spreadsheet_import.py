"""A spreadsheet on its way in: its reading, the player's answers, and only then its games."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar

from app.features.transfer import commands, routes
from app.features.transfer.merging import Merging
from app.features.transfer.open_spreadsheet import OpenSpreadsheet, Preview
from app.files.backup.imports import Importing
from app.files.spreadsheet.columns import ROLES, Columns
from app.files.spreadsheet.grid import Grid, SpreadsheetError, is_xlsx, open_spreadsheet
from app.files.spreadsheet.plan import YES, Plan, plan_import
from app.files.spreadsheet.problem_words import refusal_text
from app.files.spreadsheet.reading import blocks_with_games, read_block
from app.model.changes.marks import mark_of
from app.model.settings import SpreadsheetAnswers
from app.session.commands import DONE, Notice, Outcome, StaleTapError
from app.session.session import Session
from app.session.shell import LibraryError
from app.words.problem_words import STORAGE_ERRORS

Value = TypeVar("Value")
# Opening a file cannot pause, so the screen is given a moment to say that it has begun.
_SECONDS_TO_DRAW = 0.05
_MOST_KEPT = 2_000


class SpreadsheetImport:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._repository = session.host.repository
        self._open = session.of(OpenSpreadsheet)
        self._merging = session.of(Merging)

    async def update(self, command: commands.Import | commands.SpreadsheetCommand) -> Outcome:
        t, preview = self._session.t, self._open.preview
        try:
            if isinstance(command, commands.Import):
                return await self._begin(command)
            if preview is None:
                raise StaleTapError
            return await self._answer(preview, command)
        except LibraryError:
            said = t("The first Excel file needs a connection. Connect, and try again.")
            return Outcome(notice=Notice(said, retry=command, is_error=True))
        except SpreadsheetError as error:
            name = (
                command.file_name if isinstance(command, commands.Import) else preview and preview.file_name
            )
            said = f"{t('Nothing was imported.')} {name}: {refusal_text(t, error)}"
            return Outcome(notice=Notice(said, is_error=True))

    async def _begin(self, command: commands.Import) -> Outcome:
        with self._session.job.working(self._session.t("Reading the spreadsheet…")) as progress:
            progress(0, 1)
            await asyncio.sleep(_SECONDS_TO_DRAW)
            if is_xlsx(command.data):
                await self._session.host.shell.load_library("xlsx")
            grid = open_spreadsheet(command.data)
        kept = await self._repository.read(SpreadsheetAnswers)
        columns = {key: roles for key, roles in kept.columns.items() if set(roles) <= set(ROLES)}
        journal = await self._merging.imports.begin([command.file_name])
        await self._read(command.file_name, grid, columns, kept.answers, journal)
        return Outcome(go=(routes.CheckSpreadsheet(),))

    async def _answer(self, preview: Preview, command: commands.SpreadsheetCommand) -> Outcome:
        columns = {one.block.key: one.columns for one in preview.readings}
        match command:
            case commands.ChooseColumn(key, at, role) if key in columns:
                chosen = {key: (*columns[key][:at], role, *columns[key][at + 1 :])}
                await self._read(
                    preview.file_name, preview.grid, columns | chosen, preview.answers, preview.journal
                )
                await self._remember(chosen, {})
                return DONE
            case commands.AnswerAboutSpreadsheet(key, answer):
                settled = {one.block.key: one.columns for one in preview.readings if not one.doubt}
                answers = {**preview.answers, key: answer}
                await self._read(preview.file_name, preview.grid, settled, answers, preview.journal)
                await self._remember({}, {key: answer})
                return DONE
            case commands.AddSpreadsheetGames() if not preview.must_answer:
                await self._remember(columns, {})
                return await self._add(preview)
        raise StaleTapError

    async def _read(
        self,
        file_name: str,
        grid: Grid,
        columns: Mapping[str, Columns],
        answers: Mapping[str, str],
        journal: Importing,
    ) -> None:
        t, blocks = self._session.t, blocks_with_games(grid)
        # A spreadsheet keeps its first rows as it grows.
        date_key = f"dates {mark_of([blocks[0].key, blocks[0].rows[0].cells])}"
        with self._session.job.working(t("Reading the spreadsheet…")) as progress:
            readings = [await read_block(grid, one, columns.get(one.key), None, progress) for one in blocks]
            open_date = next((one.open_date for one in readings if one.open_date), "")
            if date_key in answers:
                day_first = answers[date_key] == YES
                for at, one in enumerate(readings):
                    if one.open_date:
                        readings[at] = await read_block(
                            grid, one.block, columns.get(one.block.key), day_first
                        )
        with self._session.job.working(t("Checking…")) as progress:
            plan = await plan_import(readings, self._repository, answers, progress)
        self._open.keep(Preview(file_name, grid, readings, plan, answers, date_key, open_date, journal))

    async def _remember(self, columns: Mapping[str, Columns], answers: Mapping[str, str]) -> None:
        """At every tap, so that Back or a restart costs only picking the file again."""
        with suppress(*STORAGE_ERRORS):
            await self._repository.update(
                SpreadsheetAnswers,
                lambda now: SpreadsheetAnswers(_latest(now.columns, columns), _latest(now.answers, answers)),
            )

    async def _add(self, preview: Preview) -> Outcome:
        plan = await self._replanned(preview)
        try:
            outcome = await self._merging.take_in(
                preview.file_name, plan.file, preview.journal, plan.already_here
            )
        except STORAGE_ERRORS:
            self._open.keep(preview._replace(plan=await self._replanned(preview)))
            raise
        self._open.keep(None)
        return outcome

    async def _replanned(self, preview: Preview) -> Plan:
        """Another window may have stored games since the reading was shown."""
        if await self._repository.history() is preview.plan.history:
            return preview.plan
        with self._session.job.working(self._session.t("Checking…")) as progress:
            return await plan_import(preview.readings, self._repository, preview.answers, progress)


def _latest(kept: Mapping[str, Value], new: Mapping[str, Value]) -> dict[str, Value]:
    older = [(key, value) for key, value in kept.items() if key not in new]
    return dict([*older, *new.items()][-_MOST_KEPT:])
