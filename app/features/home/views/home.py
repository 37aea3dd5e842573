"""Home: the games under way, and the way to everything else."""

import flet as ft

from app.features.game_list.game_list import GameList
from app.features.game_list.views.game_tile import openable_game
from app.features.game_list.views.reminders import copies_offer, troubles
from app.features.history.routes import History
from app.features.home import routes
from app.features.house_rules.routes import HouseRules
from app.features.people.routes import Statistics
from app.features.settings.routes import Install, Settings
from app.features.settings.views.offers import language_switch, offline_note, offline_warning, update_offer
from app.features.setup.commands import AskForNewGame, Rematch
from app.features.setup.rematch import can_swap
from app.features.transfer.routes import Backup
from app.features.transfer.views.links import backup_reminder
from app.session.routes import Home
from app.widgets.basics import OptionalControl, column, heading, row, text
from app.widgets.buttons import button, link
from app.widgets.cards import small_card
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from scoring import Suit
from scoring.cards import stretch

_MOST_IN_PROGRESS = 4


def home_screen(ui: Ui, _: Home) -> ft.Control:
    t, games, shell = ui.t, ui.of(GameList).games, ui.session.host.shell
    unfinished = [game for game in games[:200] if not game.finished][:_MOST_IN_PROGRESS]
    disputed = ui.of(GameList).disputed
    last = next((game for game in games if game.finished), None)
    body: list[OptionalControl] = [update_offer(ui), *troubles(ui), None if games else _welcome(ui)]
    if unfinished:
        body += [
            heading(ui, t("Carry on")),
            *(openable_game(ui, ui.look, game, game.id in disputed) for game in unfinished),
        ]
    if last:
        body += [
            heading(ui, t("Last game")),
            openable_game(ui, ui.look, last, last.id in disputed),
            None if last.is_match else _rematch_buttons(ui, last.id, can_swap(last.sides)),
        ]
    install = link(
        ui,
        "INSTALL_MOBILE",
        t("Install on this device"),
        ui.go(Install()),
        t("So that the browser never clears your games"),
    )
    menu = column(
        install if shell.is_site and not shell.installed else None,
        link(ui, "HISTORY", t("History"), ui.go(History())),
        link(ui, "LEADERBOARD_OUTLINED", t("Statistics"), ui.go(Statistics())),
        link(ui, "GROUPS_OUTLINED", t("Tournaments"), ui.go(routes.Tournaments())),
        link(ui, "MENU_BOOK", t("Rules and house rules"), ui.go(HouseRules())),
        link(ui, "SAVE_ALT", t("Backup"), ui.go(Backup())),
        link(ui, "SETTINGS_OUTLINED", t("Settings"), ui.go(Settings())),
        spacing=4,
        margin=ft.Margin(0, 8, 0, 0),
        key="menu",
    )
    new_game = foot_button(ui, t("New game"), AskForNewGame(), "main")
    return page(
        ui,
        header(ui, t("Biriba"), language_switch(ui)),
        [offline_warning(ui), *body, backup_reminder(ui), copies_offer(ui), menu, offline_note(ui)],
        new_game,
    )


def _rematch_buttons(ui: Ui, game_id: str, swappable: bool) -> ft.Control:
    same = button(ui, ui.t("Rematch"), ui.do(Rematch(game_id)), expand=1)
    swap = button(ui, ui.t("Swap partners"), ui.do(Rematch(game_id, swap_partners=True)), expand=1)
    return row(same, swap if swappable else None)


def _welcome(ui: Ui) -> ft.Control:
    cards = [small_card(ui, card, width=36) for card in stretch(Suit.HEARTS, 3, 9)]
    fan = row(*cards, spacing=3, alignment=ft.MainAxisAlignment.CENTER)
    return column(
        ft.Semantics(exclude_semantics=True, content=fan),
        text(ui, ui.t("You play the cards. Biriba does the sums."), 20, center=True, max_scale=1.5),
        spacing=14,
        margin=ft.Margin(0, 20, 0, 10),
    )
