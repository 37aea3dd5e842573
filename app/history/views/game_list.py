"""Every game, and the deleted ones that can still come back."""

import flet as ft

from app.history.commands import AskForOldResult, RestoreGame
from app.history.views.dates import period_chip
from app.history.views.game_tile import game_tile, openable_game
from app.history.views.reminders import copies_offer, troubles
from app.session import routes
from app.session.commands import Go
from app.widgets.basics import OptionalControl, column, note, row, text
from app.widgets.buttons import chip, link, show_more
from app.widgets.fields import field
from app.widgets.frame import header, page
from app.widgets.ui import Ui
from app.words.game_words import games_count

_GAMES_AT_FIRST = 12


def history_screen(ui: Ui, route: routes.History) -> ft.Control:
    t, game_list = ui.t, ui.features.game_list
    found = game_list.found(route.search, route.period)
    shown, more = show_more(ui, "history", len(found), _GAMES_AT_FIRST)

    def search(typed: str) -> Go:
        return Go(routes.History(typed, route.period))

    deleted = len(game_list.history.deleted) if game_list.history else 0
    to_deleted = link(
        ui,
        "RESTORE_FROM_TRASH_OUTLINED",
        t("Deleted games ({count})", count=deleted),
        ui.go(routes.DeletedGames()),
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


def nothing_here(ui: Ui, words: str) -> OptionalControl:
    said = words if ui.features.game_list.history else ui.t("Reading the games…")
    return text(ui, said, color=ui.colours.soft, center=True, margin=ft.Margin(0, 24, 0, 0))


def deleted_games_screen(ui: Ui, _: routes.DeletedGames) -> ft.Control:
    t, history = ui.t, ui.features.game_list.history
    deleted = history.deleted if history else ()
    shown, more = show_more(ui, "deleted", len(deleted), _GAMES_AT_FIRST)
    tiles = [
        game_tile(ui, game, ui.do(RestoreGame(game.id)), t("Deleted {date}", date=t.date(when)))
        for game, when in deleted[:shown]
    ]
    body = [note(ui, t("Tap a game to restore it. It stays here for at least 30 days.")), *tiles, more]
    return page(ui, header(ui, t("Deleted games")), body)
