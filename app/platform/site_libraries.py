"""The libraries that the offline site fetches at their first use. assets/web/sw.js checks and keeps them."""

import sys
from pathlib import Path
from zipimport import ZipImportError, zipimporter

import js
from pyodide.ffi import JsException

from app.session.shell import Library, LibraryError

# A line that has gone silent would otherwise hold up every later tap.
_PATIENCE_MS = 60_000


async def fetch(path: str) -> bytes:
    """One of the site's own files."""
    options = js.Object.new()
    options.signal = js.AbortSignal.timeout(_PATIENCE_MS)
    try:
        response = await js.fetch(path, options)
        if not response.ok:
            raise LibraryError(f"{path}: HTTP {response.status}")
        return bytes((await response.arrayBuffer()).to_bytes())
    except JsException as error:
        raise LibraryError(f"{path}: {error}") from error


async def load(name: Library) -> None:
    archive = Path.home() / f"{name}.zip"
    if str(archive) in sys.path:
        return
    archive.write_bytes(await fetch(f"libraries/{name}/bytecode.zip"))
    try:
        zipimporter(str(archive))
    except (ZipImportError, EOFError) as error:
        # With no service worker, nothing has checked what the host sent.
        raise LibraryError(f"{name}: {error}") from error
    # First, so that its compiled standard modules are found before their sources.
    sys.path.insert(0, str(archive))
