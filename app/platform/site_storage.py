"""Where the offline site keeps its games: in the private file system, or failing that in IndexedDB."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any

from app.storage.backends.backend import StorageError
from app.storage.backends.indexed_db import IndexedDbBackend
from app.storage.backends.opfs import OpfsBackend
from app.words.problem_words import STORAGE_ERRORS

SiteBackend = OpfsBackend | IndexedDbBackend
# IndexedDB has been known never to answer, which must not keep the app from starting.
_PATIENCE_SECONDS = 10


async def connect(database: Any, has_database: Awaitable[bool], folder: str = "biriba") -> SiteBackend | None:
    """None where the browser refuses both. The games move to the file system once there is one."""
    fallback = IndexedDbBackend(database)
    try:
        files = await OpfsBackend.connect(folder)
    except StorageError:
        with suppress(StorageError, TimeoutError):
            await asyncio.wait_for(fallback.stamps("games"), _PATIENCE_SECONDS)
            return fallback
        return None
    with suppress(TimeoutError):
        if await asyncio.wait_for(has_database, _PATIENCE_SECONDS):
            return await _move(fallback, files)
    return files


async def _move(database: IndexedDbBackend, files: OpfsBackend) -> SiteBackend:
    from app.files.backup.moving import copy_files

    names = []
    try:
        names = await database.names()
        await copy_files(database, names, files)
        await database.erase()
    except STORAGE_ERRORS:
        if names:
            # It still has every game, and the next start tries again.
            await files.let_go()
            return database
    return files
