"""Who deals, and who sits where."""

import flet as ft

from app.features.adjustments import commands, routes
from app.features.game.open_game import OpenGame
from app.features.game.seating import names_on_offer, under_todays_names
from app.features.people.directory import Directory
from app.model import limits
from app.widgets.basics import heading, note, row, text
from app.widgets.buttons import Choice, button, chip, choices
from app.widgets.forms import fill, form_field
from app.widgets.frame import foot_button, header, page, popup
from app.widgets.ui import Ui
from app.words import game_words as words

_MOST_CHIPS = 6


def dealer_screen(ui: Ui, _: routes.Dealer) -> ft.Control:
    t, game = ui.t, ui.of(OpenGame).game
    now = len(game.rounds)
    seats = [
        Choice(
            words.seat_name(t, game.sides, seat),
            seat == game.dealer(now),
            ui.do(commands.SetDealer(at, now)),
            color=ui.colours.sides[seat[0]],
        )
        for at, seat in enumerate(game.seats)
    ]
    body = [
        heading(ui, t("Who deals round {number}?", number=now + 1)),
        choices(ui, seats, 2),
        note(ui, t("The deal moves on from there. The earlier rounds keep their dealers.")),
    ]
    return page(ui, header(ui, t("Another dealer")), body)


def substitute_screen(ui: Ui, form: routes.Substitute) -> ft.Control:
    t, game = ui.t, ui.of(OpenGame).game
    seats = [
        Choice(
            words.seat_name(t, game.sides, seat),
            seat == form.seat,
            fill(ui, form, "seat", seat),
            color=ui.colours.sides[seat[0]],
        )
        for seat in game.seats
    ]
    today = under_todays_names(ui.of(OpenGame).record.document, ui.session.household.people).game
    seated = [name for side in today.sides for name in side.players]
    offered = names_on_offer(ui.of(Directory).on_offer, [*seated, form.newcomer], form.newcomer)
    chips = [chip(ui, name, fill(ui, form, "newcomer", name)) for name in offered[:_MOST_CHIPS]]
    about = t("From round {number} on. Both players keep what they played.", number=len(game.rounds) + 1)
    body = [
        heading(ui, t("Who leaves?")),
        choices(ui, seats, 2),
        heading(ui, t("Who comes in?")),
        form_field(ui, t("Name"), form, "newcomer", longest=limits.NAME, key="newcomer"),
        row(*chips, wrap=True, spacing=6, run_spacing=6) if chips else None,
        note(ui, about),
    ]
    save = foot_button(ui, t("Save"), commands.SaveSubstitute(), "main")
    return page(ui, header(ui, t("A substitute")), body, save)


def substituted_popup(ui: Ui, route: routes.Substituted) -> ft.Control:
    t, game = ui.t, ui.of(OpenGame).game
    return popup(
        ui,
        t("A substitute"),
        text(ui, words.substitution_text(t, game, game.substitutions.index(route.substitution))),
        note(ui, t("If this line is deleted, the player who left has the substitute's rounds.")),
        button(ui, t("Delete"), ui.do(commands.RemoveSubstitution(route.substitution)), "danger"),
    )
