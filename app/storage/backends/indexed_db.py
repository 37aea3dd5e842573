"""The offline site's back end. It works only in Pyodide, where assets/web/database.js talks to the browser.

IndexedDB cannot write without waiting. So the changes to a file are stored when it is given back, in
one transaction, and that is where a failure is raised. One tab at a time uses it; the page sees to that.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from typing import Any

from pyodide.ffi import JsException, to_js

from app.storage.backends.backend import Cause, StorageError

_CAUSES: dict[str, Cause] = {
    "QuotaExceededError": "full",
    "SecurityError": "refused",
    "NotAllowedError": "refused",
}


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except JsException as error:
        raise StorageError(_CAUSES.get(error.name, "failed"), f"{error.name}: {error.message}") from error


class _HeldFile:
    def __init__(self, name: str, copies: list[bytes]) -> None:
        self._name = name
        self._copies = copies
        # The new copies by name: this file's, and those of what it has set aside.
        self.changes: dict[str, list[bytes]] = {}

    def copies(self) -> Iterator[bytes]:
        return iter(self._copies)

    def write(self, data: bytes) -> None:
        self._keep([data, self._copies[0] if self._copies else data])

    async def set_aside(self) -> None:
        if self._copies:
            self.changes[f"damaged/{self._name.replace('/', '-')}-{os.urandom(8).hex()}"] = self._copies[:1]
            self._keep(self._copies[1:])

    async def remove(self) -> None:
        if self._copies:
            self._keep([])

    def _keep(self, copies: list[bytes]) -> None:
        self._copies = self.changes[self._name] = copies


class IndexedDbBackend:
    def __init__(self, database: Any) -> None:
        """`database` is a `Database` of database.js."""
        self._database = database
        self._turn = asyncio.Lock()
        # The file that was last stored, which spares a run of taps from reading it back each time.
        self._last_stored: dict[str, list[bytes]] = {}

    @asynccontextmanager
    async def open(self, name: str) -> AsyncIterator[_HeldFile]:
        async with self._turn:
            file = _HeldFile(name, self._last_stored.get(name) or await self._read(name))
            try:
                yield file
            finally:
                if file.changes:
                    self._last_stored = {}
                    with _translated():
                        await self._database.write(to_js([list(change) for change in file.changes.items()]))
                    self._last_stored = file.changes

    async def create(self, files: Mapping[str, bytes]) -> dict[str, str]:
        async with self._turn:
            self._last_stored = {}
            with _translated():
                created = await self._database.create(to_js([[name, data] for name, data in files.items()]))
        return dict(json.loads(created))

    async def stamps(self, folder: str) -> dict[str, str]:
        prefix = f"{folder}/"
        with _translated():
            listing = json.loads(await self._database.stamps(prefix))
        return {name.removeprefix(prefix): stamp for name, stamp in listing}

    async def _read(self, name: str) -> list[bytes]:
        with _translated():
            return [bytes(copy.to_bytes()) for copy in await self._database.read(name)]
