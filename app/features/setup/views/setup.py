"""A new game, and correcting the names or the target of one under way."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from app.features.house_rules.commands import EditRules
from app.features.house_rules.views.rules_choice import rules_choice
from app.features.people.directory import Directory
from app.features.setup import commands
from app.features.setup.ending import QUICK_DEALS, QUICK_TARGETS
from app.features.setup.form import FIVE_PLAYERS, THREE_PAIRS, THREE_PLAYERS, EditGame, GameForm, NewGame
from app.model import limits
from app.session.commands import Command, Fill, Reshape
from app.widgets.basics import OptionalControl, column, heading, note, panel, row, text
from app.widgets.buttons import Choice, chip, choices
from app.widgets.fields import field
from app.widgets.forms import fill
from app.widgets.frame import foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import seat_name, side_name
from scoring import Rules, Side
from scoring.rules import MAX_TARGET, MIN_TARGET

_MOST_CHIPS = 8


def new_game_screen(ui: Ui, form: NewGame) -> ft.Control:
    t, chosen = ui.t, ui.session.household.rules_for(form.rules)
    choose = Fill.of_text(form.with_rules)
    body = [
        _table(ui, form, chosen.rules if chosen else None),
        heading(ui, t("Rules")),
        rules_choice(ui, form.rules, choose, EditRules(form.rules, as_new=True), form.with_pack),
        *_ending(ui, form),
        *_names(ui, form),
        *_dealer(ui, form, may_draw=True),
    ]
    start = foot_button(ui, t("Start the game"), commands.StartGame(), "main")
    return page(ui, header(ui, t("New game")), body, start)


def edit_game_screen(ui: Ui, form: EditGame) -> ft.Control:
    t = ui.t
    body = [*_ending(ui, form), *_names(ui, form), *_dealer(ui, form, may_draw=False)]
    save = foot_button(ui, t("Save changes"), commands.SaveChanges(), "main")
    return page(ui, header(ui, t("Names and target")), body, save)


def _table(ui: Ui, form: NewGame, rules: Rules | None) -> ft.Control:
    t = ui.t
    shapes = {
        (2, 2): t("2 v 2"),
        (2, 1): t("1 v 1"),
        THREE_PLAYERS: t("3 players"),
        THREE_PAIRS: t("3 pairs"),
        FIVE_PLAYERS: t("5 players"),
    }
    tables = [
        Choice(label, form.shape == shape, ui.do(Fill.by(form.with_shape, shape)))
        for shape, label in shapes.items()
    ]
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
    return column(
        choices(ui, tables, 3),
        choices(ui, ways, 2) if form.shape == THREE_PLAYERS else None,
        choices(ui, packs, 2) if form.may_choose_decks and rules and rules.decks == 2 else None,
        note(ui, halves) if form.partners_change else None,
        _pack(ui, form, form.with_pack(rules)) if rules else None,
        key="table",
    )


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
        usual = [Choice(str(one), typed == str(one), ui.do(command(str(one)))) for one in quick]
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


def _names(ui: Ui, form: GameForm) -> list[OptionalControl]:
    t = ui.t
    has_names = any(form.teams) or any(map(any, form.players))
    clear = chip(ui, t("Clear the names"), ui.do(Reshape.by(form.without_names))) if has_names else None
    panels = [_side(ui, form, index) for index in range(len(form.players))]
    return [heading(ui, t("Names (optional)")), column(*panels, row(clear) if clear else None)]


def _side(ui: Ui, form: GameForm, index: int) -> ft.Control:
    t, side = ui.t, Side(form.teams[index], form.players[index])
    unnamed = [Side("", ("",) * len(names)) for names in form.players]
    title = side_name(t, unnamed, index)

    def name_field(player: int) -> ft.Control:
        seat = (index, player)
        return field(
            ui,
            seat_name(t, unnamed, seat),
            side.players[player],
            Fill.of_text(form.with_player, seat),
            longest=limits.NAME,
            on_focus=partial(ui.dispatch.type, Fill.by(form.with_focus, seat)),
        )

    offered = (
        form.offered(ui.of(Directory).players.names)[:_MOST_CHIPS]
        if form.next_seat and form.next_seat[0] == index
        else []
    )
    chips = [chip(ui, name, ui.do(Reshape.by(form.with_picked, name))) for name in offered]
    is_pair = len(side.players) > 1
    team_label = t("{side}, team name", side=title)
    team = field(ui, team_label, side.name, Fill.of_text(form.with_team, index), longest=limits.NAME)
    return panel(
        ui,
        text(ui, title, bold=True, color=ui.colours.sides[index]) if is_pair else None,
        *map(name_field, range(len(side.players))),
        row(*chips, wrap=True, spacing=6, run_spacing=6, key="chips") if chips else None,
        team if is_pair or side.name else None,
        spacing=10,
    )


def _dealer(ui: Ui, form: GameForm, *, may_draw: bool) -> list[ft.Control]:
    t, sides = ui.t, form.sides
    seats = [
        Choice(
            seat_name(t, sides, seat),
            form.dealer == at,
            fill(ui, form, "dealer", at),
            color=ui.colours.sides[seat[0]],
        )
        for at, seat in enumerate(form.seats)
    ]
    draw = choices(ui, [Choice(t("Draw for it"), form.dealer is None, fill(ui, form, "dealer", None))])
    return [
        heading(ui, t("Who deals first?")),
        column(draw if may_draw else None, choices(ui, seats, 2), spacing=6),
    ]
