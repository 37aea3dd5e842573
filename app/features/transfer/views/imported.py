"""What an import did, by name."""

import flet as ft

from app.features.game.commands import ShowGame
from app.features.game_list.game_list import GameList
from app.features.game_list.routes import DeletedGames
from app.features.game_list.views.reminders import copies_offer
from app.features.people.views.players import doubled_players
from app.features.transfer import commands, routes
from app.features.transfer.last_import import LastImport
from app.files.backup import wording as words
from app.session.commands import Back
from app.widgets.basics import OptionalControl, column, heading, note, panel, text
from app.widgets.buttons import button, link, show_more
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui

_NAMED_AT_FIRST = 5


def imported_screen(ui: Ui, _: routes.Imported) -> ft.Control:
    t, done, history = ui.t, ui.of(LastImport).done, ui.of(GameList).history
    assert done is not None
    report = done.report
    names = words.name_lines(t, report, history.typed_names if history and report.names else None)
    shown, more = show_more(ui, "names", len(names), _NAMED_AT_FIRST)
    body: list[OptionalControl] = [text(ui, words.summary(t, report), max_scale=1.5), copies_offer(ui)]
    body += doubled_players(ui)
    for section in words.sections(t, report):
        body += _section(ui, section)
    if names:
        body += [
            heading(ui, t("Besides the games") if report.tournaments else t("Players and house rules")),
            panel(ui, *(text(ui, one) for one in names[:shown])),
            more,
        ]
    if done.journal.name:
        body.append(
            button(ui, t("Undo this import"), ui.do(commands.UndoImport(done.journal.name)), "danger")
        )
    top = header(ui, t("Imported"), subtitle=done.file_name)
    return page(ui, top, body, foot_button(ui, t("Done"), Back(), "main"))


def _section(ui: Ui, section: words.Section) -> list[OptionalControl]:
    shown, more = show_more(ui, section.outcome, len(section.games), _NAMED_AT_FIRST)
    games = (_game(ui, game) for game in section.games[:shown])
    return [text(ui, section.title, bold=True, max_scale=1.5), column(*games, spacing=4), more]


def _game(ui: Ui, game: words.GameLine) -> ft.Control:
    t = ui.t
    name, date = words.game_name(t, game.sides, ""), t.date(game.date)
    match game.outcome:
        case "stays_deleted":
            detail = " · ".join(filter(None, (date, t("Bring it back"))))
            return link(ui, "RESTORE_FROM_TRASH_OUTLINED", name, ui.do(commands.BringBack(game.id)), detail)
        case "deleted":
            return link(ui, "DELETE_OUTLINE", name, ui.go(DeletedGames()), date)
        case "left_out" | "too_alike":
            return panel(ui, text(ui, name), note(ui, date))
    return link(ui, "SCOREBOARD_OUTLINED", name, ui.do(ShowGame(game.id)), date)
