"""The site's Python: Pyodide, its standard library and the app, compiled ahead of time.

Compiling source is most of what an import costs in a browser. Bytecode belongs to one version of
Python, so Pyodide itself does the compiling, in the Node.js that comes with Playwright.
"""

import gzip
import hashlib
import io
import json
import subprocess
import tarfile
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import playwright

from app.platform.web.client import Files
from tools.site.sources import CACHE, PYODIDE, library_sources

_HERE = Path(__file__).parent
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_STDLIB = "python_stdlib.zip"
# A gzipped tar. Some hosts would unpack a file named .gz on the way, and its hash would not match.
_APP = "app.bin"
_UNUSED_FOLDERS = ("flet/testing/", "flet/fastapi/", "flet/security/")
_UNUSED_ENDINGS = (".pyi", ".pyx", ".pxd", ".h", ".c", "/py.typed", "/RECORD", "/METADATA", "/WHEEL")
# Old cached builds beyond this many are deleted.
_KEPT_BUILDS = 6


def _read_tree(folder: Path) -> dict[str, bytes]:
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _tar(files: dict[str, bytes]) -> bytes:
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def _stdlib(bytecode: dict[str, bytes]) -> bytes:
    """The modules that the app imports as bytecode, and the rest as source in case one is needed."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(PYODIDE / _STDLIB) as original, zipfile.ZipFile(buffer, "w") as archive:
        for name in original.namelist():
            if f"{name}c" in bytecode:
                archive.writestr(zipfile.ZipInfo(f"{name}c"), bytecode[f"{name}c"], zipfile.ZIP_DEFLATED)
            else:
                archive.writestr(zipfile.ZipInfo(name), original.read(name), zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _compile(files: dict[str, bytes], work: Path) -> Path:
    for name, content in files.items():
        (work / "app" / name).parent.mkdir(parents=True, exist_ok=True)
        (work / "app" / name).write_bytes(content)
    node = next((Path(playwright.__file__).parent / "driver").glob("node*"))
    subprocess.run([node, _HERE / "in_pyodide.mjs", PYODIDE, _HERE / "precompile.py", work], check=True)
    result = work / "result"
    result.mkdir()
    (result / _APP).write_bytes(gzip.compress(_tar(_read_tree(work / "app")), mtime=0))
    (result / _STDLIB).write_bytes(_stdlib(_read_tree(work / "stdlib")))
    return result


def _compiled(files: dict[str, bytes]) -> Path:
    """The folder with the app and the standard library, made only if an input has changed."""
    recipe = [Path(__file__), _HERE / "precompile.py", PYODIDE / "pyodide.mjs"]
    inputs = repr((sorted(files.items()), [path.read_bytes() for path in recipe]))
    folder = CACHE / f"python-{hashlib.sha256(inputs.encode()).hexdigest()[:12]}"
    if not folder.exists():
        with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
            for old in sorted(CACHE.glob("python-*"), key=lambda path: path.stat().st_mtime)[:-_KEPT_BUILDS]:
                old.rename(Path(scratch, old.name))
            result = _compile(files, Path(scratch))
            with suppress(OSError):  # Another build got there first.
                result.rename(folder)
    folder.touch()
    return folder


def python_files(sources: dict[str, bytes]) -> Files:
    """What worker.js loads in order to run the main.py among `sources`."""
    libraries = {
        name: content
        for name, content in library_sources().items()
        if not name.startswith(_UNUSED_FOLDERS) and not name.endswith(_UNUSED_ENDINGS)
    }
    compiled = _compiled(libraries | sources | {"boot.py": (_HERE / "boot.py").read_bytes()})
    # Pyodide will not start without its list of installable packages; we install none.
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    return {
        **{f"pyodide/{name}": PYODIDE / name for name in _RUNTIME},
        "pyodide/pyodide-lock.json": json.dumps(lock).encode(),
        f"pyodide/{_STDLIB}": compiled / _STDLIB,
        _APP: compiled / _APP,
    }
