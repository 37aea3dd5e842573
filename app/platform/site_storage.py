"""Opens the offline site's storage."""

import asyncio
from contextlib import suppress
from typing import Any

from app.storage.backends.indexed_db import IndexedDbBackend
from app.words.problem_words import STORAGE_ERRORS

# IndexedDB has been known never to answer, which must not keep the app from starting.
_PATIENCE_SECONDS = 10


async def connect(storage: Any) -> IndexedDbBackend | None:
    """`storage` comes from `openStorage` in assets/web/database.js. None where the browser refuses it."""
    try:
        if not await asyncio.wait_for(storage.opened, _PATIENCE_SECONDS):
            return None
    except TimeoutError:
        return None
    await storage.moved
    backend = IndexedDbBackend(storage.database)
    # After a failure the earlier files are still there, and the next start tries again.
    with suppress(*STORAGE_ERRORS):
        if names := await backend.stamps("earlier"):
            from app.files.backup.moving import merge_earlier_files

            await merge_earlier_files(backend, names)
    return backend
