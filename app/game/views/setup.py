"""A new game, and correcting the names or the target of one under way."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from app.game import commands
from app.game.ending import QUICK_DEALS, QUICK_TARGETS
from app.game.setup_form import FIVE_PLAYERS, THREE_PAIRS, THREE_PLAYERS, SetupForm
from app.game.views.rules_choice import rules_choice
from app.house_rules.commands import EditRules
from app.session import routes
from app.session.commands import Command
from app.storage.format import limits
from app.widgets.basics import OptionalControl, column, heading, note, panel, row, text
from app.widgets.buttons import Choice, chip, choices
from app.widgets.fields import field
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import seat_name, side_name
from scoring import Side
from scoring.rules import MAX_TARGET, MIN_TARGET

_MOST_CHIPS = 8


def new_game_screen(ui: Ui, _: routes.NewGame) -> ft.Control:
    t, form, chosen = ui.t, ui.features.setup.form, ui.features.setup.chosen_rules
    own = EditRules(form.rules, as_new=True, values=chosen.rules if chosen else None)
    body = [
        _table(ui, form),
        heading(ui, t("Rules")),
        rules_choice(ui, form.rules, commands.ChooseRules, own),
        *_ending(ui, form),
        *_names(ui, form),
        *_dealer(ui, form, may_draw=True),
    ]
    start = foot_button(ui, t("Start the game"), commands.StartGame(), "main")
    return page(ui, header(ui, t("New game")), body, start, pinned=_error(ui, form))


def edit_game_screen(ui: Ui, _: routes.EditGame) -> ft.Control:
    t, form = ui.t, ui.features.setup.form
    body = [*_ending(ui, form), *_names(ui, form), *_dealer(ui, form, may_draw=False)]
    save = foot_button(ui, t("Save changes"), commands.SaveChanges(), "main")
    return page(ui, header(ui, t("Names and target")), body, save, pinned=_error(ui, form))


def _table(ui: Ui, form: SetupForm) -> ft.Control:
    t = ui.t
    shapes = {
        (2, 2): t("2 v 2"),
        (2, 1): t("1 v 1"),
        THREE_PLAYERS: t("3 players"),
        THREE_PAIRS: t("3 pairs"),
        FIVE_PLAYERS: t("5 players"),
    }
    tables = [
        Choice(label, form.shape == shape, ui.do(commands.SetShape(shape))) for shape, label in shapes.items()
    ]
    ways = [
        Choice(label, form.one_against_two == changes, ui.do(commands.SetPartnersChange(changes)))
        for changes, label in ((False, t("Each alone")), (True, t("One against two")))
    ]
    packs = [
        Choice(label, form.three_decks == is_three, ui.do(commands.SetThreeDecks(is_three)))
        for is_three, label in ((False, t("Two decks")), (True, t("Three decks")))
    ]
    halves = t(
        "One plays each round alone, and the others as partners for half each. Enter the names in seat order."
    )
    return column(
        choices(ui, tables, 3),
        choices(ui, ways, 2) if form.shape == THREE_PLAYERS else None,
        choices(ui, packs, 2) if form.may_choose_decks else None,
        note(ui, halves) if form.partners_change else None,
        _pack(ui, form),
        key="table",
    )


def _pack(ui: Ui, form: SetupForm) -> OptionalControl:
    chosen, is_large = ui.features.setup.chosen_rules, form.shape in (THREE_PAIRS, FIVE_PLAYERS)
    if chosen is None or not (is_large or form.shape == THREE_PLAYERS):
        return None
    t, rules = ui.t, chosen.rules
    said = t("Decks: {decks}. Jokers: {jokers}.", decks=rules.decks, jokers=rules.jokers)
    if is_large and rules.decks < 3:
        said += " " + t("That is what these house rules say; so many players usually need three decks.")
    return note(ui, said, key="decks")


def _error(ui: Ui, form: SetupForm) -> OptionalControl:
    return banner(ui, form.error, tone="error") if form.error else None


def _ending(ui: Ui, form: SetupForm) -> list[ft.Control]:
    t, ending = ui.t, form.ending

    def number(
        label: str, typed: str, quick: Sequence[int], command: Callable[[str], Command]
    ) -> list[ft.Control]:
        usual = [Choice(str(one), typed == str(one), ui.do(command(str(one)))) for one in quick]
        return [choices(ui, usual, 4), field(ui, label, typed, command, longest=6, numeric=True)]

    any_target = t("Any target, {low} to {high}", low=MIN_TARGET, high=MAX_TARGET)
    target = number(any_target, ending.target, QUICK_TARGETS, commands.SetTarget)
    deals = number(t("Any number of rounds"), ending.deals, QUICK_DEALS, commands.SetDeals)
    by_deals = ending.by_target and not ending.by_deals
    other = chip(
        ui,
        t("Or a fixed number of rounds") if by_deals else t("Play to a target"),
        ui.do(commands.EndBy(by_deals)),
    )
    return [
        heading(ui, t("How many rounds?") if ending.by_deals and not ending.by_target else t("Play to")),
        column(
            *(target if ending.by_target else ()), *(deals if ending.by_deals else ()), row(other), spacing=12
        ),
    ]


def _names(ui: Ui, form: SetupForm) -> list[OptionalControl]:
    t = ui.t
    has_names = any(side.name or any(side.players) for side in form.sides)
    clear = chip(ui, t("Clear the names"), ui.do(commands.ClearNames())) if has_names else None
    panels = [_side(ui, form, index) for index in range(len(form.sides))]
    return [heading(ui, t("Names (optional)")), column(*panels, row(clear) if clear else None)]


def _side(ui: Ui, form: SetupForm, index: int) -> ft.Control:
    t, side = ui.t, form.sides[index]
    unnamed = [Side("", ("",) * len(one.players)) for one in form.sides]
    title = side_name(t, unnamed, index)

    def name_field(player: int) -> ft.Control:
        seat = (index, player)
        return field(
            ui,
            seat_name(t, unnamed, seat),
            side.players[player],
            partial(commands.SetPlayer, seat),
            longest=limits.NAME,
            on_focus=partial(ui.dispatch.type, commands.FocusSeat(seat)),
        )

    offered = (
        form.offered(ui.features.directory.players.names)[:_MOST_CHIPS]
        if form.next_seat and form.next_seat[0] == index
        else []
    )
    chips = [chip(ui, name, ui.do(commands.PickName(name))) for name in offered]
    is_pair = len(side.players) > 1
    team_label = t("{side}, team name", side=title)
    team = field(ui, team_label, side.name, partial(commands.SetTeam, index), longest=limits.NAME)
    return panel(
        ui,
        text(ui, title, bold=True, color=ui.colours.sides[index]) if is_pair else None,
        *map(name_field, range(len(side.players))),
        row(*chips, wrap=True, spacing=6, run_spacing=6, key="chips") if chips else None,
        team if is_pair or side.name else None,
        spacing=10,
    )


def _dealer(ui: Ui, form: SetupForm, *, may_draw: bool) -> list[ft.Control]:
    t, sides = ui.t, form.tidy_sides
    seats = [
        Choice(
            seat_name(t, sides, seat),
            form.dealer == at,
            ui.do(commands.ChooseDealer(at)),
            color=ui.colours.sides[seat[0]],
        )
        for at, seat in enumerate(form.seats)
    ]
    draw = choices(ui, [Choice(t("Draw for it"), form.dealer is None, ui.do(commands.ChooseDealer(None)))])
    return [
        heading(ui, t("Who deals first?")),
        column(draw if may_draw else None, choices(ui, seats, 2), spacing=6),
    ]
