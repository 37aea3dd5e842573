"""Every game, and the deleted ones that can still come back."""

from functools import partial

import flet as ft

from app.ui.components.basics import Maybe, column, note, text
from app.ui.components.buttons import link, show_more
from app.ui.components.fields import field
from app.ui.components.frame import header, page
from app.ui.components.game_tile import game_tile, openable_game
from app.ui.components.reminders import troubles
from app.ui.context import Ui
from app.words.game_words import games_count

_GAMES_AT_FIRST = 12


def history_screen(ui: Ui) -> ft.Control:
    t, library = ui.t, ui.library
    found = library.found()
    shown, more = show_more(ui, "history", len(found), _GAMES_AT_FIRST)

    def search(query: str) -> None:
        library.query = query
        ui.shown.pop("history", None)

    deleted = len(library.history.deleted) if library.history else 0
    to_deleted = link(
        ui,
        "RESTORE_FROM_TRASH_OUTLINED",
        t("Deleted games ({count})", count=deleted),
        ui.do(ui.session.go, "deleted"),
    )
    body = [
        field(ui, t("Search by player"), library.query, search, longest=100, key="search")
        if library.games
        else None,
        *troubles(ui),
        to_deleted if deleted else None,
        column(*(openable_game(ui, ui.look, game) for game in found[:shown]), spacing=6, key="games"),
        more,
        None
        if found
        else nothing_here(ui, t("No game with that player.") if library.games else t("No games yet.")),
    ]
    return page(
        ui, header(ui, t("History"), subtitle=games_count(t, len(found)) if library.history else ""), body
    )


def nothing_here(ui: Ui, words: str) -> Maybe:
    said = words if ui.library.history else ui.t("Reading the games…")
    return text(ui, said, color=ui.colours.soft, center=True, margin=ft.Margin(0, 24, 0, 0))


def deleted_screen(ui: Ui) -> ft.Control:
    t, history = ui.t, ui.library.history
    deleted = history.deleted if history else ()
    shown, more = show_more(ui, "deleted", len(deleted), _GAMES_AT_FIRST)
    restore = partial(ui.do, ui.library.set_deleted, deleted=False)
    tiles = [
        game_tile(ui, game, restore(game.id), t("Deleted {date}", date=t.date(when)))
        for game, when in deleted[:shown]
    ]
    body = [note(ui, t("Tap a game to restore it. After 30 days it is gone for good.")), *tiles, more]
    return page(ui, header(ui, t("Deleted games")), body)
