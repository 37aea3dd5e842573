"""Which code takes each command. Most evenings need none of it, so it is loaded by its first use."""

from app.features.transfer import commands, routes
from app.features.transfer.last_import import LastImport
from app.features.transfer.open_spreadsheet import OpenSpreadsheet
from app.session.commands import Command, Outcome
from app.session.feature import Feature
from app.session.routes import Route


class TransferFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        if isinstance(command, commands.Send):
            from app.features.transfer.sending import send

            return await send(self.session, command)
        from app.features.transfer.merging import Merging
        from app.files.spreadsheet.file_kind import is_spreadsheet

        if isinstance(command, commands.SpreadsheetCommand) or (
            isinstance(command, commands.Import) and is_spreadsheet(command.file_name, command.data)
        ):
            from app.features.transfer.spreadsheet_import import SpreadsheetImport

            return await SpreadsheetImport(self.session).update(command)
        return await self.session.of(Merging).update(command)

    def exists(self, route: Route) -> bool:
        match route:
            case routes.Imported():
                return self.session.of(LastImport).done is not None
            case routes.Namesake():
                return self.session.of(LastImport).asking is not None
            case routes.CheckSpreadsheet() | routes.ColumnChoice():
                return self.session.of(OpenSpreadsheet).preview is not None
        return True

    async def arrive(self, route: Route) -> Outcome | None:
        if not isinstance(route, routes.Backup):
            return None
        from app.features.transfer.merging import Merging

        self.session.of(OpenSpreadsheet).keep(None)
        return await self.session.of(Merging).list_imports()
