"""The browser's private file system (OPFS) in Python's terms. It works only in a Pyodide worker."""

import asyncio
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import JsException, to_js

from app.storage.backends.backend import StorageError
from app.storage.backends.browser_errors import is_named, translated

# The worker of a reloaded or replaced tab keeps its files for a moment: up to two seconds in Chromium.
_BUSY_TRIES = 80
_BUSY_PAUSE = 0.05


async def _unless_missing(promise: Any) -> Any:
    with translated():
        try:
            return await promise
        except JsException as error:
            if not is_named(error, "NotFoundError"):
                raise
            return None


class Handle:
    """An open file, which nobody else can open until `close`."""

    def __init__(self, access: Any) -> None:
        self._access = access

    def size(self) -> int:
        with translated():
            return int(self._access.getSize())

    def read(self) -> bytes:
        with translated():
            buffer = js.Uint8Array.new(self.size())
            self._access.read(buffer, at=0)
            return bytes(buffer.to_bytes())

    def write(self, data: bytes, at: int = 0) -> None:
        with translated():
            written = self._access.write(to_js(data), at=at)
        if written != len(data):
            raise StorageError("full", f"{written} of {len(data)} bytes were written")

    def truncate(self, size: int) -> None:
        with translated():
            self._access.truncate(size)

    def flush(self) -> None:
        with translated():
            self._access.flush()

    def close(self) -> None:
        with suppress(JsException):  # The browser may have closed it already.
            self._access.close()


async def _acquire(entry: Any) -> Handle:
    # That is WebKit's name for a file that somebody else has open.
    with translated(InvalidStateError="busy"):
        pending = entry.createSyncAccessHandle()
        try:
            return Handle(await asyncio.shield(pending))
        except asyncio.CancelledError:
            # The browser goes on to open the file, which would then stay locked for good.
            pending.then(lambda access: access.close(), lambda _: None)
            raise


class Tree:
    """The files under one folder, by paths with slashes."""

    def __init__(self, root: Any, folder: str) -> None:
        self._top = folder
        self._folders: dict[str, Any] = {"": root}

    @classmethod
    async def connect(cls, folder: str) -> "Tree":
        storage = getattr(js.navigator, "storage", None)
        if not (hasattr(js, "FileSystemSyncAccessHandle") and hasattr(storage, "getDirectory")):
            raise StorageError("refused", "this browser has no private file system here")
        try:
            return cls(await js.navigator.storage.getDirectory(), folder)
        except JsException as error:
            # Private windows refuse under several names.
            raise StorageError("refused", f"{error.name}: {error.message}") from error

    async def reconnect(self) -> None:
        """Start again from a new root: no folder that was opened before the browser's storage died works."""
        with translated():
            self._folders = {"": await js.navigator.storage.getDirectory()}

    async def open(self, path: str) -> Handle | None:
        """None if there is no such file."""
        entry = await self._entry(path, create=False)
        return None if entry is None else await self._acquire_patiently(entry)

    async def create(self, path: str) -> Handle:
        """Open the file, making it and its folders if need be."""
        entry = await self._entry(path, create=True)
        if entry is None:
            raise StorageError("failed", f"the folder of {path} has been deleted")
        return await self._acquire_patiently(entry)

    async def remove(self, path: str) -> None:
        parent, _, name = f"{self._top}/{path}".rpartition("/")
        if (folder := await self._folder(parent, create=False)) is not None:
            await _unless_missing(folder.removeEntry(name))

    async def names(self, path: str) -> list[str]:
        if (folder := await self._folder(f"{self._top}/{path}", create=False)) is None:
            return []
        # Gathered and joined by the browser: crossing into Python once a name is far slower.
        with translated():
            joined: str = (await js.Array.fromAsync(folder.keys())).join("/")
        return joined.split("/") if joined else []

    async def _entry(self, path: str, *, create: bool) -> Any:
        parent, _, name = f"{self._top}/{path}".rpartition("/")
        folder = await self._folder(parent, create=create)
        return None if folder is None else await _unless_missing(folder.getFileHandle(name, create=create))

    async def _folder(self, path: str, *, create: bool) -> Any:
        if self._folders.get(path) is None:
            above, _, name = path.rpartition("/")
            if (parent := await self._folder(above, create=create)) is not None:
                self._folders[path] = await _unless_missing(parent.getDirectoryHandle(name, create=create))
        return self._folders.get(path)

    @staticmethod
    async def _acquire_patiently(entry: Any) -> Handle:
        for _ in range(_BUSY_TRIES):
            try:
                return await _acquire(entry)
            except StorageError as error:
                if error.cause != "busy":
                    raise
            await asyncio.sleep(_BUSY_PAUSE)
        return await _acquire(entry)
