"""Runs in Pyodide as the main.py of a site, and gives test_opfs.py `runCase` in the worker."""

import itertools
import traceback

import flet as ft
import js
from pyodide.code import run_js
from pyodide.ffi import create_proxy

from app.storage.backends.opfs import OpfsBackend
from app.storage.backends.opfs_handles import Tree
from tests.browser import indexed_db_cases, opfs_cases
from tests.browser.indexed_db_rig import DatabaseRig
from tests.storage import contract

CASES = {case.__name__: case for case in contract.CASES + opfs_cases.CASES + indexed_db_cases.CASES}
FOLDERS = (f"case-{number}" for number in itertools.count())

# Faults go in under our code, in the browser's own classes. After `left` more changes, one write
# is cut in half. From then on a full disk refuses writes, and a killed browser does nothing at all.
FAULTS = """{
  const fault = self.fault = { kind: "", left: 0, opened: 0 };
  const wrap = (type, name, around) => {
    const real = type.prototype[name];
    type.prototype[name] = function (...given) { return around(real.bind(this), ...given); };
  };
  const full = () => new DOMException("No room", "QuotaExceededError");
  const unlessKilled = (real, ...given) => {
    if (fault.kind === "killed" && fault.left-- <= 0) throw full();
    return real(...given);
  };
  wrap(FileSystemSyncAccessHandle, "write", (write, data, options) => {
    if (!fault.kind || fault.left-- > 0) return write(data, options);
    if (fault.left === -1) write(data.subarray(0, data.length >> 1), options);
    throw full();
  });
  wrap(FileSystemSyncAccessHandle, "truncate", unlessKilled);
  wrap(FileSystemDirectoryHandle, "removeEntry", async (...given) => unlessKilled(...given));
  wrap(FileSystemFileHandle, "createSyncAccessHandle", (open) => (fault.opened++, open()));
}"""


class Rig:
    def __init__(self, folder, backend, tree):
        self._folder = folder
        self._backends = [backend]
        self.backend = backend
        self.tree = tree

    async def let_go(self):
        for backend in self._backends:
            await backend.let_go()

    async def reopen(self):
        await self.let_go()
        self._backends.append(await OpfsBackend.connect(self._folder))
        return self._backends[-1]

    async def change_slots(self, name, change, both=False):
        await self.let_go()
        handles = [await self.tree.open(f"{folder}/{name}") for folder in "ab"]
        newest = max(handles, key=lambda handle: int.from_bytes(handle.read()[8:16], "little"))
        for handle in handles:
            if both or handle is newest:
                raw = change(handle.read())
                handle.truncate(0)
                handle.write(raw)
            handle.close()

    async def damage(self, name, data, both=False):
        await self.change_slots(name, lambda _: data, both)

    def fail_writes(self, on):
        self.break_after(-1, "full" if on else "")

    def break_after(self, changes, kind):
        js.fault.kind, js.fault.left = kind, changes

    def end_the_storage_process(self, after_writes=0):
        js.webkit.endProcessAfter(after_writes)

    def has_the_storage_process_ended(self):
        return js.webkit.writesLeft() == 0

    def name_errors_as_webkit(self, on):
        js.webkit.namesErrors = on

    def files_opened(self):
        return js.fault.opened

    async def set_aside_count(self):
        return len(await self.tree.names("damaged"))


async def run_case(name, store):
    """The traceback, or nothing if the case passed."""
    folder = next(FOLDERS)
    if store == "database":
        rig = DatabaseRig(folder)
    else:
        rig = Rig(folder, await OpfsBackend.connect(folder), await Tree.connect(folder))
    try:
        await (CASES.get(name) or getattr(opfs_cases, name))(rig)
    except Exception:
        return traceback.format_exc()
    finally:
        rig.fail_writes(False)
        await rig.let_go()
    return ""


def main(page):
    run_js(FAULTS)
    js.runCase = create_proxy(run_case)
    js.biribaPage.signal("ready")


ft.run(main)
