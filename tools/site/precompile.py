"""Runs inside Pyodide at build time.

Replaces the sources in /build/app by bytecode, runs main.py, and puts in /build/stdlib the bytecode of
the standard modules that this took. A main.py that cannot start in a browser fails the build.
"""

import importlib
import importlib.util
import marshal
import re
import sys
import zipimport
from pathlib import Path

APP = Path("/build/app")
STDLIB = Path("/build/stdlib")


def write_bytecode(source: str | bytes, name: str, folder: Path) -> None:
    code = compile(source, name, "exec", dont_inherit=True)
    target = folder / f"{name}c"
    target.parent.mkdir(parents=True, exist_ok=True)
    # The twelve bytes describe the source file, and there will be none.
    target.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def compile_app() -> str:
    """Returns the text of our own sources."""
    ours = []
    for path in sorted(APP.rglob("*.py")):
        name, source = path.relative_to(APP).as_posix(), path.read_text(encoding="utf-8")
        write_bytecode(source, name, APP)
        path.unlink()
        if name.startswith(("app/", "scoring/", "main.py")):
            ours.append(source)
    return "\n".join(ours)


def import_app(ours: str) -> None:
    sys.path.insert(0, str(APP))
    boot = importlib.import_module("boot")
    methods: dict[str, bytes] = {}
    boot.reuse_dataclass_methods(methods)
    boot.run_main()
    # Flet imports the module behind each of its names at first use.
    flet = importlib.import_module("flet")
    for name in sorted(set(re.findall(r"\bft\.(\w+)", ours))):
        getattr(flet, name, None)
    dir(flet.Icons)
    boot.METHODS_FILE.write_bytes(marshal.dumps(methods))


def compile_stdlib() -> None:
    for module in list(sys.modules.values()):
        spec = getattr(module, "__spec__", None)
        if spec and isinstance(spec.loader, zipimport.zipimporter):
            name = spec.origin.removeprefix(f"{spec.loader.archive}/")
            write_bytecode(spec.loader.get_data(spec.origin), name, STDLIB)


if __name__ == "__main__":
    import_app(compile_app())
    compile_stdlib()
