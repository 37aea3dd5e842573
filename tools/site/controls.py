"""Leaves out the controls, services and icons of Flet that no code on the site names."""

import ast
import json
import re

from flet import _LAZY as MODULE_OF

from tools.site.icon_font import named_icons
from tools.site.syntax import drop_docstrings

_OPTIONAL = re.compile(r"flet/controls/(core|cupertino|material|services)/(?!__init__)\w+\.py")
_ICONS = "flet/controls/material/icons.json"


def _named(source: bytes) -> set[str]:
    """The files that it may import, by their name or by one of Flet's."""
    code = ast.unparse(drop_docstrings(ast.parse(source)))
    names = re.findall(r"\b(?:ft|flet)\.(\w+)", code)
    names += re.findall(r"\w+", " ".join(re.findall(r"from flet import (.*)", code)))
    modules = [*re.findall(r"\bflet\.controls[\w.]+", code), *(MODULE_OF.get(name, "") for name in names)]
    return {f"{module.replace('.', '/')}.py" for module in modules}


def without_unused_controls(files: dict[str, bytes]) -> dict[str, bytes]:
    unused = set(filter(_OPTIONAL.fullmatch, files))
    # Flet's own list names them all.
    users = {name for name in files.keys() - unused - {"flet/__init__.py"} if name.endswith(".py")}
    while users := unused & {
        path for name in users if b"flet" in files[name] for path in _named(files[name])
    }:
        unused -= users
    return {name: content for name, content in files.items() if name not in unused}


def without_unused_icons(files: dict[str, bytes], ours: dict[str, bytes]) -> dict[str, bytes]:
    """The names of those that are not in the site's font."""
    users = (
        code for name, code in files.items() if name.endswith(".py") and (name in ours or b"Icons." in code)
    )
    numbers = json.loads(files[_ICONS])
    return files | {_ICONS: json.dumps({name: numbers[name] for name in sorted(named_icons(users))}).encode()}
