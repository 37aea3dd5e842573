"""A saved round's receipt, with the way to correct or delete it, and the rounds that were deleted."""

import flet as ft

from app.features.game import commands
from app.features.game.changes import restored_index, with_round_restored
from app.features.game.open_game import OpenGame
from app.features.game.routes import DeletedRounds, SavedRound
from app.features.round import tallying
from app.features.round.commands import Correct
from app.features.round.views.receipt import receipt, round_facts
from app.widgets.basics import OptionalControl, note
from app.widgets.buttons import link
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import dealer_name, team_names
from app.words.translator import signed


def unsaved_correction(ui: Ui) -> OptionalControl:
    entry = None if ui.session.is_guest else tallying.unsaved_correction(ui.of(OpenGame).record)
    if entry is None or entry.corrects is None:
        return None
    said = ui.t("The correction of round {number} is not saved yet.", number=entry.corrects + 1)
    if entry.is_missed:
        said = ui.t("The missed round {number} is not saved yet.", number=entry.corrects + 1)
    return banner(ui, said, (ui.t("Open"), ui.do(Correct(entry.corrects, entry.is_missed))), tone="warning")


def saved_round_screen(ui: Ui, route: SavedRound) -> ft.Control:
    t, game, index, round = ui.t, ui.of(OpenGame).game, route.index, route.round
    names = team_names(t, game, round.alone, index)
    body = [
        unsaved_correction(ui),
        round_facts(ui, game.rules, names, round),
        *receipt(ui, game.rules, names, round, ui.of(OpenGame).score.rounds[index]),
        None
        if ui.of(OpenGame).record.document.unknown_dealers
        else note(ui, t("Dealt by: {name}", name=dealer_name(t, game, index))),
    ]
    buttons = [
        foot_button(ui, t("Delete"), commands.DeleteRound(index, round), "danger", expand=1),
        foot_button(ui, t("Correct"), Correct(index), "main", expand=1),
    ]
    top = header(ui, t("Round {number}", number=index + 1))
    return page(ui, top, body, *([] if ui.session.is_guest else buttons))


def deleted_rounds_screen(ui: Ui, _: DeletedRounds) -> ft.Control:
    t, record = ui.t, ui.of(OpenGame).record
    lines = []
    for index, (deleted, score) in enumerate(
        zip(record.deleted_rounds, ui.of(OpenGame).deleted_scores, strict=True)
    ):
        at = restored_index(record, deleted)
        label = t("Restore as round {number}", number=at + 1)
        names = team_names(t, with_round_restored(record, index).game, deleted.round.alone, at)
        scores = ", ".join(
            f"{name} {signed(side.total)}" for name, side in zip(names, score.sides, strict=True)
        )
        lines.append(
            link(
                ui, "RESTORE_FROM_TRASH_OUTLINED", label, ui.do(commands.RestoreRound(index, deleted)), scores
            )
        )
    about = note(ui, t("A round goes back to its place on the sheet, and the totals follow."))
    return page(ui, header(ui, t("Deleted rounds")), [about, *lines])
