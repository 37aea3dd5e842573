"""The contract's rig for IndexedDB. It runs in Pyodide, beside opfs_rig.py."""

import js
from pyodide.code import run_js
from pyodide.ffi import to_js

from app.platform import site_storage
from app.storage.backends.indexed_db import IndexedDbBackend

# A full disk takes the request, and then aborts the transaction.
FAULTS = """if (!self.databaseFault) {
  self.databaseFault = { isFull: false };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (databaseFault.isFull) request.onsuccess = () => {
      const value = new DOMException("No room", "QuotaExceededError");
      Object.defineProperty(this.transaction, "error", { value });
      this.transaction.abort();
    };
    return request;
  };
}"""


class DatabaseRig:
    def __init__(self, name):
        run_js(FAULTS)
        self._name = name
        self._started = []
        self.backend = IndexedDbBackend(self._database())

    def _database(self):
        return js.biribaPage.database.constructor.new(self._name)

    async def let_go(self):
        for backend in self._started:
            await backend.let_go()

    async def reopen(self):
        return IndexedDbBackend(self._database())

    async def start(self, *, has_opfs):
        """The back end that the site would choose."""
        await self.let_go()
        database, kept = self._database(), js.FileSystemSyncAccessHandle
        if not has_opfs:
            del js.FileSystemSyncAccessHandle
        try:
            self._started.append(await site_storage.connect(database, database.exists(), self._name))
        finally:
            js.FileSystemSyncAccessHandle = kept
        return self._started[-1]

    async def has_database(self):
        return await self._database().exists()

    async def damage(self, name, data, both=False):
        async with self.backend.open(name) as file:
            _, before = file.copies()
        await self._database().write(to_js([[name, [data, data if both else before]]]), "damaged")

    def fail_writes(self, on):
        js.databaseFault.isFull = on
        js.fault.kind = ""

    def fill_opfs_after(self, writes):
        js.fault.kind, js.fault.left = "full", writes

    def end_the_storage_process(self):
        js.webkit.endProcessAfter(0)

    async def set_aside_count(self):
        return len(await self.backend.stamps("damaged"))
