"""How a screen, a popup and a side panel share the window."""

import logging
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module

import flet as ft

from app.features.game.colours import colours_of_game
from app.features.game.open_game import OpenGame
from app.features.game.routes import InGame
from app.features.round.routes import (
    Entering,
)
from app.session.commands import Back
from app.session.routes import Route
from app.widgets.basics import OptionalControl, bar, column, present, row, text
from app.widgets.frame import foot_button, header, over_screen, page
from app.widgets.ui import Ui
from app.wiring import view_of
from scoring.presets import variant_of

_log = logging.getLogger(__name__)
_PANEL_WIDTH = 440


def _view(ui: Ui, route: Route) -> ft.Control:
    feature, view = view_of(type(route))
    module, _, name = view.partition(".")
    draw: Callable[[Ui, Route], ft.Control] = getattr(
        import_module(f"app.features.{feature}.views.{module}"), name
    )
    if not isinstance(route, InGame):
        return draw(ui, route)
    document = ui.of(OpenGame).record.document
    with ui.speaking(variant_of(document.game.rules).vocabulary), ui.colouring(colours_of_game(document)):
        return draw(ui, route)


def _screen(ui: Ui, route: Route) -> ft.Control:
    if not (isinstance(route, Entering) and ui.look.is_wide):
        return _view(ui, route)
    from app.features.scoreboard.views.scoreboard import side_panel

    panel = side_panel(ui, replace(ui.look, width=_PANEL_WIDTH), ui.of(OpenGame).game)
    with ui.looking(replace(ui.look, width=ui.look.width - _PANEL_WIDTH)):
        entry = _view(ui, route)
    edge = ft.Border(right=ft.BorderSide(1, ui.colours.line))
    return row(
        ft.Container(panel, width=_PANEL_WIDTH, border=edge),
        entry,
        spacing=0,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )


def _over(ui: Ui) -> OptionalControl:
    if job := ui.session.job.shown:
        said = text(ui, f"{job.label} {job.share_done:.0%}", bold=True)
        return over_screen(ui, column(said, bar(ui, job.share_done, ui.colours.primary), margin=12), None)
    top = ui.session.navigation.top
    return over_screen(ui, _view(ui, top), ui.do(Back())) if top.is_popup else None


def layers(ui: Ui) -> list[ft.Control]:
    """The screen, and whatever lies over it."""
    route = ui.session.navigation.screen
    try:
        screen, over = _screen(ui, route), _over(ui)
    except Exception:
        # An exception here would stop Flet from ever drawing again.
        _log.exception("The screen %s could not be drawn", route.name)
        said = text(ui, ui.t("This screen could not be shown. Your games are safe."))
        screen, over = (
            page(ui, header(ui, ui.t("Biriba")), [said], foot_button(ui, ui.t("Back"), Back())),
            None,
        )
    keyed = ft.Container(screen, key=type(route).__name__, bgcolor=ui.colours.background)
    return present([ft.Semantics(content=keyed, exclude_semantics=bool(over)), over])
