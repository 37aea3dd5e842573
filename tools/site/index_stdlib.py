"""Runs inside Pyodide at build time, once for each version of it.

Puts in /build/result the standard library without its comments and docstrings, and what each of its
modules and packages imports.
"""

import ast
import importlib
import json
import sys
import zipfile
from contextlib import suppress
from pathlib import Path

BUILD = Path("/build")
# Pyodide reads its own docstrings.
_UNCHANGED = ("pyodide", "_pyodide")


def main() -> None:
    sys.path.insert(0, str(BUILD))
    syntax = importlib.import_module("syntax")
    (result := BUILD / "result").mkdir()
    imports: dict[str, set[str]] = {}
    with (
        zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as whole,
        zipfile.ZipFile(result / "sources.zip", "w") as trimmed,
    ):
        for path in whole.namelist():
            if path.endswith(".py") and not path.endswith("__main__.py"):
                source, name = whole.read(path), syntax.top(path)
                tree = syntax.drop_docstrings(ast.parse(source))
                imports.setdefault(name, set()).update(syntax.imported(tree))
                trimmed.writestr(path, source if name in _UNCHANGED else ast.unparse(tree))
    # What the modules that are written in C import as they start.
    for name in sys.builtin_module_names:
        with suppress(ImportError):
            importlib.import_module(name)
    index = {
        "python": "{}.{}".format(*sys.version_info),
        "loaded": sorted({syntax.top(name) for name in sys.modules}),
        "imports": {name: sorted(names & imports.keys()) for name, names in imports.items()},
    }
    (result / "index.json").write_text(json.dumps(index))


if __name__ == "__main__":
    main()
