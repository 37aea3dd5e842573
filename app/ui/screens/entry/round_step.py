"""The first step: how to count, the trump, and who closed."""

import flet as ft

from app.state.tallying import asks_closer
from app.storage.format.entry import Method
from app.ui.components.basics import column, heading
from app.ui.components.buttons import Choice, choices
from app.ui.components.frame import banner, scrolling
from app.ui.context import Ui
from app.ui.theme import suit_colour
from app.words.game_words import side_names, suit_name, trump_name
from scoring import Suit


def round_step(ui: Ui) -> ft.Control:
    t, flow, game = ui.t, ui.flow, ui.session.current.game
    closer = flow.entry.closer
    closers = [
        Choice(name, closer == side, ui.do(flow.set_closer, side), color=ui.colours.sides[side])
        for side, name in enumerate(side_names(t, game.sides))
    ]
    nobody = Choice(
        t("Nobody"),
        closer == "nobody",
        ui.do(flow.set_closer, "nobody"),
        "" if ui.look.is_short else t("The stock ran out"),
    )
    who_closed = column(
        heading(ui, t("Who closed?")),
        choices(ui, [*closers, nobody], 4 if ui.look.is_flat else 2),
        key="closer",
    )
    return scrolling(
        ui,
        banner(ui, flow.refusal, tone="warning") if flow.refusal else None,
        column(heading(ui, t("How will you count?")), method_choices(ui), key="method"),
        column(heading(ui, t("What was trump?")), trump_choices(ui), key="trump"),
        who_closed if asks_closer(game.rules) else None,
        spacing=0 if ui.look.is_short else 6,
    )


def trump_choices(ui: Ui) -> ft.Control:
    t, flow = ui.t, ui.flow
    entry = flow.entry
    suits = [
        Choice(
            trump_name(t, suit),
            entry.trump == suit,
            ui.do(flow.set_trump, suit),
            spoken=suit_name(t, suit),
            color=suit_colour(suit, ui.colours),
        )
        for suit in Suit
    ]
    return choices(
        ui,
        [*suits, Choice(trump_name(t, None), entry.no_trump, ui.do(flow.set_trump, None))],
        5 if ui.look.is_flat else 2,
    )


def method_choices(ui: Ui, *, with_details: bool = False) -> ft.Control:
    t, flow = ui.t, ui.flow
    sides = [flow.step.side] if flow.step.has_side else ui.session.my_sides
    used = {flow.method(side) for side in sides}
    methods: list[tuple[Method, str, str]] = [
        ("cards", t("Cards"), t("Tap the melds; the app adds them up")),
        ("sums", t("Sums"), t("Type the card points and count the biribas")),
        ("total", t("Total only"), t("Type the side's whole score")),
    ]
    options = [
        Choice(label, used == {method}, ui.do(flow.set_method, method), detail if with_details else "")
        for method, label, detail in methods
    ]
    return choices(ui, options, 1 if with_details else 3)
