"""One stored file in the browser: two slots, written in turn.

OPFS cannot replace a file atomically, so a write goes to the slot that does not hold the newest copy.
A slot is a mark, a checksum, a counter, a length and the data. It is written under the mark VACANT,
and then one byte changes that to WHOLE. A write that is cut short thus leaves no copy in that slot,
and a slot that fails its checksum really has been damaged.
"""

import os
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress

from app.storage.backends.backend import StorageError
from app.storage.backends.opfs_handles import Handle, Tree

SLOT_FOLDERS = ("a", "b")

_NEW, _VACANT, _WHOLE = b"BRBn", b"BRBv", b"BRBw"
# Any mark without its last byte: a way to vacate a slot that takes no write.
_CUT = b"BRB"
_MARK_AND_CHECKSUM = struct.Struct("<4sI")
_COUNTER_AND_LENGTH = struct.Struct("<QI")
_DATA_START = _MARK_AND_CHECKSUM.size + _COUNTER_AND_LENGTH.size


class _Slot:
    def __init__(self, path: str, handle: Handle) -> None:
        self.path = path
        self.handle = handle
        self.raw = b""
        # Zero unless the slot holds a sound copy.
        self.counter = 0
        self.data = b""

    @property
    def vacant(self) -> bool:
        return self.raw.startswith((_NEW, _VACANT)) or self.raw == _CUT

    def load(self) -> None:
        self.raw, self.counter, self.data = self.handle.read(), 0, b""
        if len(self.raw) < _DATA_START:
            return
        mark, checksum = _MARK_AND_CHECKSUM.unpack_from(self.raw)
        counter, length = _COUNTER_AND_LENGTH.unpack_from(self.raw, _MARK_AND_CHECKSUM.size)
        end = _DATA_START + length
        if mark == _WHOLE and zlib.crc32(self.raw[_MARK_AND_CHECKSUM.size : end]) == checksum:
            self.counter, self.data = counter, self.raw[_DATA_START:end]

    def mark(self, mark: bytes) -> None:
        self.handle.write(mark)
        self.raw, self.counter, self.data = mark, 0, b""

    def stage(self, counter: int, data: bytes) -> None:
        body = _COUNTER_AND_LENGTH.pack(counter, len(data)) + data
        checksum = zlib.crc32(body)
        self.handle.write(_MARK_AND_CHECKSUM.pack(_VACANT, checksum) + body)
        if len(self.raw) > _DATA_START + len(data):
            self.handle.truncate(_DATA_START + len(data))
        self.raw, self.counter, self.data = _MARK_AND_CHECKSUM.pack(_WHOLE, checksum) + body, counter, data

    def commit(self) -> None:
        self.handle.write(_WHOLE)
        self.handle.flush()

    def restore(self, raw: bytes) -> None:
        """Put back what a failed write replaced. If that fails too, the slot is left vacant."""
        try:
            if self.handle.read() != raw:
                self.handle.write(_VACANT + raw[len(_VACANT) :])
                self.handle.truncate(len(raw))
                self.handle.write(raw[: len(_VACANT)])
        except StorageError:
            with suppress(StorageError):
                self.handle.truncate(len(_CUT))
        self.load()


class OpfsFile:
    """While its handles are open nobody else can change it, so it is read only once."""

    def __init__(
        self, tree: Tree, name: str, before_change: Callable[[], None], before_removal: Callable[[], None]
    ):
        self._tree = tree
        self._name = name
        self._before_change = before_change
        self._before_removal = before_removal
        self._slots: list[_Slot] = []
        self._unwritable: StorageError | None = None

    @property
    def exists(self) -> bool:
        return any(not slot.vacant for slot in self._slots)

    @property
    def writable(self) -> bool:
        return self._unwritable is None

    async def open(self) -> None:
        for folder in SLOT_FOLDERS:
            path = f"{folder}/{self._name}"
            if handle := await self._tree.open(path):
                self._slots.append(_Slot(path, handle))
                self._slots[-1].load()
        # Slots are made and marked one after the other, so only this is what a kill there leaves.
        # Any other empty slot has lost its content.
        marked = [slot.raw for slot in self._slots if not _CUT.startswith(slot.raw)]
        if self._slots and marked == [_NEW] * (len(self._slots) - 1):
            await self.delete()
        # A write cannot wait for the browser, so the slots must exist before one is asked for.
        try:
            for folder in SLOT_FOLDERS:
                await self._provide(f"{folder}/{self._name}")
        except StorageError as error:
            self._unwritable = error  # Reading must work on a full disk.

    def check(self) -> None:
        """Raises StorageError if the browser has closed it."""
        for slot in self._slots:
            slot.handle.size()

    def close(self) -> None:
        for slot in self._slots:
            slot.handle.close()
        self._slots = []

    async def delete(self) -> None:
        self.close()
        # Listings look in the first folder, so that slot goes last.
        for folder in reversed(SLOT_FOLDERS):
            await self._tree.remove(f"{folder}/{self._name}")

    def copies(self) -> Iterator[bytes]:
        return iter([slot.data for slot in self._filled()])

    def write(self, data: bytes) -> None:
        if self._unwritable:
            raise self._unwritable
        if self.exists:
            self._before_change()
        newest = max(self._slots, key=lambda slot: slot.counter)
        counter = newest.counter + 1
        before = {slot: slot.raw for slot in self._slots if slot is not newest or not newest.counter}
        try:
            for offset, slot in enumerate(before):
                slot.stage(counter + offset, data)
            for slot in before:
                slot.commit()
        except StorageError:
            for slot, raw in before.items():
                slot.restore(raw)
            raise

    async def set_aside(self) -> None:
        for slot in self._filled()[:1]:
            path = f"damaged/{self._name.replace('/', '-')}-{os.urandom(8).hex()}"
            try:
                await self._keep(path, slot.data if slot.counter else slot.raw)
                self._before_change()
                slot.mark(_VACANT)
            except StorageError:
                await self._tree.remove(path)
                raise
            slot.handle.flush()

    async def remove(self) -> None:
        if self.exists:
            self._before_removal()
            await self.delete()
            await self.open()  # Whoever holds the file may still write to it.

    def _filled(self) -> list[_Slot]:
        """The damaged slots, then the sound ones from the newest."""
        filled = [slot for slot in self._slots if not slot.vacant]
        return sorted(filled, key=lambda slot: (slot.counter > 0, -slot.counter))

    async def _provide(self, path: str) -> None:
        if any(slot.path == path for slot in self._slots):
            return
        slot = _Slot(path, await self._tree.create(path))
        try:
            slot.mark(_NEW)
        except StorageError:
            slot.handle.close()
            await self._tree.remove(path)
            raise
        self._slots.append(slot)

    async def _keep(self, path: str, content: bytes) -> None:
        handle = await self._tree.create(path)
        try:
            handle.write(content)
            handle.flush()
        finally:
            handle.close()
