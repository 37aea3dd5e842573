"""Its screens, and the views that draw them."""

from app.session.routes import Route, Screens


class Backup(Route, frozen=True):
    pass


class Imported(Route, frozen=True):
    pass


class Namesake(Route, frozen=True):
    pass


class CheckSpreadsheet(Route, frozen=True):
    pass


class ColumnRole(Route, frozen=True):
    is_popup = True
    column: int


SCREENS: Screens = {
    Backup: "backup.backup_screen",
    Imported: "imported.imported_screen",
    Namesake: "namesake.namesake_screen",
    CheckSpreadsheet: "check_spreadsheet.check_spreadsheet_screen",
    ColumnRole: "column_role.column_role_popup",
}
