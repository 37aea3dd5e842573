"""A saved round's receipt, with the way to correct or delete it."""

import flet as ft

from app.ui.components.basics import note
from app.ui.components.buttons import button
from app.ui.components.frame import header, page
from app.ui.components.receipt import receipt, round_facts
from app.ui.components.reminders import unsaved_correction
from app.ui.context import Ui
from app.words.game_words import seat_name, side_name


def saved_round_screen(ui: Ui) -> ft.Control:
    t, game, index = ui.t, ui.session.current.game, ui.games.viewed_round
    round = game.rounds[index]
    closer = None if round.closed_by is None else side_name(t, game.sides, round.closed_by)
    body = [
        unsaved_correction(ui),
        round_facts(ui, round.trump, closer),
        *receipt(ui, game, ui.session.current.score.rounds[index], round.trump),
        note(ui, t("Dealt by: {name}", name=seat_name(t, game.sides, game.dealer(index)))),
    ]
    buttons = [
        button(ui, t("Delete"), ui.do(ui.games.delete_round), "danger", expand=1),
        button(ui, t("Correct"), ui.do(ui.rounds.correct, index), "main", expand=1),
    ]
    top = header(ui, t("Round {number}", number=index + 1))
    return page(ui, top, body, *([] if ui.session.is_guest else buttons))
