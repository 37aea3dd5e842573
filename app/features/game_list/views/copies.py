"""The offer to fold games and house rules that are copies of each other."""

import flet as ft

from app.features.game_list import commands, routes
from app.features.game_list.game_list import GameList
from app.features.game_list.views.game_tile import openable_game
from app.widgets.basics import OptionalControl, column, heading, note, panel, row, text
from app.widgets.buttons import button, show_more
from app.widgets.frame import header, page
from app.widgets.ui import Ui

_GROUPS_AT_FIRST = 4


def copies_screen(ui: Ui, _: routes.Copies) -> ft.Control:
    t, game_list, labels = ui.t, ui.of(GameList), ui.session.household.labels
    of_games, of_rules = game_list.copies
    shown, more = show_more(ui, "copies", len(of_games), _GROUPS_AT_FIRST)
    wanted = {id for ids in of_games[:shown] for id in ids}
    games = {game.id: game for game in game_list.games if game.id in wanted}
    body: list[OptionalControl] = [
        note(ui, t("Imports can leave copies behind. Merging them loses nothing."))
        if of_games or of_rules
        else text(ui, t("There are no more copies."), center=True)
    ]
    for ids in of_games[:shown]:
        tiles = (openable_game(ui, ui.look, games[id], False) for id in ids)
        body += [
            heading(ui, t("Is this one game?")),
            column(*tiles, spacing=4),
            _answers(ui, commands.Fold(ids)),
        ]
    body.append(more)
    for ids in of_rules:
        names = panel(ui, *(text(ui, labels[id]) for id in ids))
        body += [
            heading(ui, t("Are these the same house rules?")),
            names,
            _answers(ui, commands.Fold(ids, True)),
        ]
    return page(ui, header(ui, t("Copies")), body)


def _answers(ui: Ui, fold: commands.Fold) -> ft.Control:
    return row(
        button(ui, ui.t("Keep apart"), ui.do(commands.KeepApart(fold.ids)), expand=1),
        button(ui, ui.t("Merge into one"), ui.do(fold), "main", expand=1),
    )
