"""The list of rules to choose from, for a new game or for one under way."""

from collections.abc import Callable

import flet as ft

from app.house_rules.commands import EditRules
from app.session import routes
from app.session.commands import Command
from app.session.household import house_rules_key
from app.widgets.basics import column, row
from app.widgets.buttons import Choice, button, choices
from app.widgets.ui import Ui
from app.words.game_words import preset_name, rules_in_brief
from scoring import PRESETS


def rules_choice(
    ui: Ui, chosen: str, choose: Callable[[str], Command], make_own: EditRules | None
) -> ft.Control:
    t, household, with_pack = ui.t, ui.session.household, ui.features.rule_editor.with_pack
    named = [(key, preset_name(t, key), with_pack(rules)) for key, rules in PRESETS.items()]
    named += [
        (house_rules_key(id), name, household.house_rules[id].rules) for id, name in household.labels.items()
    ]
    options = [
        Choice(name, key == chosen, ui.do(choose(key)), rules_in_brief(t, rules))
        for key, name, rules in named
    ]
    if make_own is None:
        return choices(ui, options)
    ways = row(
        button(ui, t("Which are ours?"), ui.go(routes.WhichRules()), expand=1),
        button(ui, t("Make your own rules"), ui.do(make_own), expand=1),
        intrinsic_height=True,
        vertical_alignment=ft.CrossAxisAlignment.STRETCH,
    )
    return column(choices(ui, options), ways)
