"""The back end of the offline site: files in the browser's private file system.

One tab at a time uses it; the page sees to that.

WebKit's storage runs in a process that iOS may end while the app is in the background. Every open
file and folder is then dead for good, so whatever fails to open is tried once more with new ones.
"""

import asyncio
import os
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from app.storage.backends.backend import StorageError
from app.storage.backends.opfs_file import SLOT_FOLDERS, OpfsFile
from app.storage.backends.opfs_handles import Handle, Tree

# Opening a file takes several times as long as writing to it, so the last few stay open.
_KEPT_OPEN = 6


class _Changes:
    """A log of the names of changed files, which gives stamps without opening the files.

    A stamp is the log's first line, which is random, and the number of times that the name follows.
    A name is added before the file's first change since stamps were last read. New files need no line.
    """

    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._handle: Handle | None = None
        self._opening = asyncio.Lock()
        self._failure = StorageError("failed", "the log of changes is closed")
        self._noted: set[str] = set()

    async def open(self) -> None:
        async with self._opening:
            if self._handle:
                self._handle.size()  # Raises if the browser has closed it.
            try:
                self._handle = self._handle or await self._tree.create("changes")
            except StorageError as error:
                self._failure = error  # Reading must work on a full disk.

    def close(self) -> None:
        if self._handle:
            self._handle.close()
        self._handle = None

    def note(self, name: str) -> None:
        if name not in self._noted:
            self._append(f"\n{name}")
            self._noted.add(name)

    def note_removal(self, name: str) -> None:
        try:
            self.note(name)
        except StorageError:
            # Deleting must work on a full disk. Emptying the log changes every stamp, and takes no room.
            if self._handle:
                self._handle.truncate(0)
                self._handle.flush()
            elif self._failure.cause != "full":
                raise

    def stamps(self, folder: str, names: list[str]) -> dict[str, str]:
        self._noted.clear()
        with suppress(StorageError):
            self._append("")
        log = self._handle.read().decode(errors="replace") if self._handle else ""
        # Without a log nothing can be known to be unchanged.
        first, *changed = (log or os.urandom(4).hex()).split("\n")
        counts = Counter(changed)
        return {name: f"{first}.{counts.get(f'{folder}/{name}', 0)}" for name in names}

    def _append(self, text: str) -> None:
        if self._handle is None:
            raise self._failure
        if not (size := self._handle.size()):
            text = os.urandom(4).hex() + text
        if text:
            self._handle.write(text.encode(), at=size)
            self._handle.flush()


class OpfsBackend:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._changes = _Changes(tree)
        self._turn = asyncio.Lock()
        # The least recently used comes first.
        self._open: dict[str, OpfsFile] = {}

    @classmethod
    async def connect(cls, folder: str = "biriba") -> "OpfsBackend":
        """Raises StorageError where the browser has no such storage, or refuses it."""
        return cls(await Tree.connect(folder))

    @asynccontextmanager
    async def open(self, name: str) -> AsyncIterator[OpfsFile]:
        async with self._turn:
            try:
                file = await self._take(name)
            except StorageError as error:
                await self._reconnect_after(error)
                file = await self._take(name)
            try:
                yield file
            finally:
                await self._put_back(name, file)

    async def stamps(self, folder: str) -> dict[str, str]:
        try:
            return await self._stamps(folder)
        except StorageError as error:
            async with self._turn:
                await self._reconnect_after(error)
            return await self._stamps(folder)

    async def _stamps(self, folder: str) -> dict[str, str]:
        names = await self._tree.names(f"{SLOT_FOLDERS[0]}/{folder}")
        await self._changes.open()
        unwritten = {name for name, file in self._open.items() if not file.exists}
        return self._changes.stamps(folder, [name for name in names if f"{folder}/{name}" not in unwritten])

    async def let_go(self) -> None:
        """Close every file until it is next needed, so that another tab can have them."""
        async with self._turn:
            self._close_all()

    def _close_all(self) -> None:
        while self._open:
            self._open.popitem()[1].close()
        self._changes.close()

    async def _reconnect_after(self, error: StorageError) -> None:
        if error.cause != "failed":
            raise error
        self._close_all()
        await self._tree.reconnect()

    async def _take(self, name: str) -> OpfsFile:
        await self._changes.open()
        file = self._open.pop(name, None) or await self._open_file(name)
        self._open[name] = file
        file.check()
        return file

    async def _open_file(self, name: str) -> OpfsFile:
        changes = self._changes
        file = OpfsFile(self._tree, name, partial(changes.note, name), partial(changes.note_removal, name))
        try:
            await file.open()
        except BaseException:
            file.close()
            raise
        return file

    async def _put_back(self, name: str, file: OpfsFile) -> None:
        if not file.exists:
            # Slots that stay behind read as no file, and go at the next open.
            with suppress(StorageError):
                await self._open.pop(name).delete()
        elif not file.writable:
            self._open.pop(name).close()  # There may be room next time.
        elif len(self._open) > _KEPT_OPEN:
            self._open.pop(next(iter(self._open))).close()
