"""The list of rules to choose from, for a new game or for one under way."""

from collections.abc import Callable

import flet as ft
from msgspec import structs

from app.features.house_rules import prose, routes
from app.features.house_rules.commands import EditRules
from app.features.house_rules.names import listed_name
from app.session.commands import Command
from app.session.household import house_rules_key
from app.widgets.basics import column, note, row
from app.widgets.buttons import Choice, button, choices
from app.widgets.ui import Ui
from app.words.game_words import preset_name, rules_in_brief
from scoring import PRESETS, Rules
from scoring.presets import DEFAULT_PRESET


def rules_choice(
    ui: Ui,
    chosen: str,
    choose: Callable[[str], Command],
    make_own: EditRules | None,
    with_pack: Callable[[Rules], Rules] = lambda rules: rules,
) -> ft.Control:
    """`with_pack` gives any rules the decks of the table that they are for."""
    t, household = ui.t, ui.session.household
    named = [(key, preset_name(t, key), rules) for key, rules in PRESETS.items()]
    named += [
        (house_rules_key(id), listed_name(t, name), household.house_rules[id].rules)
        for id, name in household.labels.items()
    ]
    options = [
        Choice(name, key == chosen, ui.do(choose(key)), rules_in_brief(t, with_pack(rules)))
        for key, name, rules in named
    ]
    odd = next((prose.underpaid(t.under(rules), rules) for key, _, rules in named if key == chosen), "")
    listed = choices(ui, options), note(ui, odd) if odd else None
    if make_own is None:
        return column(*listed)
    has_three_decks = with_pack(PRESETS[DEFAULT_PRESET]).decks == 3
    make_own = structs.replace(make_own, has_three_decks=has_three_decks)
    ways = row(
        button(ui, t("Find your rules"), ui.go(routes.WhichRules(has_three_decks)), expand=1),
        button(ui, t("Make your own rules"), ui.do(make_own), expand=1),
        intrinsic_height=True,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )
    return column(*listed, ways)
