"""One short page, for the grandchild or the guest."""

import flet as ft

from app.features.game.routes import InGame
from app.features.house_rules.lines import ranks_name
from app.features.house_rules.routes import Rules as AllTheRules
from app.features.house_rules.rule_form import card_groups
from app.features.learn import routes
from app.features.learn.lessons import Example, lessons, round_points
from app.features.learn.taught import taught
from app.session.commands import Go
from app.widgets.basics import column, fact, heading, panel, row, rule, spoken, text
from app.widgets.buttons import link
from app.widgets.cards import meld_words, small_card
from app.widgets.frame import foot_button, header, page
from app.widgets.theme import FELT, GUTTER, ON_FELT
from app.widgets.ui import Ui
from scoring import Card, Rules
from scoring.presets import variant_of

_CARD_WIDTH = 36


def how_to_play_screen(ui: Ui, _: routes.HowToPlay) -> ft.Control:
    game, rules_name = taught(ui.session)
    with ui.speaking(variant_of(game.rules).vocabulary):
        t, body = ui.t, []
        for title, parts in lessons(t, game):
            drawn = (text(ui, one) if isinstance(one, str) else _on_felt(ui, one) for one in parts)
            body += [heading(ui, title), panel(ui, *drawn)]
        body += [heading(ui, t("The score")), _score(ui, game.rules)]
        if ui.session.navigation.last(InGame):
            body.append(link(ui, "MENU_BOOK", t("All the rules"), ui.go(AllTheRules())))
        top = header(ui, t("How to play"), subtitle=rules_name)
        return page(ui, top, body, foot_button(ui, t("Try a meld"), Go(routes.TryMeld()), "main"))


def _on_felt(ui: Ui, example: Example) -> ft.Control:
    meld, caption = example
    room = ui.look.column - 4 * GUTTER
    width = min(_CARD_WIDTH, room / len(meld.cards) - 3)
    cards = (small_card(ui, one, wild=at == meld.wild_at, width=width) for at, one in enumerate(meld.cards))
    laid = column(
        row(*cards, spacing=3, tight=True),
        text(ui, caption, bold=True, color=ON_FELT, center=True, max_width=room),
        spacing=6,
        center=True,
    )
    cloth = ft.Container(laid, bgcolor=FELT, border_radius=10, padding=GUTTER)
    return spoken(f"{meld_words(ui.t, meld)}. {caption}", cloth)


def _score(ui: Ui, rules: Rules) -> ft.Control:
    t = ui.t
    return panel(
        ui,
        text(
            ui, t("A side scores its melded cards and bonuses, less the cards that its players still hold.")
        ),
        *(_card_value(ui, ranks, rules.card_values[ranks[0]]) for ranks in card_groups(rules)),
        rule(ui),
        *(fact(ui, label, points) for label, points in round_points(t, rules)),
    )


def _card_value(ui: Ui, ranks: tuple[str, ...], points: int) -> ft.Control:
    cards = row(*(small_card(ui, Card(rank), width=28) for rank in ranks), spacing=2, wrap=True, expand=True)
    return spoken(f"{ranks_name(ui.t, ranks)}: {points}", row(cards, text(ui, str(points), bold=True)))
