"""Runs a step of the build in Pyodide, and keeps its result.

Bytecode belongs to one version of Python, so Pyodide itself does the compiling, in the Node.js that
comes with Playwright.
"""

import hashlib
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import playwright

from tools.site.sources import CACHE, PYODIDE

_RUNNER = Path(__file__).with_name("in_pyodide.mjs")
# Old cached builds of one kind beyond this many are deleted.
_KEPT_BUILDS = 6
# A file of this name takes the place of Pyodide's own standard library.
STDLIB = "stdlib.zip"


def read_tree(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def run_in_pyodide(script: Path, files: dict[str, bytes], work: Path) -> None:
    """Write `files` in `work`, which the script sees as /build."""
    for name, content in files.items():
        (work / name).parent.mkdir(parents=True, exist_ok=True)
        (work / name).write_bytes(content)
    node = next((Path(playwright.__file__).parent / "driver").glob("node*"))
    stdlib = work / STDLIB if STDLIB in files else PYODIDE / "python_stdlib.zip"
    subprocess.run([node, _RUNNER, PYODIDE, stdlib, script, work], check=True)


def cached(
    kind: str, files: dict[str, bytes], recipe: list[Path], make: Callable[[dict[str, bytes], Path], Path]
) -> Path:
    """The folder that `make` returns for `files` and a scratch folder, made only if an input has changed."""
    steps = [path.read_bytes() for path in (*recipe, _RUNNER, PYODIDE / "pyodide.mjs")]
    inputs = repr((sorted(files.items()), steps))
    folder = CACHE / f"{kind}-{hashlib.sha256(inputs.encode()).hexdigest()[:12]}"
    if not folder.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            for old in sorted(CACHE.glob(f"{kind}-*"), key=lambda path: path.stat().st_mtime)[:-_KEPT_BUILDS]:
                old.rename(Path(scratch, old.name))
            result = make(files, Path(scratch))
            with suppress(OSError):  # Another build got there first.
                result.rename(folder)
    folder.touch()
    return folder
