"""The whole window, drawn from the state."""

import logging
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module

import flet as ft

from app.state.session import Screen
from app.ui.components.basics import Maybe, bar, column, present, row, text
from app.ui.components.buttons import button
from app.ui.components.frame import header, over_screen, page
from app.ui.context import Ui

_log = logging.getLogger(__name__)
_PANEL_WIDTH = 440

# Each screen's module is imported when it is first shown: a phone pays for every import at its start.
_SCREENS: dict[Screen | None, str] = {
    "home": "home.home_screen",
    "new_game": "setup.new_game_screen",
    "edit_game": "setup.edit_game_screen",
    "board": "scoreboard.scoreboard_screen",
    "entry": "entry.walk.entry_screen",
    "round": "saved_round.saved_round_screen",
    "rules": "rules.rules_screen",
    "table_view": "table_view.table_view_screen",
    "share_result": "share_result.share_result_screen",
    "share_table": "table.share_table_screen",
    "seat": "table.seat_screen",
    "history": "history.history_screen",
    "deleted": "history.deleted_screen",
    "statistics": "statistics.statistics_screen",
    "standing": "statistics.standing_screen",
    "players": "players.players_screen",
    "house_rules": "house_rules.house_rules_screen",
    "rule_editor": "house_rules.rule_editor_screen",
    "settings": "settings.settings_screen",
    "install": "settings.install_screen",
    "backup": "exports.backup_screen",
    None: "table.waiting_screen",
}


def _screen(ui: Ui) -> ft.Control:
    session = ui.session
    module, _, name = _SCREENS[None if session.is_guest and not session.open else session.screen].rpartition(
        "."
    )
    draw: Callable[[Ui], ft.Control] = getattr(import_module(f"app.ui.screens.{module}"), name)
    if session.screen != "entry" or not ui.look.is_wide:
        return draw(ui)
    from app.ui.screens.scoreboard import side_panel

    panel = side_panel(ui, replace(ui.look, width=_PANEL_WIDTH), session.current.game)
    with ui.looking(replace(ui.look, width=ui.look.width - _PANEL_WIDTH)):
        entry = draw(ui)
    edge = ft.Border(right=ft.BorderSide(1, ui.colours.line))
    return row(
        ft.Container(panel, width=_PANEL_WIDTH, border=edge),
        entry,
        spacing=0,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _over(ui: Ui) -> Maybe:
    if ui.library.progress:
        label, share = ui.library.progress
        working = column(
            text(ui, f"{label} {share:.0%}", bold=True), bar(ui, share, ui.colours.primary), margin=12
        )
        return over_screen(ui, working, None)
    if ui.sheet is None:
        return None
    ui.is_drawing_sheet = True
    try:
        return over_screen(ui, ui.sheet(), ui.do(lambda: None))
    finally:
        ui.is_drawing_sheet = False


def window(ui: Ui) -> list[ft.Control]:
    """The screen, and whatever lies over it."""
    try:
        screen, over = _screen(ui), _over(ui)
    except Exception:
        # An exception here would stop Flet from ever drawing again.
        _log.exception("The screen %s could not be drawn", ui.session.screen)
        said = text(ui, ui.t("This screen could not be shown. Your games are safe."))
        screen, over = (
            page(ui, header(ui, ui.t("Biriba")), [said], button(ui, ui.t("Back"), ui.back, expand=True)),
            None,
        )
    keyed = ft.Container(screen, key=ui.session.screen, bgcolor=ui.colours.background)
    return present([ft.Semantics(content=keyed, exclude_semantics=bool(over)), over])
