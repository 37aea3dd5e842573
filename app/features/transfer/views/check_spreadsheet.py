"""A spreadsheet's first rows with a choice over each column, and the games that would come of them."""

from collections.abc import Iterator

import flet as ft

from app.features.transfer import commands, routes
from app.features.transfer.open_spreadsheet import OpenSpreadsheet, Preview
from app.files.spreadsheet import reading_words as words
from app.files.spreadsheet.columns import UNUSED
from app.files.spreadsheet.plan import NO, YES, Question
from app.files.spreadsheet.problem_words import doubt_text, skip_text
from app.files.spreadsheet.reading import Reading
from app.session.commands import Back
from app.widgets.basics import OptionalControl, column, heading, icon, note, one_line, panel, row, text
from app.widgets.buttons import Choice, choices, pressable, show_more
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.theme import SMALL
from app.widgets.ui import Ui
from app.words.game_words import game_in_words

_FIRST_ROWS = 3
_LISTED_AT_FIRST = 5
_NARROWEST_COLUMN = 115


def check_spreadsheet_screen(ui: Ui, _: routes.CheckSpreadsheet) -> ft.Control:
    t, preview = ui.t, ui.of(OpenSpreadsheet).preview
    assert preview is not None
    body = [
        _part("summary", *_summary(ui, preview)),
        _part("must", *_what_must_be_answered(ui, preview)),
        _part("columns", *(one for at in range(len(preview.readings)) for one in _columns(ui, preview, at))),
        _part("games", *_games(ui, preview)),
        _part("questions", *_questions(ui, preview)),
        _part("unreadable", *_unreadable(ui, preview)),
        _part("assumed", *_assumed(ui, preview)),
    ]
    return page(ui, header(ui, t("Check the games"), subtitle=preview.file_name), body, _accept(ui, preview))


def _part(key: str, *controls: OptionalControl) -> OptionalControl:
    return column(*controls, key=key) if any(controls) else None


def _accept(ui: Ui, preview: Preview) -> ft.Control:
    t, plan = ui.t, preview.plan
    if preview.must_answer or (plan.open_questions and not plan.new):
        return foot_button(ui, t("Answer the question first"), None)
    if not (plan.new or plan.deleted):
        return foot_button(ui, t("Nothing to add: go back"), Back())
    label = t.plural("Add {count} game", "Add {count} games", len(plan.new)) if plan.new else t("Next")
    return foot_button(ui, label, commands.AddSpreadsheetGames(), "main")


def _summary(ui: Ui, preview: Preview) -> Iterator[OptionalControl]:
    t, plan = ui.t, preview.plan
    said = (
        t.plural("{count} game found.", "{count} games found.", len(plan.games)),
        t("Already here: {count}.", count=len(plan.already_here)) if plan.already_here else "",
        t("Among the deleted games: {count}.", count=len(plan.deleted)) if plan.deleted else "",
    )
    yield text(ui, " ".join(filter(None, said)), 20, bold=True, max_scale=1.5)
    if plan.unreadable:
        yield banner(ui, words.unreadable_count(t, len(plan.unreadable)), tone="warning")
    if count := len(plan.open_questions):
        yield banner(
            ui, t("Games that wait for your answer, further down: {count}.", count=count), tone="warning"
        )


def _answers(ui: Ui, preview: Preview, key: str, yes: str, no: str = "") -> ft.Control:
    options = [
        Choice(label, preview.answers.get(key) == answer, ui.do(commands.AnswerAboutSpreadsheet(key, answer)))
        for label, answer in ((yes, YES), (no, NO))
        if label
    ]
    return choices(ui, options, across=2)


def _what_must_be_answered(ui: Ui, preview: Preview) -> Iterator[ft.Control]:
    t = ui.t
    if preview.open_date:
        yield text(ui, words.open_date_text(t, preview.open_date), bold=True)
        yield _answers(ui, preview, preview.date_key, t("Day first"), t("Month first"))
    for name in preview.plan.former_names:
        yield text(ui, t("Is this the same {name}?", name=name.typed), bold=True)
        yield note(ui, t("“{old}” is now called “{new}”.", old=name.typed, new=name.now))
        yield _answers(ui, preview, name.key, t("Yes, the same person"), t("No, two people"))


def _columns(ui: Ui, preview: Preview, at: int) -> Iterator[ft.Control]:
    t, reading = ui.t, preview.readings[at]
    if reading.block.own:
        return
    if reading.doubt:
        yield banner(ui, doubt_text(t, reading.doubt), tone="warning")
    yield note(ui, t("Tap a column to say what it holds."))
    across = max(1, int(ui.look.column // (_NARROWEST_COLUMN * min(ui.look.scale, 1.3))))
    width = (ui.look.column - 4 * (across - 1)) / across - 1
    drawn = [_column(ui, reading, at, index, width) for index in range(len(reading.columns))]
    for start in range(0, len(drawn), across):
        stretch = ft.CrossAxisAlignment.STRETCH
        yield row(
            *drawn[start : start + across], spacing=4, intrinsic_height=True, vertical_alignment=stretch
        )


def _column(ui: Ui, reading: Reading, block: int, index: int, width: float) -> ft.Control:
    t, colours, role = ui.t, ui.colours, reading.columns[index]
    name = words.role_name(t, role) + (" (?)" if index in reading.unsure else "")
    color = colours.soft if role == UNUSED else colours.primary
    chosen = text(ui, name, 16, bold=True, color=color, max_scale=1.3, max_width=width - 36, expand=True)
    rows = (
        *([reading.block.headings] if reading.block.headings.cells else ()),
        *reading.block.rows[:_FIRST_ROWS],
    )
    cells = (
        one_line(ui, words.shortened(one.at(index)) or " ", SMALL, bold=not one.number, max_scale=1.3)
        for one in rows
    )
    return pressable(
        f"{words.column_name(t, reading, index)}: {name}",
        column(row(chosen, icon("EDIT_OUTLINED", color, 16), spacing=2), *cells, spacing=2),
        ui.go(routes.ColumnChoice(block, index)),
        width=width,
        bgcolor=colours.surface,
        border=ft.Border.all(1, colours.line),
        border_radius=12,
        padding=8,
    )


def _games(ui: Ui, preview: Preview) -> list[OptionalControl]:
    games = preview.plan.games
    shown, more = show_more(ui, "games", len(games), _LISTED_AT_FIRST)
    lines = [text(ui, game_in_words(ui.t, game.digest)) for game in games[:shown]]
    return [panel(ui, *lines, spacing=12), more] if games else []


def _questions(ui: Ui, preview: Preview) -> list[OptionalControl]:
    questions = preview.plan.questions
    shown, more = show_more(ui, "questions", len(questions), _LISTED_AT_FIRST)
    title = heading(ui, ui.t("Left out until you answer"))
    return [title, *(_question(ui, preview, one) for one in questions[:shown]), more] if questions else []


def _question(ui: Ui, preview: Preview, question: Question) -> ft.Control:
    t = ui.t
    if question.like:
        answers = t("The same game"), t("Another game")
    else:
        has_winner = question.game.found.winner is not None
        answers = t("The scores are right"), t("Keep only the winner") if has_winner else ""
    lines = (text(ui, line) for line in words.question_lines(t, preview.grid, question))
    return column(panel(ui, *lines), _answers(ui, preview, question.key, *answers))


def _unreadable(ui: Ui, preview: Preview) -> list[OptionalControl]:
    t, rows = ui.t, preview.plan.unreadable
    shown, more = show_more(ui, "unreadable", len(rows), 2 * _LISTED_AT_FIRST)
    lines = (
        column(
            text(ui, f"{words.row_name(t, preview.grid, one)}: {skip_text(t, one.reason)}"),
            note(ui, " ".join(one.value.split())),
            spacing=0,
        )
        for one in rows[:shown]
    )
    return [heading(ui, t("Rows that cannot be read")), panel(ui, *lines, spacing=12), more] if rows else []


def _assumed(ui: Ui, preview: Preview) -> list[OptionalControl]:
    lines = [text(ui, line) for line in words.assumption_lines(ui.t, preview.grid, preview.plan)]
    return [heading(ui, ui.t("What was assumed")), panel(ui, *lines)] if lines else []
