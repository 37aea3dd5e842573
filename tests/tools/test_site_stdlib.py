import ast

import pytest

from tools.site.stdlib import UnknownImportError, imports_of, reached
from tools.site.syntax import drop_docstrings

IMPORTS = {"csv": ["re"], "re": ["enum"], "enum": ["pdb"], "pdb": ["cmd", "pydoc"], "cmd": [], "pydoc": []}
SOURCE = b"""
import os.path, json as reading
from . import csv
from xml.etree import ElementTree

class Late:
    def load(self, screen):
        try:
            import zipfile
        except ImportError:
            match screen:
                case "sums":
                    from decimal import Decimal
        importlib.import_module("sqlite3.dump")
        import_module(f"app.{screen}")
"""


def test_an_import_counts_wherever_it_stands():
    found = imports_of({"app/late.py": SOURCE, "app/late.mo": b"\xde"}, are_ours=True)
    assert found == {"os", "json", "xml", "zipfile", "decimal", "sqlite3", "app"}


@pytest.mark.parametrize(
    "call", ["import_module(name)", "__import__(f'_{name}')", "import_module(name='csv')"]
)
def test_an_import_of_ours_that_cannot_be_told_fails_the_build(call):
    with pytest.raises(UnknownImportError, match=r"app/late\.py:2"):
        imports_of({"app/late.py": f"\n{call}".encode()}, are_ours=True)


def test_imports_are_followed_to_their_end_but_not_into_a_debugger():
    assert reached(IMPORTS, {"csv", "flet"}, set()) == reached(IMPORTS, set(), {"csv", "pdb"})
    assert reached(IMPORTS, {"csv"}, set()) == {"csv", "re", "enum"}


def test_such_a_tool_goes_in_whole_once_our_code_imports_it():
    assert reached(IMPORTS, {"pdb"}, set()) == {"pdb", "cmd", "pydoc"}


def test_only_docstrings_are_dropped():
    names = {}
    source = 'def check(x):\n    """Words."""\n    assert x, "kept"\n    return """text"""'
    exec(compile(drop_docstrings(ast.parse(source)), "", "exec"), names)
    assert (names["check"].__doc__, names["check"](1)) == ("-", "text")
    with pytest.raises(AssertionError, match="kept"):
        names["check"](0)
