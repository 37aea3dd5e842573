"""Quiet word of things that can wait until the round is over."""

import flet as ft

from app.state.library import GAMES_BEFORE_REMINDER
from app.ui.components.basics import Maybe
from app.ui.components.frame import banner
from app.ui.context import Ui
from app.words.problem_words import recovered_text


def update_offer(ui: Ui) -> Maybe:
    shell, game = ui.session.host.shell, ui.session.open
    # Reloading would drop whatever is only in memory.
    if not shell.update_ready or not shell.stores or (game and game.unsaved):
        return None
    return banner(
        ui, ui.t("A new version is ready. Your games are kept."), (ui.t("Update"), ui.do(shell.apply_update))
    )


def unsaved_correction(ui: Ui) -> Maybe:
    correction = ui.session.current.record.correction
    if correction is None or correction.corrects is None or ui.session.is_guest:
        return None
    said = ui.t("The correction of round {number} is not saved yet.", number=correction.corrects + 1)
    return banner(ui, said, (ui.t("Open"), ui.do(ui.rounds.correct, correction.corrects)), tone="warning")


def backup_reminder(ui: Ui) -> Maybe:
    count = ui.library.games_without_backup
    if count < GAMES_BEFORE_REMINDER:
        return None
    words = ui.t.plural("{count} game has no backup.", "{count} games have no backup.", count)
    return banner(ui, words, (ui.t("Back up"), ui.do(ui.session.go, "backup")))


def troubles(ui: Ui) -> list[ft.Control]:
    t, history = ui.t, ui.library.history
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
