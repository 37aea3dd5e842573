"""The rules to read: a game's own, and the list of all that there are."""

from collections.abc import Sequence

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.game_list.views.reminders import copies_offer
from app.features.house_rules import prose, routes
from app.features.house_rules.commands import AskForOtherRules, EditRules
from app.features.house_rules.lines import opening_in_words, ranks_name
from app.features.house_rules.rule_form import card_groups
from app.session.household import house_rules_key
from app.widgets.basics import OptionalControl, column, fact, heading, note, panel, text
from app.widgets.buttons import link
from app.widgets.frame import foot_button, header, page, popup
from app.widgets.ui import Ui
from app.words import game_words as words
from app.words.translator import signed
from scoring import PRESETS, Biribaki, Game, Rules
from scoring.presets import DEFAULT_PRESET, variant_of


def rules_screen(ui: Ui, _: routes.Rules) -> ft.Control:
    document = ui.of(OpenGame).record.document
    t, game = ui.t, document.game
    top = header(ui, t("Rules"), subtitle=words.rules_name(t, game.rules, document.rules_name))
    change = None if ui.session.is_guest else foot_button(ui, t("Change the rules"), AskForOtherRules())
    return page(ui, top, _rules_body(ui, game.rules, game), change)


def house_rules_screen(ui: Ui, _: routes.HouseRules) -> ft.Control:
    t, household = ui.t, ui.session.household
    labels = household.labels
    presets = [
        link(
            ui,
            "MENU_BOOK",
            words.preset_name(t, key),
            ui.go(routes.Preset(key)),
            words.rules_in_brief(t, rules),
        )
        for key, rules in PRESETS.items()
    ]
    own = [
        link(
            ui,
            "EDIT_OUTLINED",
            labels[id],
            ui.do(EditRules(house_rules_key(id))),
            t("Two versions")
            if household.other_versions(id)
            else t("Based on {preset}", preset=words.preset_name(t, saved.rules.preset)),
        )
        for id, saved in household.house_rules.items()
    ]
    body = [
        *((heading(ui, t("House rules")), column(*own, spacing=4)) if own else ()),
        copies_offer(ui),
        heading(ui, t("Published rules")),
        column(*presets, spacing=4),
        note(
            ui, t("Change any value to suit your table. A game keeps its rules until you change them there.")
        ),
    ]
    new = foot_button(ui, t("Make your own rules"), EditRules(DEFAULT_PRESET), "main")
    return page(ui, header(ui, t("Rules")), body, new)


def preset_popup(ui: Ui, route: routes.Preset) -> ft.Control:
    rules = PRESETS[route.key]
    with ui.speaking(variant_of(rules).vocabulary):
        return popup(ui, words.preset_name(ui.t, route.key), *_rules_body(ui, rules))


def _rules_body(ui: Ui, rules: Rules, game: Game | None = None) -> list[OptionalControl]:
    t = ui.t
    cards = [fact(ui, ranks_name(t, ranks), str(rules.card_values[ranks[0]])) for ranks in card_groups(rules)]
    bonuses = [
        fact(ui, words.biriba_name(t, one), signed(rules.bonus(one)), detail=words.biriba_rule(t, one))
        for one in rules.named_biribas
    ]
    opening = [fact(ui, label, str(points)) for label, points in opening_in_words(t, rules)]
    sections: list[tuple[str, Sequence[OptionalControl]]] = [
        (t("Card values"), cards),
        (t("Biriba bonuses"), bonuses),
        (t("Closing and biribaki"), _ending(ui, rules)),
        (t("Opening minimum"), opening),
        (t("Melds"), [text(ui, line) for line in prose.melds(t, rules)]),
        (t("The game"), [text(ui, line) for line in prose.play(t, rules, game)]),
    ]
    return [part for title, lines in sections if lines for part in (heading(ui, title), panel(ui, *lines))]


def _ending(ui: Ui, rules: Rules) -> list[OptionalControl]:
    t = ui.t
    needs = (
        t("needs the biribaki and a clean biriba")
        if rules.close_needs_clean
        else t("needs the biribaki and any biriba")
    )
    details = {
        Biribaki.PLAYED: t("needs a biriba") if rules.biribaki_needs_biriba else t("needs no biriba"),
        Biribaki.UNPLAYED: t("its cards count as held")
        if rules.unplayed_cards_count
        else t("its cards do not count"),
        Biribaki.NOT_TAKEN: "",
    }
    return [
        fact(ui, t("Closing"), signed(rules.closing), detail=needs),
        *(
            fact(ui, words.biribaki_name(t, state), signed(rules.biribaki[state]), detail=detail)
            for state, detail in details.items()
        ),
        *(fact(ui, label, points, detail=detail) for label, points, detail in prose.other_points(t, rules)),
    ]
