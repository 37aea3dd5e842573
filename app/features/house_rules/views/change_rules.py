"""Other rules for a game under way: the choice, and what it would do."""

from functools import partial

import flet as ft

from app.features.game.open_game import OpenGame
from app.features.game.routes import SavedRound
from app.features.house_rules import routes
from app.features.house_rules.commands import ApplyRules, EditRules
from app.features.house_rules.other_rules import (
    MOST_NAMED,
    change_of,
    round_numbers,
    rules_on_offer,
    with_pack_of,
    without_the_tables_pack,
)
from app.features.house_rules.views.rules_choice import rules_choice
from app.session.commands import Back, Go
from app.session.household import rules_key
from app.widgets.basics import OptionalControl, growth_for, heading, named_figure, note, panel, spoken, text
from app.widgets.buttons import link
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.ui import Ui
from app.words import game_words as words
from app.words.problem_words import problem_text
from app.words.translator import number
from scoring import Game, Rules
from scoring.edits import starting_scores
from scoring.rule_change import RuleChange


def change_rules_screen(ui: Ui, _: routes.ChangeRules) -> ft.Control:
    t, document = ui.t, ui.of(OpenGame).record.document
    key = rules_key(document)
    # House rules that were edited since are no longer the ones that this game has.
    today = rules_on_offer(ui.session, document, key)
    chosen = key if today and today.rules == document.game.rules else ""
    own = EditRules(key, as_new=True, values=without_the_tables_pack(ui.session, document))
    body = [
        note(ui, t("Every round is scored again. You see the new totals first.")),
        rules_choice(
            ui, chosen, lambda key: Go(routes.RulesPreview(key)), own, partial(with_pack_of, document.game)
        ),
    ]
    return page(ui, header(ui, t("Change the rules")), body)


def rules_preview_screen(ui: Ui, route: routes.RulesPreview) -> ft.Control:
    t, document = ui.t, ui.of(OpenGame).record.document
    game, chosen = document.game, rules_on_offer(ui.session, document, route.key)
    assert chosen is not None
    change, name = (
        change_of(ui.of(OpenGame).record, chosen.rules),
        words.rules_name(t, chosen.rules, chosen.name),
    )
    top = header(ui, t("Change the rules"))
    about = [
        text(ui, name, 22, bold=True, max_scale=growth_for(name)),
        note(ui, words.rules_in_brief(t, chosen.rules)),
    ]
    if (chosen.name, chosen.rules) == (document.rules_name, game.rules):
        return page(
            ui,
            top,
            [*about, banner(ui, t("The game has these rules already."))],
            foot_button(ui, t("Back"), Back()),
        )
    if change.illegal:
        return page(
            ui, top, [*about, *_refusal(ui, game, chosen.rules, change)], foot_button(ui, t("Back"), Back())
        )
    body = [
        *about,
        heading(ui, t("Totals, before and after")),
        _totals(ui, game, change),
        _result(ui, game, change),
        _other_pack(ui, game.rules, chosen.rules),
        *_limits(ui, game, change),
    ]
    return page(
        ui,
        top,
        body,
        foot_button(ui, t("Use these rules"), ApplyRules(route.key, game, chosen.rules), "main"),
    )


def _totals(ui: Ui, game: Game, change: RuleChange) -> ft.Control:
    lines = []
    for side, name in enumerate(words.side_names(ui.t, game)):
        before, after, color = (
            number(change.before.totals[side]),
            number(change.after.totals[side]),
            ui.colours.sides[side],
        )
        was = text(ui, f"{before} →", 20, color=ui.colours.soft, max_scale=1.2)
        now = text(ui, after, 28, bold=True, color=color, max_scale=1.2)
        width = ui.look.text_width(f"{before} {after}", 28, 1.2) + 16
        line = named_figure(ui, name, 19, was, now, figure_width=width, bold=True, color=color)
        lines.append(
            spoken(ui.t("{side}: from {before} to {after}", side=name, before=before, after=after), line)
        )
    return panel(ui, *lines)


def _result(ui: Ui, game: Game, change: RuleChange) -> OptionalControl:
    t, before, after = ui.t, change.before, change.after
    if (before.finished, before.winner) == (after.finished, after.winner):
        return None
    if not after.finished:
        return banner(ui, t("With these rules the game is not over yet."), tone="warning")
    said = f"{t('With these rules the game is over.')} {words.result(t, game, after)}"
    return banner(ui, said, tone="warning")


def _other_pack(ui: Ui, before: Rules, after: Rules) -> OptionalControl:
    said = ui.t(
        "Decks: {decks}. Jokers: {jokers}.", decks=f"{before.decks} → {after.decks}", jokers=after.jokers
    )
    return banner(ui, said, tone="warning") if before.decks != after.decks else None


def _limits(ui: Ui, game: Game, change: RuleChange) -> list[ft.Control]:
    t, said = ui.t, []
    if any(starting_scores(game)):
        said.append(t("The scores that were copied from paper stay as they are."))
    if rounds := change.totals:
        said.append(
            t.plural(
                "Round {numbers} has a score that was typed as a total. It cannot follow.",
                "Rounds {numbers} have scores that were typed as totals. They cannot follow.",
                len(rounds),
                numbers=round_numbers(rounds),
            )
        )
    if rounds := change.sums:
        said.append(
            t.plural(
                "In round {numbers} the cards were typed as sums. The bonuses follow, but the sums stay.",
                "In rounds {numbers} the cards were typed as sums. The bonuses follow, but the sums stay.",
                len(rounds),
                numbers=round_numbers(rounds),
            )
        )
    if rounds := change.unasked:
        said.append(
            t.plural(
                "These rules ask something that round {numbers} was not asked. Check it afterwards.",
                "These rules ask something that rounds {numbers} were not asked. Check them afterwards.",
                len(rounds),
                numbers=round_numbers(rounds),
            )
        )
    return [banner(ui, one, tone="warning") for one in said]


def _refusal(ui: Ui, game: Game, rules: Rules, change: RuleChange) -> list[ft.Control]:
    t = ui.t
    said = t("These rules forbid a meld that is saved. Correct its round first, or choose others.")
    melds = []
    for index, problem in change.illegal[:MOST_NAMED]:
        round = game.rounds[index]
        name = words.team_names(t, game, round.alone, index)[problem.side]
        where = f"{t('Round {number}', number=index + 1)} · {name}"
        melds.append(
            link(
                ui,
                "EDIT_OUTLINED",
                where,
                ui.go(SavedRound(index, round)),
                problem_text(t, problem, rules),
            )
        )
    return [banner(ui, said, tone="error"), *melds]
