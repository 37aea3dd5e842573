"""Reads and trims Python's syntax trees. It runs both here and inside Pyodide."""

import ast
from collections.abc import Iterator

_IMPORTERS = ("import_module", "__import__")
_BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def top(name: str) -> str:
    """The module or package at the top of a dotted name or a path."""
    return name.partition("/")[0].partition(".")[0]


def _statements(node: ast.AST) -> Iterator[ast.AST]:
    """Far quicker than `ast.walk`, which also visits every expression."""
    for block in _BLOCKS:
        for statement in getattr(node, block, ()):
            yield statement
            yield from _statements(statement)


def drop_docstrings(tree: ast.Module) -> ast.Module:
    """Each leaves a dash, since `dataclasses` would take its time to write a missing one."""
    for statement in _statements(tree):
        match statement:
            case ast.Expr(value=ast.Constant(value=str()) as text):
                text.value = "-"
    return tree


def drop_signatures(tree: ast.Module) -> ast.Module:
    """A function's annotations would become a second function. A class's stay: they are its fields."""
    for statement in _statements(tree):
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
            statement.returns = None
            for node in ast.walk(statement.args):
                if isinstance(node, ast.arg):
                    node.annotation = None
    return tree


def imported(tree: ast.Module) -> set[str]:
    """The top names of its import statements, also of those inside functions."""
    names = set()
    for statement in _statements(tree):
        match statement:
            case ast.Import(names=aliases):
                names |= {top(alias.name) for alias in aliases}
            case ast.ImportFrom(module=str(module), level=0):
                names.add(top(module))
    return names


def imported_by_name(tree: ast.Module) -> Iterator[tuple[int, str | None]]:
    """The line of each call that imports, with the top name, or None if the source does not tell it."""
    for node in ast.walk(tree):
        match node:
            case ast.Call(func=ast.Name(id=function) | ast.Attribute(attr=function)) if (
                function in _IMPORTERS
            ):
                match node.args:
                    case [ast.Constant(value=str(name)), *_]:
                        yield node.lineno, top(name)
                    case [ast.JoinedStr(values=[ast.Constant(value=str(name)), *_]), *_] if "." in name:
                        yield node.lineno, top(name)
                    case _:
                        yield node.lineno, None
