"""The part of the standard library that the site's code can reach.

Every import counts, whether or not it ever runs, and a package goes in whole but for `_UNUSED_PARTS`.
So do the encodings, which chardet looks up by name.
"""

import ast
import json
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from tools.site import syntax
from tools.site.compiling import cached, run_in_pyodide

_HERE = Path(__file__).parent
# What this version of Python imports by a name that is in no import statement.
_PYTHON = "3.14"
_HIDDEN = ("encodings", "_strptime", "_pylong", "_sysconfigdata__emscripten_wasm32-emscripten")
# Libraries name these for their self-tests, prompts, child processes, C libraries, settings files and the
# network, and in place of C modules that Pyodide has.
# They go in only if our own code leads to them.
_FOR_DEVELOPERS = frozenset(
    {"argparse", "doctest", "multiprocessing", "pdb", "pydoc", "unittest", "_pyrepl"}
    | {"configparser", "ctypes", "plistlib", "tomllib"}
    | {"email", "ftplib", "http", "smtplib", "socketserver", "xmlrpc"}
    | {"_pydatetime", "_pydecimal", "_pyio"}
)
_UNUSED_PARTS = ("asyncio/windows_", "importlib/metadata/", "logging/config", "logging/handlers", "xml/dom/")


class UnknownImportError(Exception):
    """The build cannot tell which modules the site needs."""


def imports_of(sources: Mapping[str, bytes], *, are_ours: bool) -> set[str]:
    names = set()
    for path, source in sources.items():
        if not path.endswith(".py"):
            continue
        tree = ast.parse(source, path)
        names |= syntax.imported(tree)
        has_calls = b"import_module" in source or b"__import__" in source
        for line, name in syntax.imported_by_name(tree) if has_calls else ():
            if name:
                names.add(name)
            elif are_ours:
                raise UnknownImportError(f'{path}:{line}: spell out the package, as in f"app.{{module}}"')
    return names


def reached(imports: Mapping[str, Iterable[str]], ours: set[str], theirs: set[str]) -> set[str]:
    """The keys of `imports` that the imports of our code, and those of the libraries, lead to."""

    def follow(names: set[str], barred: frozenset[str]) -> set[str]:
        found: set[str] = set()
        while names := (names & imports.keys()) - found - barred:
            found |= names
            names = {name for importer in names for name in imports[importer]}
        return found

    return follow(ours | theirs, _FOR_DEVELOPERS) | follow(ours & _FOR_DEVELOPERS, frozenset())


def _index(files: dict[str, bytes], work: Path) -> Path:
    run_in_pyodide(_HERE / "index_stdlib.py", files, work)
    return work / "result"


def stdlib_sources(ours: set[str], theirs: set[str]) -> dict[str, bytes]:
    """The files for those imports, by their path in the standard library."""
    files = {"syntax.py": (_HERE / "syntax.py").read_bytes()}
    folder = cached("stdlib", files, [_HERE / "index_stdlib.py"], _index)
    index = json.loads((folder / "index.json").read_bytes())
    if index["python"] != _PYTHON or not index["imports"].keys() >= set(_HIDDEN):
        raise UnknownImportError(f"check _HIDDEN in {__file__} against Python {index['python']}")
    names = reached(index["imports"], ours, {*theirs, *index["loaded"], *_HIDDEN})
    with zipfile.ZipFile(folder / "sources.zip") as archive:
        paths = (path for path in archive.namelist() if not path.startswith(_UNUSED_PARTS))
        return {path: archive.read(path) for path in paths if syntax.top(path) in names}
