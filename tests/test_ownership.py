"""No piece of state is changed outside its owner. import-linter holds the rest of the layout."""

import ast

import pytest

from app import screens
from app.game import setup_form
from app.house_rules import rule_form
from app.session import routes
from app.tournament import form as club_form
from app.tournament import routes as club_routes
from app.tournament.views import screens as club_screens
from tests.support import ROOT

# Flet's page and controls are set up by assignment, which is why that is all in one package.
SOURCES = {
    path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes())
    for path in sorted((ROOT / "app").rglob("*.py"))
    if "platform" not in path.relative_to(ROOT).parts
}
CHANGES_IN_PLACE = {
    "append",
    "extend",
    "insert",
    "remove",
    "pop",
    "clear",
    "add",
    "discard",
    "setdefault",
    "sort",
}


def is_own(node):
    """A local name, or an attribute of `self`, or an item of either."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return not isinstance(node, ast.Attribute) or (
        isinstance(node.value, ast.Name) and node.value.id == "self"
    )


def trespasses(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute | ast.Subscript) and not isinstance(node.ctx, ast.Load):
            is_trespass = not is_own(node)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            is_trespass = node.func.attr in CHANGES_IN_PLACE and not is_own(node.func.value)
        else:
            is_trespass = isinstance(node, ast.Name) and node.id in ("setattr", "delattr", "vars")
        if is_trespass:
            yield ast.unparse(node)


def calls(tree):
    return [ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)]


@pytest.mark.parametrize(
    "line",
    [
        "session.notice = None",
        "self.flow.correcting = False",
        "ui.shown['history'] = 1",
        "ui.shown.pop('history')",
        "ui.do(setattr, form, 'dealer', 1)",
    ],
)
def test_the_check_finds_a_trespass(line):
    assert list(trespasses(ast.parse(line)))


def test_an_object_changes_only_its_own_attributes():
    assert [f"{name}: {line}" for name, tree in SOURCES.items() for line in trespasses(tree)] == []


def test_only_the_dispatch_moves_the_screen_and_sets_its_messages():
    moves = tuple(f"navigation.{name}" for name in ("go", "back", "close_sheet", "keep_only", "show_rows"))
    movers = {
        name
        for name, tree in SOURCES.items()
        for call in calls(tree)
        if call.endswith((*moves, "messages.show"))
    }
    assert movers == {"app/session/dispatch.py"}


def test_a_view_changes_nothing_and_adds_up_no_score():
    forbidden = (
        ".update",
        ".remember",
        ".commit",
        ".change",
        ".keep",
        ".show",
        ".load",
        ".points",
        "score_round",
    )
    views = {name: tree for name, tree in SOURCES.items() if "/views/" in name or "/widgets/" in name}
    assert [
        f"{name}: {call}" for name, tree in views.items() for call in calls(tree) if call.endswith(forbidden)
    ] == []


def test_every_route_has_a_view():
    named = [
        one
        for module in (routes, club_routes, setup_form, rule_form, club_form)
        for one in vars(module).values()
    ]
    kinds = {kind for kind in named if isinstance(kind, type) and issubclass(kind, routes.Route)}
    bases = {routes.Route, routes.InGame, routes.OfClub, club_routes.InTournament, club_routes.AtTable}
    bases |= {routes.Form, routes.ChoosesRules, setup_form.GameForm, club_form.TournamentForm}
    assert kinds - bases == screens.VIEWS.keys() | club_screens.VIEWS.keys()
