"""Keeps long jobs from freezing the screen: a browser's Python has no threads."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable, Iterable
from typing import TypeVar

Item = TypeVar("Item")
# Called with how many are done, and of how many.
Progress = Callable[[int, int], None]

_SLICE_SECONDS = 0.2


async def paced(items: Iterable[Item], total: int, progress: Progress | None) -> AsyncIterator[Item]:
    """The items, pausing a few times a second to report and to let other work run."""
    last_pause = time.monotonic()
    for done, item in enumerate(items):
        if time.monotonic() - last_pause > _SLICE_SECONDS:
            if progress:
                progress(done, total)
            await asyncio.sleep(0.002)
            last_pause = time.monotonic()
        yield item
