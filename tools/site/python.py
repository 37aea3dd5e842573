"""The site's Python: Pyodide, its standard library and the app, compiled ahead of time.

Compiling source is most of what an import costs in a browser.
"""

import gzip
import io
import json
import tarfile
import zipfile
from pathlib import Path

from app.platform.web.client import Files
from tools.site.compiling import cached, read_tree, run_in_pyodide
from tools.site.sources import PYODIDE, library_sources

_HERE = Path(__file__).parent
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_STDLIB = "python_stdlib.zip"
# A gzipped tar. Some hosts would unpack a file named .gz on the way, and its hash would not match.
_APP = "app.bin"
_UNUSED_FOLDERS = ("flet/testing/", "flet/fastapi/", "flet/security/")
_UNUSED_ENDINGS = (".pyi", ".pyx", ".pxd", ".h", ".c", "/py.typed", "/RECORD", "/METADATA", "/WHEEL")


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
    run_in_pyodide(_HERE / "precompile.py", {f"app/{name}": content for name, content in files.items()}, work)
    result = work / "result"
    result.mkdir()
    (result / _APP).write_bytes(gzip.compress(_tar(read_tree(work / "app")), mtime=0))
    (result / _STDLIB).write_bytes(_stdlib(read_tree(work / "stdlib")))
    return result


def _compiled(files: dict[str, bytes]) -> Path:
    """The folder with the app and the standard library."""
    return cached("python", files, [Path(__file__), _HERE / "precompile.py"], _compile)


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


def compiled_stdlib(python: Files) -> list[str]:
    """The paths of the standard modules that are bytecode in what `python_files` returned."""
    stdlib = python[f"pyodide/{_STDLIB}"]
    assert isinstance(stdlib, Path)
    with zipfile.ZipFile(stdlib) as archive:
        return [name for name in archive.namelist() if name.endswith(".pyc")]
