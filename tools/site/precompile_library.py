"""Runs inside Pyodide at build time.

Replaces a library's sources in /build/app by bytecode, imports it, and adds the bytecode of the standard
modules that it needs and that the app has only as source.
"""

import importlib
import json
import sys
import zipfile
from pathlib import Path
from zipimport import zipimporter

BUILD = Path("/build")


def _top(path: str) -> str:
    return path.partition("/")[0].partition(".")[0]


def main() -> None:
    wishes = json.loads((BUILD / "wishes.json").read_bytes())
    sys.path.insert(0, str(BUILD))
    precompile = importlib.import_module("precompile")
    precompile.compile_app()
    sys.path.insert(0, str(precompile.APP))
    for module in wishes["modules"]:
        importlib.import_module(module)
    loaders = {name: getattr(module, "__loader__", None) for name, module in sys.modules.items()}
    zipped = {_top(name) for name, loader in loaders.items() if isinstance(loader, zipimporter)}
    needed = zipped - {_top(path) for path in wishes["compiled"]}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        for name in stdlib.namelist():
            # A package goes in whole, since it will hide the standard library's own.
            if name.endswith(".py") and _top(name) in needed:
                precompile.write_bytecode(stdlib.read(name), name, precompile.APP)


if __name__ == "__main__":
    main()
