"""The scoreboard's menu."""

import flet as ft

from app.accidents.forms import date_and_note_form
from app.game import commands
from app.game.views.race import race_panel
from app.history.commands import DeleteGame, HandOver
from app.session import routes
from app.widgets.buttons import link
from app.widgets.frame import sheet
from app.widgets.ui import Ui


def menu_sheet(ui: Ui, _: routes.Menu) -> ft.Control:
    t, session = ui.t, ui.session
    for_everyone = [
        link(ui, "MENU_BOOK", t("Rules"), ui.go(routes.Rules())),
        link(ui, "SHOW_CHART", t("The race"), ui.go(routes.Race())) if ui.game.game.rounds else None,
    ]
    if session.is_guest:
        return sheet(
            ui,
            t("Menu"),
            *for_everyone,
            link(ui, "GROUP_OUTLINED", t("Change side"), ui.go(routes.Seat())),
            link(ui, "TEXT_FIELDS", t("Language and text size"), ui.go(routes.Settings())),
        )
    share = link(ui, "QR_CODE", t("Play on everyone's phone"), ui.go(routes.ShareTable()))
    return sheet(
        ui,
        t("Menu"),
        adjust_link(ui),
        share if session.host.table else None,
        hand_over_link(ui),
        *for_everyone,
        link(ui, "EDIT_OUTLINED", t("Names and target"), ui.do(commands.AskForChanges())),
        link(
            ui, "EVENT_NOTE_OUTLINED", t("Date and note"), ui.go(date_and_note_form(ui.game.record.document))
        ),
        link(ui, "TABLE_CHART_OUTLINED", t("Save as a spreadsheet"), ui.do(commands.SaveSpreadsheet())),
        link(ui, "PRINT_OUTLINED", t("Score sheet to print"), ui.do(commands.SaveScoreSheet())),
        link(ui, "SETTINGS_OUTLINED", t("Settings"), ui.go(routes.Settings())),
        link(ui, "HOME_OUTLINED", t("Home"), ui.go(routes.Home())),
        link(ui, "DELETE_OUTLINE", t("Delete this game"), ui.do(DeleteGame(ui.game.id)), danger=True),
    )


def adjust_link(ui: Ui) -> ft.Control:
    detail = ui.t("Penalty, missed round, substitute, finish")
    return link(ui, "TUNE", ui.t("Adjust the game"), ui.go(routes.Adjust()), detail)


def hand_over_link(ui: Ui) -> ft.Control:
    return link(ui, "SEND_TO_MOBILE", ui.t("Send to another phone"), ui.do(HandOver(ui.device.can_share)))


def race_sheet(ui: Ui, _: routes.Race) -> ft.Control:
    return sheet(ui, ui.t("The race"), race_panel(ui, ui.look, ui.game.game))
