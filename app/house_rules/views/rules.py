"""The rules to read: a game's own, and the list of all that there are."""

import flet as ft

from app.history.views.reminders import copies_offer
from app.house_rules.commands import EditRules
from app.house_rules.rule_form import card_groups
from app.session import routes
from app.session.household import house_rules_key
from app.widgets.basics import OptionalControl, column, fact, heading, note, panel, text
from app.widgets.buttons import link
from app.widgets.frame import foot_button, header, page, sheet
from app.widgets.ui import Ui
from app.words import game_words as words
from app.words.translator import Translator, signed
from scoring import PRESETS, Biribaki, Card, Rules


def rules_screen(ui: Ui, _: routes.Rules) -> ft.Control:
    document = ui.game.record.document
    t, game = ui.t, document.game
    top = header(ui, t("Rules"), subtitle=words.rules_name(t, game.rules, document.rules_name))
    return page(ui, top, _rules_body(ui, game.rules, game.target))


def house_rules_screen(ui: Ui, _: routes.HouseRules) -> ft.Control:
    t, household = ui.t, ui.session.household
    labels = household.labels
    presets = [
        link(
            ui, "MENU_BOOK", words.preset_name(t, key), ui.go(routes.Preset(key)), words.preset_detail(t, key)
        )
        for key in PRESETS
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
        heading(ui, t("Published rules")),
        column(*presets, spacing=4),
        heading(ui, t("House rules")),
        column(*own, spacing=4) if own else None,
        copies_offer(ui),
        note(ui, t("Change any value to suit your table. A game keeps the rules that it began with.")),
    ]
    new = foot_button(ui, t("Make your own rules"), EditRules("classic"), "main")
    return page(ui, header(ui, t("Rules")), body, new)


def preset_sheet(ui: Ui, route: routes.Preset) -> ft.Control:
    return sheet(ui, words.preset_name(ui.t, route.key), *_rules_body(ui, PRESETS[route.key]))


def ranks_name(t: Translator, ranks: tuple[str, ...]) -> str:
    if len(ranks) > 1:
        return t("{first} to {last}", first=ranks[0], last=ranks[-1])
    return words.card_name(t, Card(ranks[0]))


def _rules_body(ui: Ui, rules: Rules, target: int | None = None) -> list[OptionalControl]:
    t = ui.t
    cards = [fact(ui, ranks_name(t, ranks), str(rules.card_values[ranks[0]])) for ranks in card_groups(rules)]
    biribas = rules.biriba_types
    bonuses = [
        fact(ui, words.biriba_name(t, one), signed(rules.bonuses[one]), detail=words.biriba_rule(t, one))
        for one in biribas
    ]
    needs = (
        t("needs the biribaki and a clean biriba")
        if rules.close_needs_clean
        else t("needs the biribaki and any biriba")
    )
    ending = [
        fact(ui, t("Closing"), signed(rules.closing), detail=needs),
        *(fact(ui, words.biribaki_name(t, state), signed(rules.biribaki[state])) for state in Biribaki),
    ]
    melds = [
        t(
            "A run is 3 to {longest} cards of one suit in a row. The ace is low or high, not in between.",
            longest=rules.longest_run,
        ),
        t("A set is 3 or more cards of one rank, never 2s.")
        if rules.sets
        else t("These rules allow no sets."),
        t("Jokers and 2s are wild, one to a meld. A 2 in its own place in its own suit is not wild."),
        t("Seven cards make a biriba. A dirty run can be cleaned only if its wild is its own suit's 2."),
    ]
    play = [
        t(
            "Decks: {decks}. Jokers: {jokers}. Each player gets 11 cards; each side has a biribaki of 11.",
            decks=rules.decks,
            jokers=rules.jokers,
        ),
        t("You may take the discard pile only by using one of its cards at once.")
        if rules.preset == "pro"
        else "",
        t("A side scores its melded cards and bonuses, less the cards that its players still hold."),
        t("The first side to reach {target} wins.", target=target)
        if target
        else t("The first side to reach the target wins."),
        t("If several reach it, the highest wins; if they are level, another round is played."),
    ]
    return [
        heading(ui, t("Card values")),
        panel(ui, *cards),
        heading(ui, t("Biriba bonuses")),
        panel(ui, *bonuses),
        heading(ui, t("Closing and biribaki")),
        panel(ui, *ending),
        heading(ui, t("Melds")),
        panel(ui, *(text(ui, line) for line in melds)),
        heading(ui, t("The game")),
        panel(ui, *(text(ui, line) for line in play if line)),
    ]
