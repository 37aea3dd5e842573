"""Runs inside Pyodide at build time, on the standard library that the site will have.

Replaces the sources in /build/app by bytecode, runs main.py, imports the rest of the app, and puts in
/build/stdlib the bytecode of the standard modules that this took. A main.py that cannot start in a
browser fails the build, and so does a module of ours that needs a standard one which is not there.
"""

import ast
import importlib
import importlib.util
import marshal
import re
import sys
import zipimport
from pathlib import Path

BUILD = Path("/build")
APP = BUILD / "app"
STDLIB = BUILD / "stdlib"
_OURS = ("app/", "scoring/")


def write_bytecode(source: bytes | ast.Module, name: str, folder: Path) -> None:
    code = compile(source, name, "exec", dont_inherit=True)
    target = folder / f"{name}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    # The twelve bytes describe the source file, and there will be none.
    target.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def compile_app() -> dict[str, str]:
    """Returns our own sources, by the name of their module."""
    syntax = importlib.import_module("syntax")
    ours = {}
    for path in sorted(APP.rglob("*.py")):
        name, source = path.relative_to(APP).as_posix(), path.read_text(encoding="utf-8")
        tree = syntax.drop_docstrings(ast.parse(source, name))
        write_bytecode(syntax.drop_signatures(tree) if name.startswith(_OURS) else tree, name, APP)
        path.unlink()
        if name.startswith(_OURS):
            ours[name.removesuffix(".py").removesuffix("/__init__").replace("/", ".")] = source
    return ours


def import_app(ours: dict[str, str]) -> None:
    sys.path.insert(0, str(APP))
    boot = importlib.import_module("boot")
    before = set(sys.modules)
    boot.run_main()
    for name in ours:
        try:
            importlib.import_module(name)
        except ModuleNotFoundError as error:
            # Otherwise it is for a computer, or for a library that comes later.
            if str(error.name).partition(".")[0] in sys.stdlib_module_names:
                raise
    # Flet imports the module behind each of its names at first use.
    flet = importlib.import_module("flet")
    for name in sorted(set(re.findall(r"\bft\.(\w+)", "\n".join(ours.values())))):
        getattr(flet, name, None)
    dir(flet.Icons)
    names = [name for name, module in sys.modules.items() if name not in before and _has_a_file(module)]
    boot.MODULES_FILE.write_text("\n".join(names), encoding="utf-8")


def _has_a_file(module: object) -> bool:
    return bool(getattr(getattr(module, "__spec__", None), "has_location", False))


def compile_stdlib() -> None:
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimport.zipimporter):
            name = spec.origin.removeprefix(f"{spec.loader.archive}/")
            write_bytecode(spec.loader.get_data(spec.origin), name, STDLIB)


if __name__ == "__main__":
    sys.path.insert(0, str(BUILD))
    import_app(compile_app())
    compile_stdlib()
