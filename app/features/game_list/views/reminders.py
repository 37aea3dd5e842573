"""Quiet word of things that can wait until the round is over."""

import flet as ft

from app.features.game_list import routes
from app.features.game_list.game_list import GameList
from app.widgets.basics import OptionalControl
from app.widgets.frame import banner
from app.widgets.ui import Ui
from app.words.problem_words import recovered_text


def copies_offer(ui: Ui) -> OptionalControl:
    if not any(ui.of(GameList).copies):
        return None
    words = ui.t("Some games or house rules look like copies.")
    return banner(ui, words, (ui.t("Look"), ui.go(routes.Copies())))


def troubles(ui: Ui) -> list[ft.Control]:
    t, history = ui.t, ui.of(GameList).history
    if history is None:
        return []
    damaged = t.plural(
        "{count} game cannot be read. Its file was left as it is; a backup brings it back.",
        "{count} games cannot be read. Their files were left as they are; a backup brings them back.",
        history.damaged,
    )
    newer = t.plural(
        "{count} game is from a newer Biriba. Update the app to open it.",
        "{count} games are from a newer Biriba. Update the app to open them.",
        history.newer,
    )
    found = (
        (history.damaged, damaged),
        (history.newer, newer),
        (history.recovered, recovered_text(t, history.recovered)),
    )
    return [banner(ui, words, tone="warning") for count, words in found if count]
