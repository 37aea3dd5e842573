"""The one way to all that can happen at a table besides a round."""

import flet as ft

from app.features.adjustments import commands, routes
from app.features.adjustments.forms import starting_scores_form
from app.features.game.open_game import OpenGame
from app.features.round.commands import Correct
from app.widgets.basics import OptionalControl, column, note
from app.widgets.buttons import link, show_more
from app.widgets.frame import header, page
from app.widgets.ui import Ui
from app.words import game_words as words
from app.words.translator import number
from scoring.edits import reopened

_PLACES_AT_FIRST = 12


def adjust_screen(ui: Ui, _: routes.Adjust) -> ft.Control:
    t, game, is_over = ui.t, ui.of(OpenGame).game, ui.of(OpenGame).score.finished
    scores = ui.go(starting_scores_form(game))
    links: list[OptionalControl] = [
        link(ui, "EXPOSURE", t("Penalty or bonus"), ui.go(routes.Penalty())),
        link(ui, "PLAYLIST_ADD", t("A missed round"), ui.go(routes.MissedRound())) if game.rounds else None,
    ]
    if not is_over:
        dealer = words.dealer_name(t, game, len(game.rounds))
        links += [
            link(
                ui,
                "STYLE_OUTLINED",
                t("Another dealer"),
                ui.go(routes.Dealer()),
                t("Dealer: {name}", name=dealer),
            ),
            link(ui, "SWAP_HORIZ", t("A substitute"), ui.go(routes.Substitute(game.sides))),
        ]
    if game.is_bare_result:
        links.insert(0, link(ui, "EDIT_OUTLINED", t("Final score"), scores))
    else:
        links.append(link(ui, "EDIT_OUTLINED", t("Starting scores"), scores, t("For a game begun on paper")))
    return page(ui, header(ui, t("Penalties and changes")), [column(*links, _ending(ui), spacing=6)])


def _ending(ui: Ui) -> OptionalControl:
    t, game = ui.t, ui.of(OpenGame).game
    if reopened(game):
        return link(
            ui, "PLAY_ARROW_OUTLINED", t("Reopen the game"), ui.do(commands.Reopen()), words.terms(t, game)
        )
    if ui.of(OpenGame).score.finished or not (game.rounds or game.adjustments):
        return None
    return link(ui, "FLAG_OUTLINED", t("Finish now"), ui.do(commands.Finish()), t("The highest total wins"))


def missed_round_screen(ui: Ui, _: routes.MissedRound) -> ft.Control:
    t, rounds = ui.t, ui.of(OpenGame).score.rounds
    shown, more = show_more(ui, "places", len(rounds), _PLACES_AT_FIRST)
    places = [
        link(
            ui,
            "PLAYLIST_ADD",
            t("Before round {number}", number=index + 1),
            ui.do(Correct(index, is_missed=True)),
            " / ".join(map(number, rounds[index].scores or ())),
        )
        for index in reversed(range(len(rounds) - shown, len(rounds)))
    ]
    about = note(ui, t("Where does it belong? The later rounds move down by one, and so do their dealers."))
    return page(ui, header(ui, t("A missed round")), [about, column(*places, spacing=6), more])
