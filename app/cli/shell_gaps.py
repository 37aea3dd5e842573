"""What a Unix shell does for a program, and a Windows one does not."""

import glob
import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path


def expanded(paths: Iterable[Path]) -> list[Path]:
    """With the files that `*` and `?` stand for. A pattern that fits none stays, to be complained of."""
    return [found for path in paths for found in _fitting(path) or [path]]


def _fitting(path: Path) -> list[Path]:
    if not set(str(path)) & set("*?") or os.path.lexists(path):
        return []
    # On Windows a bracket is only ever part of a name. `Path.glob` takes no absolute pattern.
    return sorted(map(Path, glob.glob(str(path).replace("[", "[[]"))))  # noqa: PTH207


def redirect_as_utf_8() -> None:
    """Python would write a file or a pipe in Windows' code page, which lacks the suits."""
    if os.environ.get("PYTHONIOENCODING"):
        return
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors=stream.errors)
