"""Every game, and the deleted ones that can still come back."""

import flet as ft

from app.features.game_list.game_list import GameList
from app.features.game_list.routes import DeletedGames
from app.features.game_list.views.dates import period_chip
from app.features.game_list.views.game_tile import nothing_here, openable_game
from app.features.game_list.views.reminders import copies_offer, troubles
from app.features.history import routes
from app.features.history.commands import AskForOldResult
from app.session.commands import Go
from app.widgets.basics import column, row
from app.widgets.buttons import chip, link, show_more
from app.widgets.fields import field
from app.widgets.frame import header, page
from app.widgets.ui import Ui
from app.words.game_words import games_count

_GAMES_AT_FIRST = 12


def history_screen(ui: Ui, route: routes.History) -> ft.Control:
    t, game_list = ui.t, ui.of(GameList)
    found = game_list.found(route.search, route.period)
    shown, more = show_more(ui, "history", len(found), _GAMES_AT_FIRST)

    def search(typed: str) -> Go:
        return Go(routes.History(route.period, typed))

    deleted = len(game_list.history.deleted) if game_list.history else 0
    to_deleted = link(
        ui,
        "RESTORE_FROM_TRASH_OUTLINED",
        t("Deleted games ({count})", count=deleted),
        ui.go(DeletedGames()),
    )
    old_result = chip(ui, t("An old result"), ui.do(AskForOldResult()), icon_name="ADD")
    body = [
        field(ui, t("Search by player or note"), route.search, search, longest=100, key="search")
        if game_list.games
        else None,
        row(period_chip(ui, route), old_result, wrap=True, run_spacing=6),
        *troubles(ui),
        copies_offer(ui),
        to_deleted if deleted else None,
        column(
            *(openable_game(ui, ui.look, game, game.id in game_list.disputed) for game in found[:shown]),
            spacing=6,
            key="games",
        ),
        more,
        None if found else nothing_here(ui, t("No such game.") if game_list.games else t("No games yet.")),
    ]
    return page(
        ui, header(ui, t("History"), subtitle=games_count(t, len(found)) if game_list.history else ""), body
    )
