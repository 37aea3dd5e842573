"""A new game, and correcting the names or the target of one under way."""

from functools import partial

import flet as ft

from app.game import commands
from app.game.setup_form import QUICK_TARGETS, SetupForm
from app.house_rules.commands import EditRules
from app.session import routes
from app.session.household import house_rules_key
from app.storage.format import limits
from app.widgets.basics import OptionalControl, column, heading, note, panel, row, text
from app.widgets.buttons import Choice, chip, choices
from app.widgets.fields import field
from app.widgets.frame import banner, foot_button, header, page
from app.widgets.ui import Ui
from app.words.game_words import preset_detail, preset_name, seat_name, side_name
from scoring import PRESETS, Side
from scoring.rules import MAX_TARGET, MIN_TARGET

_MOST_CHIPS = 8


def new_game_screen(ui: Ui, _: routes.NewGame) -> ft.Control:
    t, form = ui.t, ui.features.setup.form
    shapes = {(2, 2): t("2 v 2"), (2, 1): t("1 v 1"), (3, 1): t("3 players"), (3, 2): t("3 pairs")}
    tables = [
        Choice(label, form.shape == shape, ui.do(commands.SetShape(shape))) for shape, label in shapes.items()
    ]
    body = [
        choices(ui, tables, 4),
        _pack(ui) if form.shape == (3, 2) else None,
        *_target(ui, form),
        *_names(ui, form),
        heading(ui, t("Rules")),
        _rules(ui, form),
        *_dealer(ui, form, may_draw=True),
    ]
    start = foot_button(ui, t("Start the game"), commands.StartGame(), "main")
    return page(ui, header(ui, t("New game")), body, start, pinned=_error(ui, form))


def edit_game_screen(ui: Ui, _: routes.EditGame) -> ft.Control:
    t, form = ui.t, ui.features.setup.form
    body = [*_target(ui, form), *_names(ui, form), *_dealer(ui, form, may_draw=False)]
    save = foot_button(ui, t("Save changes"), commands.SaveChanges(), "main")
    return page(ui, header(ui, t("Names and target")), body, save, pinned=_error(ui, form))


def _pack(ui: Ui) -> OptionalControl:
    if (chosen := ui.features.setup.chosen_rules) is None:
        return None
    t, rules = ui.t, chosen.rules
    said = t("Decks: {decks}. Jokers: {jokers}.", decks=rules.decks, jokers=rules.jokers)
    if rules.decks < 3:
        said += " " + t("That is what these house rules say; three pairs usually need three decks.")
    return note(ui, said, key="decks")


def _error(ui: Ui, form: SetupForm) -> OptionalControl:
    return banner(ui, form.error, tone="error") if form.error else None


def _target(ui: Ui, form: SetupForm) -> list[ft.Control]:
    t = ui.t
    quick = [
        Choice(str(one), form.target == str(one), ui.do(commands.SetTarget(str(one))))
        for one in QUICK_TARGETS
    ]
    label = t("Any target, {low} to {high}", low=MIN_TARGET, high=MAX_TARGET)
    typed = field(ui, label, form.target, commands.SetTarget, longest=6, numeric=True)
    return [heading(ui, t("Play to")), column(choices(ui, quick, 4), typed, spacing=12)]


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


def _rules(ui: Ui, form: SetupForm) -> ft.Control:
    t = ui.t
    named = [(key, preset_name(t, key), preset_detail(t, key)) for key in PRESETS]
    named += [
        (house_rules_key(id), name, t("House rules")) for id, name in ui.session.household.labels.items()
    ]
    options = [
        Choice(name, form.rules == key, ui.do(commands.ChooseRules(key)), detail)
        for key, name, detail in named
    ]
    own = chip(ui, t("Make your own rules"), ui.do(EditRules(form.rules, as_new=True)))
    return column(choices(ui, options), row(own))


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
