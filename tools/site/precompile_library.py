"""Runs inside Pyodide at build time, on the standard library that the site has.

Replaces a library's sources in /build/app by bytecode, imports it, and adds the bytecode of the standard
modules that it needs and that the app has only as source.
"""

import importlib
import sys
import zipfile
from pathlib import Path
from zipimport import zipimporter

BUILD = Path("/build")


def main() -> None:
    sys.path.insert(0, str(BUILD))
    precompile, top = importlib.import_module("precompile"), importlib.import_module("syntax").top
    precompile.compile_app()
    sys.path.insert(0, str(precompile.APP))
    for module in (BUILD / "modules.txt").read_text(encoding="utf-8").split():
        importlib.import_module(module)
    loaders = {name: getattr(module, "__loader__", None) for name, module in sys.modules.items()}
    zipped = {top(name) for name, loader in loaders.items() if isinstance(loader, zipimporter)}
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as stdlib:
        needed = zipped - {top(name) for name in stdlib.namelist() if name.endswith(".pyc")}
        for name in stdlib.namelist():
            # A package goes in whole, since it will hide the standard library's own.
            if top(name) in needed:
                precompile.write_bytecode(stdlib.read(name), name, precompile.APP)


if __name__ == "__main__":
    main()
