"""A new game, and correcting the names or the target of one under way."""

from collections.abc import Callable, Sequence

import flet as ft

from app.features.house_rules import prose
from app.features.house_rules.commands import EditRules
from app.features.house_rules.views.rules_choice import rules_choice
from app.features.setup import commands, routes
from app.features.setup.ending import QUICK_DEALS, QUICK_TARGETS
from app.features.setup.form import (
    FIVE_PLAYERS,
    THREE_PAIRS,
    THREE_PLAYERS,
    TWO_PAIRS,
    TWO_PLAYERS,
    EditGame,
    GameForm,
    NewGame,
    Shape,
)
from app.features.setup.views.names import name_fields, people_chips
from app.session.commands import Command, Fill, Reshape
from app.session.household import house_rules_id
from app.widgets.basics import OptionalControl, column, heading, note, row, text
from app.widgets.buttons import Choice, chip, choices, link, tile
from app.widgets.fields import field
from app.widgets.forms import fill
from app.widgets.frame import banner, foot_button, header, popup, spread_page
from app.widgets.ui import Handler, Ui
from app.words.game_words import preset_name, rules_in_brief, seat_name
from app.words.translator import Translator
from scoring import Rules
from scoring.rules import MAX_TARGET, MIN_TARGET


def new_game_screen(ui: Ui, form: NewGame) -> ft.Control:
    t, chosen, seated = ui.t, ui.session.household.rules_for(form.rules), form.seated
    rules = chosen.rules if chosen else None

    def who() -> list[OptionalControl]:
        hint = t("Other pairs? Tap the players, partners together.") if form.begins_afresh else ""
        return [
            name_fields(ui, form, with_teams=form.shows_seatings),
            people_chips(ui, form, hint),
            _as_seated(ui, form),
            _table(ui, seated, rules),
        ]

    def how() -> list[OptionalControl]:
        is_usual = form.ending.is_usual and not form.shows_any_ending
        return [
            *(_usual_targets(ui, form) if is_usual else _ending(ui, form)),
            *_rules(ui, seated, rules),
            *_seatings(ui, form),
        ]

    # What Start will make of the names is always in sight.
    top = header(ui, t("New game"), subtitle=_shapes(t)[seated.shape])
    return spread_page(ui, top, who, how, foot_button(ui, t("Start the game"), commands.StartGame(), "main"))


def edit_game_screen(ui: Ui, form: EditGame) -> ft.Control:
    return spread_page(
        ui,
        header(ui, ui.t("Names and target")),
        lambda: [name_fields(ui, form, with_teams=True), people_chips(ui, form)],
        lambda: [*_ending(ui, form), *_dealer(ui, form, form.dealer, may_draw=False)],
        foot_button(ui, ui.t("Save changes"), commands.SaveChanges(), "main"),
    )


def rules_popup(ui: Ui, _: routes.RulesForNewGame) -> ft.Control:
    form = ui.session.navigation.expect(NewGame)
    choose, make_own = Reshape.of_text(form.with_rules), EditRules(form.rules, as_new=True)
    return popup(ui, ui.t("Rules"), rules_choice(ui, form.rules, choose, make_own, form.seated.with_pack))


def _as_seated(ui: Ui, form: NewGame) -> OptionalControl:
    """Says what the names will make, where that is not what the fields show."""
    t, shape = ui.t, form.seated.shape
    if shape == form.shape:
        return None
    said = t("Two names: one against one.") if shape == TWO_PLAYERS else t("Three names: no fixed pairs.")
    return banner(ui, said, (t("No, two pairs"), ui.do(Reshape.by(form.with_shape, TWO_PAIRS))))


def _rules(ui: Ui, form: NewGame, rules: Rules | None) -> list[OptionalControl]:
    t, id = ui.t, house_rules_id(form.rules)
    name = ui.session.household.labels.get(id, t("Rules")) if id else preset_name(t, form.rules)
    brief = rules_in_brief(t, form.with_pack(rules)) if rules else ""
    line = row(
        text(ui, name, bold=True, max_scale=1.4, max_width=ui.look.column / 2, expand=True),
        text(ui, t("Change"), 17, bold=True, color=ui.colours.primary, max_scale=1.3),
    )
    said, go = f"{t('Change the rules')}: {name}. {brief}", ui.go(routes.RulesForNewGame())
    odd = prose.underpaid(t.under(rules), rules) if rules else ""
    return [tile(ui, said, go, line, note(ui, brief, 1.3) if brief else None), note(ui, odd) if odd else None]


def _show(ui: Ui, form: NewGame, part: str) -> Handler:
    return ui.do(Reshape.by(form.with_field, part, None, True))


def _usual_targets(ui: Ui, form: NewGame) -> list[ft.Control]:
    t = ui.t
    other = Choice("…", False, _show(ui, form, "shows_any_ending"), spoken=t("Another target"))
    usual = _numbers(ui, form.ending.target, QUICK_TARGETS, Fill.of_text(form.with_target))
    return [heading(ui, t("Play to")), choices(ui, [*usual, other], 5)]


def _numbers(ui: Ui, typed: str, quick: Sequence[int], command: Callable[[str], Command]) -> list[Choice]:
    return [Choice(str(one), typed == str(one), ui.do(command(str(one)))) for one in quick]


def _shapes(t: Translator) -> dict[Shape, str]:
    return {
        TWO_PAIRS: t("2 v 2"),
        TWO_PLAYERS: t("1 v 1"),
        THREE_PLAYERS: t("3 players"),
        THREE_PAIRS: t("3 pairs"),
        FIVE_PLAYERS: t("5 players"),
    }


def _seatings(ui: Ui, form: NewGame) -> list[ft.Control]:
    t, seated = ui.t, form.seated
    if not form.shows_seatings:
        detail = t("Two to six players, team names, who deals")
        return [link(ui, "GROUPS_OUTLINED", t("Other seatings"), _show(ui, form, "shows_seatings"), detail)]
    tables = [
        Choice(label, seated.shape == shape, ui.do(Reshape.by(form.with_shape, shape)))
        for shape, label in _shapes(t).items()
    ]
    return [
        heading(ui, t("Other seatings")),
        choices(ui, tables, 3),
        *_dealer(ui, seated, seated.first_dealer, may_draw=True),
    ]


def _table(ui: Ui, form: NewGame, rules: Rules | None) -> OptionalControl:
    """What more there is to ask or to say at any table but the usual ones."""
    t = ui.t
    ways = [
        Choice(label, form.one_against_two == changes, fill(ui, form, "one_against_two", changes))
        for changes, label in ((False, t("Each alone")), (True, t("One against two")))
    ]
    packs = [
        Choice(label, form.three_decks == is_three, fill(ui, form, "three_decks", is_three))
        for is_three, label in ((False, t("Two decks")), (True, t("Three decks")))
    ]
    halves = t(
        "One plays each round alone, and the others as partners for half each. Enter the names in seat order."
    )
    parts = (
        choices(ui, ways, 2) if form.shape == THREE_PLAYERS else None,
        choices(ui, packs, 2) if form.may_choose_decks and rules and rules.decks == 2 else None,
        note(ui, halves) if form.partners_change else None,
        _pack(ui, form, form.with_pack(rules)) if rules else None,
    )
    return column(*parts, key="table") if any(parts) else None


def _pack(ui: Ui, form: NewGame, rules: Rules) -> OptionalControl:
    if len(form.players) == rules.decks == 2:
        return None
    said = ui.t("Decks: {decks}. Jokers: {jokers}.", decks=rules.decks, jokers=rules.jokers)
    return note(ui, said, key="decks")


def _ending(ui: Ui, form: GameForm) -> list[ft.Control]:
    t, ending = ui.t, form.ending

    def number(
        label: str, typed: str, quick: Sequence[int], command: Callable[[str], Command]
    ) -> list[ft.Control]:
        usual = _numbers(ui, typed, quick, command)
        return [choices(ui, usual, 4), field(ui, label, typed, command, longest=6, numeric=True)]

    any_target = t("Any target, {low} to {high}", low=MIN_TARGET, high=MAX_TARGET)
    target = number(any_target, ending.target, QUICK_TARGETS, Fill.of_text(form.with_target))
    deals = number(t("Any number of rounds"), ending.deals, QUICK_DEALS, Fill.of_text(form.with_deals))
    by_deals = ending.by_target and not ending.by_deals
    other = chip(
        ui,
        t("Or a fixed number of rounds") if by_deals else t("Play to a target"),
        ui.do(Reshape.by(form.ended_by, by_deals)),
    )
    return [
        heading(ui, t("How many rounds?") if ending.by_deals and not ending.by_target else t("Play to")),
        column(
            *(target if ending.by_target else ()), *(deals if ending.by_deals else ()), row(other), spacing=12
        ),
    ]


def _dealer(ui: Ui, form: GameForm, dealer: int | None, *, may_draw: bool) -> list[ft.Control]:
    t, sides = ui.t, form.sides
    seats = [
        Choice(
            seat_name(t, sides, seat),
            dealer == at,
            fill(ui, form, "dealer", at),
        )
        for at, seat in enumerate(form.seats)
    ]
    draw = choices(ui, [Choice(t("Draw for it"), dealer is None, fill(ui, form, "dealer", None))])
    return [
        heading(ui, t("Who deals first?")),
        column(draw if may_draw else None, choices(ui, seats, 2), spacing=6),
    ]
