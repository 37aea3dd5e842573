"""Settings that other screens offer."""

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.settings import commands
from app.session.double_tap import Zone
from app.widgets.basics import CENTER, OptionalControl, note, row, text
from app.widgets.buttons import chip, pressable
from app.widgets.frame import banner
from app.widgets.theme import ON_FELT, TARGET
from app.widgets.ui import Ui
from app.words.translator import LANGUAGES


def language_switch(ui: Ui) -> ft.Control:
    """Each other language under its own name, for someone who cannot read this one."""

    def offer(code: str, name: str) -> ft.Control:
        words = text(ui, name, 17, bold=True, color=ON_FELT, max_scale=1)
        on_tap = ui.do(commands.Choose("language", code), Zone.TOP)
        return pressable(name, words, on_tap, width=86, height=TARGET + 2, alignment=CENTER, border_radius=14)

    others = (offer(code, language.name) for code, language in LANGUAGES.items() if code != ui.t.language)
    return row(*others, spacing=0, tight=True)


def language_chips(ui: Ui) -> ft.Control:
    """The same, for a screen's body."""
    others = (
        chip(ui, language.name, ui.do(commands.Choose("language", code)))
        for code, language in LANGUAGES.items()
        if code != ui.t.language
    )
    return row(*others, wrap=True, run_spacing=6, alignment=ft.MainAxisAlignment.CENTER)


def update_offer(ui: Ui) -> OptionalControl:
    t, shell = ui.t, ui.session.host.shell
    # Reloading would drop whatever is only in memory.
    if not shell.update_ready or not shell.stores or ui.of(OpenGame).unsaved:
        return None
    return banner(
        ui, t("A new version is ready. Your games are kept."), (t("Update"), ui.do(commands.ApplyUpdate()))
    )


def offline_warning(ui: Ui) -> OptionalControl:
    match ui.session.host.shell.offline_copy:
        case "unfinished":
            words = ui.t(
                "Not yet ready for use without a connection. Biriba keeps trying to download itself."
            )
        case "impossible":
            words = ui.t("This browser keeps no copy of Biriba, so it needs a connection to open.")
        case _:
            return None
    return banner(ui, words, tone="warning")


def offline_note(ui: Ui) -> OptionalControl:
    if ui.session.host.shell.offline_copy != "ready":
        return None
    return note(ui, ui.t("Ready for use without a connection."))
