"""No piece of state is changed outside its owner. import-linter holds the rest of the layout."""

import ast
import tomllib
from importlib import import_module

import pytest

from app.features import FEATURES
from app.session.routes import Route
from app.wiring import view_of
from tests.support import ROOT, leaves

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
    moves = tuple(f"navigation.{name}" for name in ("go", "back", "close_popup", "keep_only", "show_rows"))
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
    for name in FEATURES:
        import_module(f"app.features.{name}.routes")
    for kind in leaves(Route):
        feature, view = view_of(kind)
        module, _, function = view.partition(".")
        assert callable(getattr(import_module(f"app.features.{feature}.views.{module}"), function))


def test_the_features_are_listed_as_their_layers_are():
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"]
    (layers,) = (one["layers"] for one in contracts if one.get("containers") == ["app.features"])
    assert layers == list(reversed(FEATURES))
