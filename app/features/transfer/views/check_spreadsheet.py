"""How a spreadsheet was read, to be checked and corrected before any of it is stored."""

from collections.abc import Sequence

import flet as ft

from app.features.transfer import commands, routes
from app.features.transfer.open_spreadsheet import OpenSpreadsheet, Preview
from app.files.spreadsheet import reading_words as words
from app.files.spreadsheet.plan import PlannedGame
from app.files.spreadsheet.problem_words import columns_problem_text, skip_text
from app.files.spreadsheet.results import Skipped
from app.session.commands import Back
from app.widgets.basics import OptionalControl, column, heading, icon, named_figure, note, panel, row, text
from app.widgets.buttons import Choice, choices, show_more, tile
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.theme import BODY
from app.widgets.ui import Ui
from app.words.game_words import rounds_count, side_names
from app.words.translator import number

_GAMES_AT_FIRST = 3
_ROWS_AT_FIRST = 10


def check_spreadsheet_screen(ui: Ui, _: routes.CheckSpreadsheet) -> ft.Control:
    t, preview = ui.t, ui.of(OpenSpreadsheet).preview
    assert preview is not None
    plan, problem = preview.plan, preview.layout.problem
    top = header(ui, t("Check the games"), subtitle=preview.file_name)
    if problem:
        warning = banner(ui, columns_problem_text(t, problem), tone="warning")
        # Every row would give the same reason, so none is listed until the columns are clear.
        body = [_part("columns", *_columns(ui, preview))]
        return page(ui, top, body, foot_button(ui, t("Add the games"), None), pinned=warning)
    body = [
        _part("summary", *_summary(ui, preview)),
        _part("games", *_games(ui, preview)),
        _part("unreadable", *_skipped(ui, preview, t("Rows that cannot be read"), plan.unreadable)),
        _part("dates", *_date_order(ui, preview)),
        _part("assumed", *_assumed(ui, preview)),
        _part("columns", *_columns(ui, preview)),
        _part("harmless", *_skipped(ui, preview, t("Rows that are not games"), plan.harmless)),
    ]
    return page(ui, top, body, _main_button(ui, preview))


def _part(key: str, *controls: OptionalControl) -> OptionalControl:
    return column(*controls, key=key) if any(controls) else None


def _main_button(ui: Ui, preview: Preview) -> ft.Control:
    t, new = ui.t, len(preview.games.new)
    if not new:
        return foot_button(ui, t("Nothing to add: go back"), Back())
    label = t.plural("Add {count} game", "Add {count} games", new)
    return foot_button(ui, label, commands.AddSpreadsheetGames(), "main")


def _summary(ui: Ui, preview: Preview) -> list[OptionalControl]:
    t, games, unreadable = ui.t, preview.games, len(preview.plan.unreadable)
    said = (
        words.found_count(t, len(preview.plan.games)),
        t("Already here: {count}.", count=len(games.already_here)) if games.already_here else "",
        t("Among the deleted games: {count}.", count=len(games.deleted)) if games.deleted else "",
    )
    advice = t("Nothing is added yet. If something looks wrong, you can change it further down.")
    assumed = t("Some things had to be assumed. They are listed under the games.")
    return [
        text(ui, " ".join(filter(None, said)), 20, bold=True, max_scale=1.5),
        note(ui, advice) if games.new else None,
        banner(ui, words.unreadable_count(t, unreadable), tone="warning") if unreadable else None,
        banner(ui, assumed) if _has_doubts(preview) else None,
    ]


def _has_doubts(preview: Preview) -> bool:
    """Nearly every sheet has a date that only its column settles, which is no cause for a warning."""
    is_settled = preview.layout.day_first_reason != "language"
    return any(assumption != "date_order" or not is_settled for assumption in preview.plan.assumed)


def _games(ui: Ui, preview: Preview) -> list[OptionalControl]:
    games = preview.plan.games
    shown, more = show_more(ui, "games", len(games), _GAMES_AT_FIRST)
    return [*(_game(ui, preview, game) for game in games[:shown]), more]


def _game(ui: Ui, preview: Preview, game: PlannedGame) -> ft.Control:
    t, (found, document) = ui.t, game
    names = [
        f"{name} ({' & '.join(filter(None, side.players))})" if side.name and any(side.players) else name
        for name, side in zip(side_names(t, found.sides), found.sides, strict=True)
    ]
    lines = [
        named_figure(
            ui,
            name,
            BODY,
            text(ui, number(total), 20, bold=True, max_scale=1.4),
            figure_width=ui.look.text_width(number(total), 20, 1.4),
            color=ui.colours.sides[at],
        )
        for at, (name, total) in enumerate(zip(names, found.totals, strict=True))
    ]
    about = (
        words.row_name(t, preview.grid, found),
        t.date(document.played) or t("No date"),
        rounds_count(t, len(document.game.rounds)) if document.game.rounds else "",
        "" if found.is_finished else t("In progress"),
        words.shortened(document.notes),
    )
    return panel(ui, *lines, note(ui, " · ".join(filter(None, about))), spacing=4)


def _date_order(ui: Ui, preview: Preview) -> list[OptionalControl]:
    t, day_first = ui.t, preview.layout.day_first
    if not (said := words.date_order_text(t, preview.layout)):
        return []
    options = [
        Choice(t("Day first"), day_first, ui.do(commands.SetDateOrder(day_first=True))),
        Choice(t("Month first"), not day_first, ui.do(commands.SetDateOrder(day_first=False))),
    ]
    return [heading(ui, t("Dates")), text(ui, said), choices(ui, options, across=2)]


def _assumed(ui: Ui, preview: Preview) -> list[OptionalControl]:
    lines = [text(ui, line) for line in words.assumption_lines(ui.t, preview.grid, preview.plan)]
    return [heading(ui, ui.t("What was assumed")), panel(ui, *lines)] if lines else []


def _columns(ui: Ui, preview: Preview) -> list[OptionalControl]:
    t, layout = ui.t, preview.layout
    if layout.is_own_csv:
        return [heading(ui, t("Columns")), text(ui, words.own_csv_text(t))]
    return [
        heading(ui, t("Columns")),
        note(ui, t("Tap a column to say what it holds.")),
        column(*(_column(ui, preview, index) for index in words.used_columns(layout)), spacing=4),
    ]


def _column(ui: Ui, preview: Preview, index: int) -> ft.Control:
    t, shown = ui.t, preview.layout.columns[index]
    name, role = words.column_name(t, preview.layout, index), words.role_name(t, shown.role)
    is_used = shown.role != "ignored"
    said = column(
        note(
            ui, ": ".join(filter(None, (name, words.shortened(shown.sample)))), max_width=ui.look.column - 70
        ),
        text(
            ui, role, bold=is_used, color=None if is_used else ui.colours.soft, max_width=ui.look.column - 70
        ),
        spacing=0,
        expand=True,
    )
    inside = row(said, icon("EDIT_OUTLINED", ui.colours.soft))
    return tile(ui, f"{name}: {role}", ui.go(routes.ColumnRole(index)), inside)


def _skipped(ui: Ui, preview: Preview, title: str, rows: Sequence[Skipped]) -> list[OptionalControl]:
    if not rows:
        return []
    shown, more = show_more(ui, title, len(rows), _ROWS_AT_FIRST)
    lines = (
        column(
            text(ui, f"{words.row_name(ui.t, preview.grid, one)}: {skip_text(ui.t, one.reason)}"),
            note(ui, " ".join(one.value.split())),
            spacing=0,
        )
        for one in rows[:shown]
    )
    return [heading(ui, title), panel(ui, *lines, spacing=12), more]
