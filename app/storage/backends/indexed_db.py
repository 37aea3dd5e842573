"""The offline site's back end where the browser has no usable private file system.

IndexedDB cannot write without waiting. So the changes to a file are stored when it is given back, in
one transaction, and that is where a failure is raised. assets/web/database.js talks to the browser.
"""

import asyncio
import json
import os
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from typing import Any

from pyodide.ffi import to_js

from app.storage.backends.browser_errors import translated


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

    @asynccontextmanager
    async def open(self, name: str) -> AsyncIterator[_HeldFile]:
        async with self._turn:
            with translated():
                file = _HeldFile(name, [bytes(copy.to_bytes()) for copy in await self._database.read(name)])
            try:
                yield file
            finally:
                if file.changes:
                    changes = to_js([list(change) for change in file.changes.items()])
                    with translated():
                        await self._database.write(changes, os.urandom(8).hex())

    async def stamps(self, folder: str) -> dict[str, str]:
        prefix = f"{folder}/"
        return {name.removeprefix(prefix): stamp for name, stamp in (await self._listing(prefix)).items()}

    async def names(self) -> list[str]:
        """Of every file, in whatever folder."""
        return list(await self._listing(""))

    async def erase(self) -> None:
        with translated():
            await self._database.erase()

    async def let_go(self) -> None:
        """It holds nothing that another tab would wait for."""

    async def _listing(self, prefix: str) -> dict[str, str]:
        with translated():
            return dict(json.loads(await self._database.stamps(prefix)))
