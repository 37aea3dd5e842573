"""What an import did, by name."""

import flet as ft

from app.game.commands import ShowGame
from app.history import commands
from app.history.views.reminders import copies_offer
from app.session import routes
from app.session.commands import Back
from app.widgets.basics import OptionalControl, column, heading, panel, text
from app.widgets.buttons import button, link, show_more
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words import transfer_words as words

_NAMED_AT_FIRST = 5


def imported_screen(ui: Ui, _: routes.Imported) -> ft.Control:
    t, done, history = ui.t, ui.features.last_import.done, ui.features.game_list.history
    assert done is not None
    report = done.report
    names = words.name_lines(t, report, history.typed_names if history and report.names else None)
    shown, more = show_more(ui, "names", len(names), _NAMED_AT_FIRST)
    body: list[OptionalControl] = [text(ui, words.summary(t, report), 20, bold=True), copies_offer(ui)]
    for section in words.sections(t, report):
        body += _section(ui, section)
    if names:
        body += [
            heading(ui, t("Players and house rules")),
            panel(ui, *(text(ui, one) for one in names[:shown])),
            more,
        ]
    if report.has_changes:
        body.append(button(ui, t("Undo this import"), ui.do(commands.UndoImport()), "danger"))
    top = header(ui, t("Imported"), subtitle=done.file_name)
    return page(ui, top, body, foot_button(ui, t("Done"), Back(), "main"))


def _section(ui: Ui, section: words.Section) -> list[OptionalControl]:
    t, (outcome, title, games) = ui.t, section
    shown, more = show_more(ui, outcome, len(games), _NAMED_AT_FIRST)
    lines = []
    for game in games[:shown]:
        name = words.game_name(t, game.sides, game.created)
        if outcome == "stays_deleted":
            lines.append(
                link(
                    ui,
                    "RESTORE_FROM_TRASH_OUTLINED",
                    name,
                    ui.do(commands.BringBack(game.id)),
                    t("Bring it back"),
                )
            )
        elif outcome == "deleted":
            lines.append(link(ui, "DELETE_OUTLINE", name, ui.go(routes.DeletedGames())))
        elif outcome == "left_out":
            lines.append(panel(ui, text(ui, name)))
        else:
            lines.append(link(ui, "SCOREBOARD_OUTLINED", name, ui.do(ShowGame(game.id))))
    return [text(ui, title, bold=True), column(*lines, spacing=4), more]
