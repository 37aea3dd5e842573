"""The deleted games that can still come back."""

import flet as ft

from app.features.game_list import routes
from app.features.game_list.commands import RestoreGame
from app.features.game_list.game_list import GameList
from app.features.game_list.views.game_tile import game_tile
from app.widgets.basics import note
from app.widgets.buttons import show_more
from app.widgets.frame import header, page
from app.widgets.ui import Ui

_GAMES_AT_FIRST = 12


def deleted_games_screen(ui: Ui, _: routes.DeletedGames) -> ft.Control:
    t, history = ui.t, ui.of(GameList).history
    deleted = history.deleted if history else ()
    shown, more = show_more(ui, "deleted", len(deleted), _GAMES_AT_FIRST)
    tiles = [
        game_tile(ui, game, ui.do(RestoreGame(game.id)), t("Deleted {date}", date=t.date(when)))
        for game, when in deleted[:shown]
    ]
    body = [note(ui, t("Tap a game to restore it. It stays here for at least 30 days.")), *tiles, more]
    return page(ui, header(ui, t("Deleted games")), body)
