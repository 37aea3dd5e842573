"""Home: the games under way, and the way to everything else."""

import flet as ft

from app.state.setup_form import can_swap
from app.ui.components.basics import CENTER, Maybe, column, heading, row, text
from app.ui.components.buttons import button, link, pressable
from app.ui.components.cards import small_card
from app.ui.components.frame import header, page
from app.ui.components.game_tile import openable_game
from app.ui.components.reminders import backup_reminder, troubles, update_offer
from app.ui.context import Ui
from app.ui.theme import ON_FELT, TARGET
from app.words.translator import LANGUAGES
from scoring import Suit
from scoring.cards import stretch

_MOST_IN_PROGRESS = 4


def home_screen(ui: Ui) -> ft.Control:
    t, go, library, shell = ui.t, ui.session.go, ui.library, ui.session.host.shell
    unfinished = [game for game in library.games[:200] if game.winner is None][:_MOST_IN_PROGRESS]
    last = next((game for game in library.games if game.winner is not None), None)
    body: list[Maybe] = [update_offer(ui), *troubles(ui), None if library.games else _welcome(ui)]
    if unfinished:
        body += [heading(ui, t("Carry on")), *(openable_game(ui, ui.look, game) for game in unfinished)]
    if last:
        body += [
            heading(ui, t("Last game")),
            openable_game(ui, ui.look, last),
            rematch_buttons(ui, last.id, can_swap(last.sides)),
        ]
    install = link(
        ui,
        "INSTALL_MOBILE",
        t("Install on this device"),
        ui.do(go, "install"),
        t("So that the browser never clears your games"),
    )
    menu = column(
        install if shell.is_site and not shell.installed else None,
        link(ui, "HISTORY", t("History"), ui.do(go, "history")),
        link(ui, "LEADERBOARD_OUTLINED", t("Statistics"), ui.do(go, "statistics")),
        link(ui, "MENU_BOOK", t("Rules and house rules"), ui.do(go, "house_rules")),
        link(ui, "SAVE_ALT", t("Backup"), ui.do(go, "backup")),
        link(ui, "SETTINGS_OUTLINED", t("Settings"), ui.do(go, "settings")),
        spacing=4,
        margin=ft.Margin(0, 8, 0, 0),
        key="menu",
    )
    new_game = button(ui, t("New game"), ui.do(ui.games.ask_for_new), "main", expand=True)
    return page(
        ui, header(ui, t("Biriba"), language_switch(ui)), [*body, backup_reminder(ui), menu], new_game
    )


def rematch_buttons(ui: Ui, game_id: str, swappable: bool) -> ft.Control:
    same = button(ui, ui.t("Rematch"), ui.do(ui.games.rematch, game_id), expand=1)
    swap = button(ui, ui.t("Swap partners"), ui.do(ui.games.rematch, game_id, swap=True), expand=1)
    return row(same, swap if swappable else None)


def language_switch(ui: Ui) -> ft.Control:
    """Named in the other language, for someone who cannot read this one."""
    code, name = next((code, name) for code, name in LANGUAGES.items() if code != ui.t.language)
    words = text(ui, name, 17, bold=True, color=ON_FELT, most=1.15)
    on_tap = ui.do(ui.session.remember, language=code)
    return pressable(name, words, on_tap, width=100, height=TARGET + 2, alignment=CENTER, border_radius=14)


def _welcome(ui: Ui) -> ft.Control:
    cards = [small_card(ui, card, width=36) for card in stretch(Suit.HEARTS, 3, 9)]
    fan = row(*cards, spacing=3, alignment=ft.MainAxisAlignment.CENTER)
    return column(
        ft.Semantics(exclude_semantics=True, content=fan),
        text(ui, ui.t("You play the cards. Biriba does the sums."), 20, center=True, most=1.5),
        spacing=14,
        margin=ft.Margin(0, 20, 0, 10),
    )
