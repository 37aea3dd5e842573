"""Its lines on other screens."""

import flet as ft

from app.features.game_list.game_list import GAMES_BEFORE_REMINDER, GameList
from app.features.transfer import routes
from app.features.transfer.commands import HandOver
from app.widgets.basics import OptionalControl
from app.widgets.buttons import link
from app.widgets.frame import banner
from app.widgets.ui import Ui


def backup_reminder(ui: Ui) -> OptionalControl:
    count = ui.of(GameList).games_without_backup
    if count < GAMES_BEFORE_REMINDER:
        return None
    words = ui.t.plural("{count} game has no backup.", "{count} games have no backup.", count)
    return banner(ui, words, (ui.t("Back up"), ui.go(routes.Backup())))


def hand_over_link(ui: Ui) -> ft.Control:
    return link(ui, "SEND_TO_MOBILE", ui.t("Send to another phone"), ui.do(HandOver(ui.device.can_share)))
