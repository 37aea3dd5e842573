"""Runs in Pyodide as the main.py of a site, and gives test_indexed_db.py `runCase` in the worker."""

import itertools
import traceback
from contextlib import suppress

import flet as ft
import js
from pyodide.code import run_js
from pyodide.ffi import JsException, create_proxy, to_js

from app.platform import site_storage
from app.storage.backends.indexed_db import IndexedDbBackend
from tests.browser import indexed_db_cases
from tests.storage import contract

CASES = {case.__name__: case for case in contract.CASES + indexed_db_cases.CASES}
NAMES = (f"case-{number}" for number in itertools.count())


class Rig:
    def __init__(self, name, scripts):
        self._name = name
        self._scripts = scripts
        self.backend = IndexedDbBackend(self._database())
        self.fault = js.fault

    def _database(self):
        return self._scripts.Database.new(self._name)

    async def reopen(self):
        return IndexedDbBackend(self._database())

    async def start(self):
        """As the site does. It returns once any deleting of old files has ended."""
        self.fault.removal = None
        backend = await site_storage.connect(self._scripts.openStorage(self._name))
        if self.fault.removal:
            with suppress(JsException):
                await self.fault.removal
        return backend

    async def damage(self, name, data, both=False):
        async with (await self.reopen()).open(name) as file:
            _, before = file.copies()
        await self._database().write(to_js([[name, [data, data if both else before]]]))

    def fail_writes(self, on):
        self.fault.putsLeft = 0 if on else -1

    def end_the_storage_process(self):
        assert js.webkit.endProcess()

    async def set_aside_count(self):
        return len(await self.backend.stamps("damaged"))

    async def _old_folder(self, path):
        *folders, name = f"{self._name}/{path}".split("/")
        folder = await js.navigator.storage.getDirectory()
        for one in folders:
            folder = await folder.getDirectoryHandle(one, create=True)
        return folder, name

    async def write_old(self, files):
        """Into the private file system, by their paths."""
        for path, content in files.items():
            folder, name = await self._old_folder(path)
            stream = await (await folder.getFileHandle(name, create=True)).createWritable()
            await stream.write(to_js(content))
            await stream.close()

    async def has_old_files(self):
        root = await js.navigator.storage.getDirectory()
        return self._name in list(await js.Array.fromAsync(root.keys()))


async def run_case(name):
    """The traceback, or nothing if the case passed."""
    rig = Rig(next(NAMES), await run_js("import(new URL('database.js', location))"))
    try:
        await (CASES.get(name) or getattr(indexed_db_cases, name))(rig)
    except Exception:
        return traceback.format_exc()
    finally:
        rig.fault.putsLeft, rig.fault.unreadable, rig.fault.keepsOldFiles = -1, "", False
    return ""


def main(page):
    js.runCase = create_proxy(run_case)
    js.biribaPage.signal("ready")


ft.run(main)
