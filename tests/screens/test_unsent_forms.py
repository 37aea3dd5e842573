"""What was typed into a form stays until it is saved or dropped, and only for its own subject."""

import json
import re
from dataclasses import replace
from typing import NamedTuple

import pytest

from app.features.adjustments.routes import Penalty
from app.model.settings import UnsentForms
from app.session.commands import DropTyping, Fill, Go
from app.session.roles import Role
from app.session.routes import Form
from scoring import Adjustment, Side
from tests.rig.moves import RULES, choose, new_game, starting, stored_totals
from tests.support import game, totals
from tests.tournament.moves import PAIRS, create, result, stored, type_scores

UNSENT, OVERTAKEN = "These changes from last time are not saved.", "The same thing was changed meanwhile."
SIDES = (Side("", ("Ann", "Bob")), Side("", ("Cy", "Di")))
TARGET = "Any target, 505 to 5005"
ADJUST = ("Menu", starting("Penalties and changes"))


class Case(NamedTuple):
    """`way` leads to the form from a start. `saving` has what else it needs: taps, and fields to fill."""

    way: tuple
    field: str
    typed: str
    saving: tuple


OF_A_FAMILY = {
    "new game": Case(("Back", "New game"), "Us, player 1", "Ζωή", ("Start the game",)),
    "names": Case(("Menu", "Names and target"), "Them, team name", "Aces", ("Save changes",)),
    "target": Case(("Menu", "Names and target"), TARGET, "777", ("Save changes",)),
    "note": Case(("Menu", "More", "Date and note"), "Note", "Rain\nall day", ("Save",)),
    "penalty": Case((*ADJUST, "Penalty or bonus"), "Points", "35", ("Cy & Di", "Save")),
    "old penalty": Case((starting("Misdeal"),), "Points", "35", ("Save",)),
    "starting scores": Case((*ADJUST, starting("Starting scores")), "Points: Cy & Di", "-40", ("Save",)),
    "substitute": Case((*ADJUST, "A substitute"), "Name", "Zoe", ("Bob", "Save")),
    "old result": Case(
        ("Back", "History", "Add a past game"),
        "Points: Us",
        "3120",
        (("Points: Them", "5"), ("Day", "1"), ("Month", "2"), ("Year", "2004"), "Save the result"),
    ),
    "dates": Case(("Back", "History", starting("Dates:")), "Year", "2004", ("Show these dates",)),
    "rename": Case(("Back", "Statistics", "Rename or merge players", "Ann"), "New name", "Anna", ("Rename",)),
    "house rules": Case(
        ("Back", "Menu", "Rules and house rules", "Make your own rules"),
        "Plain biriba, dirty",
        "150",
        (("Name of these rules", "Ours"), "Save the rules"),
    ),
}
OF_A_CLUB = {
    "new": Case(
        ("Back", "New tournament"),
        "Pairs, one a line",
        "A & B\nC & D",
        (("Name", "May"), "Create the tournament"),
    ),
    "settings": Case(("Menu", "Name and settings"), "Name", "September", ("Save changes",)),
    "more pairs": Case(("Pairs", "Add pairs"), "Pairs, one a line", "Kim & Lu", ("Add",)),
    "pair": Case(("Pairs", starting("Cy & Di")), "Name", "Cy & Dee", ("Save",)),
    "result": Case((starting("Table 1:"),), "Points: Ann & Bob", "640", (("Points: Cy & Di", "5"), "Save")),
    "own match": Case(("Back", starting("Score our match")), "Our pair", "Kim & Lu", ("Start the game",)),
}


@pytest.fixture
def table(room):
    lines = (Adjustment(1, -50, 1, "Misdeal"), Adjustment(0, -20, 1, "Slow"))
    room.store(replace(game(totals(100, 50)), sides=SIDES, adjustments=lines))
    return room.start()


@pytest.fixture
def club(room, monkeypatch):
    monkeypatch.setattr("random.sample", lambda pairs, count: list(pairs))
    return create(room.start(), PAIRS).tap("Draw the first round")


def kept(room):
    return room.run(room.repository.read(UnsentForms)).forms


@pytest.mark.parametrize(
    ("start", "case"),
    [
        pytest.param(start, case, id=f"{start}: {name}")
        for start, cases in (("table", OF_A_FAMILY), ("club", OF_A_CLUB))
        for name, case in cases.items()
    ],
)
def test_typing_outlives_back_and_a_restart_until_it_is_dropped_or_saved(request, room, start, case):
    window = request.getfixturevalue(start).tap(*case.way)
    blank = window.field(case.field).value
    assert UNSENT not in window.fill(case.field, case.typed).words
    window = room.restart(window).tap(*case.way).see(UNSENT)
    assert window.field(case.field).value == case.typed
    window.back().tap(*(case.way if case.way[:-1] in (("Menu",), ("Menu", "More")) else case.way[-1:])).see(
        UNSENT
    )
    assert window.field(case.field).value == case.typed

    assert UNSENT not in window.tap("Drop them").words
    assert (window.field(case.field).value, kept(room)) == (blank, {})

    window.fill(case.field, case.typed)
    for step in case.saving:
        assert kept(room)
        window.tap(step) if isinstance(step, str) else window.fill(*step)
    assert kept(room) == {}


def test_a_drop_can_be_undone(home, room):
    home.tap("New game").fill("Us, player 1", "Zoe").back().tap("New game", "Drop them", "Undo")
    room.restart(home).tap("New game", "Start the game")
    assert room.record.game.sides[0].players == ("Zoe", "")


def test_looking_at_a_form_keeps_nothing(home, room):
    home.tap("New game").send(home.field("Us, player 1"), "focus")
    choose(home, "Burraco", "Biriba, 2 jokers", "Make your own rules").tap(
        starting("More rules")
    ).back().back()
    assert kept(room) == {}
    assert UNSENT not in home.tap("New game").words


def test_a_refused_form_stays_and_its_error_goes_when_it_is_mended(home, room):
    home.tap("New game", "Another target").fill(TARGET, "7").tap("Start the game").see("The target must be")
    home = room.restart(home).tap("New game", "Start the game").see("The target must be")
    assert "The target must be" not in home.fill(TARGET, "77").words


def test_the_editor_comes_back_with_its_half_typed_values_under_the_form_that_asked(home, room):
    choose(home.tap("New game"), "1 v 1", "Usual Greek", "Make your own rules").tap(starting("More rules"))
    home.fill("Name of these rules", "Ours").tap("Add a step").fill("Points", "").fill("No biriba", "-")
    home.fill("Plain biriba, clean", "250")
    home = (
        room.restart(home)
        .tap("New game", RULES, "Make your own rules", "Save the rules")
        .see("The marked value")
    )
    assert [home.field(name).value for name in ("No biriba", "Points")] == ["-", ""]
    home.fill("No biriba", "-100").fill("Points", "60").tap("Save the rules", "Start the game")
    rules = room.record.game.rules
    assert (rules.preset, rules.no_biriba, rules.opening, rules.bonuses["run", True]) == (
        "greek",
        -100,
        ((1500, 60),),
        250,
    )
    assert (len(room.record.game.seats), kept(room)) == (2, {})


def test_the_finders_answers_stay_until_their_rules_are_saved(home, room):
    home.tap("New game", RULES, "Find your rules", "What is a joker worth? 50", "Make these our house rules")
    home = room.restart(home.fill("Closing", "150")).tap("New game", RULES, "Find your rules").see(UNSENT)
    home.tap("Make these our house rules", "Save the rules", "Start the game")
    rules = room.record.game.rules
    assert (rules.card_values["JK"], rules.closing, kept(room)) == (50, 150, {})


def test_typing_stays_with_its_game(table):
    table.tap("Menu", "More", "Date and note").fill("Note", "Rain").back().back()
    assert new_game(table).tap("Menu", "More", "Date and note").field("Note").value == ""
    table.back().back().tap("History", re.compile("^Ann & Bob"), "Menu", "More", "Date and note")
    assert table.field("Note").value == "Rain"


def test_typing_stays_with_its_line_as_that_was(table, room):
    table.tap(starting("Misdeal")).fill("Points", "35").back()
    assert table.tap(starting("Slow")).field("Points").value == "20"
    assert table.back().tap(*ADJUST, "Penalty or bonus").field("Points").value == ""
    table.back().back().tap(starting("Misdeal"))
    room.start().tap(starting("Misdeal"), "Drop them").fill("Points", "60").tap("Save")
    room.catch_up()
    assert table.tap(starting("Misdeal")).field("Points").value == "60"


def test_typing_stays_with_its_person_and_its_rules(table):
    table.tap("Back", "Statistics", "Rename or merge players", "Ann").fill("New name", "Anna").back()
    assert table.tap("Bob").field("New name").value == "Bob"
    table.back().back().back().tap("New game", RULES, "Make your own rules").fill("Closing", "5").back()
    assert choose(table, "Burraco", "Make your own rules").field("Closing").value == "100"


def test_a_result_stays_with_its_table_and_its_pairs(club):
    type_scores(club.tap(starting("Table 1:")), 640, 5).back()
    assert club.tap(starting("Table 2:")).field("Points: Ed & Fay").value == ""
    club.tap("Swap a pair with another", "Ed & Fay", starting("Cy & Di"), starting("Table 1:"))
    assert club.field("Points: Ann & Bob").value == ""
    assert stored(result(club.back(), 1, 10, 20)).rounds[0][0].scores == (10, 20)


def meanwhile(room, **changes):
    """As an import would."""
    record = room.record
    room.run(room.repository.commit(record, replace(record, document=replace(record.document, **changes))))
    room.catch_up()


def test_what_was_changed_meanwhile_in_another_field_is_kept(table, room):
    table.tap("Menu", "Names and target").fill("Us, player 1", "Anna").back()
    meanwhile(room, game=replace(room.record.game, target=1005, sides=(Side("", ("Ann", "Rob")), SIDES[1])))
    assert OVERTAKEN not in table.tap("Menu", "Names and target").see(UNSENT).words
    table.tap("Save changes")
    assert (room.record.game.target, room.record.game.sides[0].players) == (1005, ("Anna", "Rob"))


def test_a_change_to_the_same_field_is_pointed_out_each_time_and_can_be_kept(table, room):
    table.tap("Menu", "More", "Date and note").fill("Note", "Rain").back()
    meanwhile(room, notes="Sun")
    table.tap("Menu", "More", "Date and note").see(OVERTAKEN).fill("Note", "Rain!")
    table = room.restart(table).tap("Menu", "More", "Date and note").see(OVERTAKEN)
    assert table.field("Note").value == "Rain!"
    assert table.tap("Drop them").field("Note").value == "Sun"
    table.tap("Undo", "Save")
    assert room.record.document.notes == "Rain!"


def test_a_change_under_an_open_form_is_shown_at_save_and_the_typing_is_an_undo_away(table, room):
    table.tap(*ADJUST, starting("Starting scores")).fill("Points: Ann & Bob", "300")
    meanwhile(room, game=replace(room.record.game, adjustments=(Adjustment(0, 500), Adjustment(1, 70))))
    assert table.tap("Save").see("just changed on another screen").field("Points: Ann & Bob").value == "500"
    table.tap("Undo").fill("Points: Cy & Di", "70").tap("Save")
    assert stored_totals(room) == (400, 120)


def test_two_windows_cannot_rename_a_tournament_unawares(club, room):
    other = room.start().tap("Menu", "Name and settings")
    club.tap("Menu", "Name and settings").fill("Name", "May")
    other.fill("Name", "June").tap("Save changes")
    club.tap("Save changes").see("just changed on another screen")
    assert stored(club).name == "June"


def test_on_a_full_disk_typing_outlives_back_and_is_stored_once_there_is_room(home, room, full_disk):
    full_disk(True)
    assert (
        home.tap("New game", "Another target").fill(TARGET, "777").back().tap("New game").field(TARGET).value
        == "777"
    )
    full_disk(False)
    assert room.restart(home.back()).tap("New game").field(TARGET).value == "777"


@pytest.mark.parametrize("typed", [{"ending": 5}, {"no_such_field": 1}])
def test_a_form_that_another_release_kept_opens_blank(home, room, tmp_path, typed):
    home.tap("New game", "Another target").fill(TARGET, "777")
    file = json.loads((tmp_path / "forms.json").read_bytes())
    (form,) = file["forms"]["1"]["forms"].values()
    form["typed"] |= typed
    (tmp_path / "forms.json").write_text(json.dumps(file))
    assert room.restart(home).tap("New game").chosen == ["3005"]


def test_a_guest_neither_sees_nor_changes_the_hosts_typing(table, room):
    table.tap(*ADJUST, "Penalty or bonus").fill("Reason (optional)", "Peeking")
    before, guest = kept(room), room.join(table, "Cy & Di")
    for command in (
        Go(Penalty()),
        Go(Penalty(points="5")),
        Fill.by(Penalty().with_field, "points", None, "5"),
        DropTyping(),
    ):
        assert "Peeking" not in guest.dispatch(command).words
    assert kept(room) == before


def test_no_form_is_open_to_guests(club):
    def kinds(base):
        return [one for kind in base.__subclasses__() for one in (kind, *kinds(kind))]

    assert {kind.role for kind in kinds(Form)} == {Role.HOST}
