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


class ColumnChoice(Route, frozen=True):
    is_popup = True
    block: int
    column: int


SCREENS: Screens = {
    Backup: "backup.backup_screen",
    Imported: "imported.imported_screen",
    Namesake: "namesake.namesake_screen",
    CheckSpreadsheet: "check_spreadsheet.check_spreadsheet_screen",
    ColumnChoice: "column_choice.column_choice_popup",
}
