"""The questions that keep something half entered from being lost, or from counting twice."""

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.round.commands import AnswerSameRound, Correct
from app.features.round.routes import OtherCorrection, SameRound
from app.widgets.basics import text
from app.widgets.buttons import button
from app.widgets.frame import popup
from app.widgets.ui import Ui
from app.words.game_words import team_names
from app.words.translator import signed


def same_round_popup(ui: Ui, _: SameRound) -> ft.Control:
    t, game, last = ui.t, ui.of(OpenGame).game, len(ui.of(OpenGame).game.rounds) - 1
    names = team_names(t, game, game.rounds[last].alone, last)
    scores = (
        f"{name} {signed(side.total)}"
        for name, side in zip(names, ui.of(OpenGame).score.rounds[last].sides, strict=True)
    )
    said = t(
        "Round {number} came from another phone: {scores}. Is it the round that is half entered here?",
        number=last + 1,
        scores=", ".join(scores),
    )
    return popup(
        ui,
        t("The same round?"),
        text(ui, said),
        button(ui, t("Yes, clear the one here"), ui.do(AnswerSameRound(True))),
        button(ui, t("No, carry on with it"), ui.do(AnswerSameRound(False))),
    )


def other_correction_popup(ui: Ui, route: OtherCorrection) -> ft.Control:
    t, unsaved = ui.t, ui.of(OpenGame).record.correction
    assert unsaved is not None and unsaved.corrects is not None
    said = t("The correction of round {number} is not saved yet.", number=unsaved.corrects + 1)
    if unsaved.is_missed:
        said = t("The missed round {number} is not saved yet.", number=unsaved.corrects + 1)
    return popup(
        ui,
        t("One round at a time"),
        text(ui, said),
        button(ui, t("Finish that first"), ui.do(Correct(unsaved.corrects, unsaved.is_missed)), "main"),
        button(ui, t("Drop it, and go on"), ui.do(Correct(route.index, route.is_missed, True)), "danger"),
    )
