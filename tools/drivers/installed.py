"""A browser profile with the offline site in it, which can be closed, killed and started again."""

import os
import signal
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from playwright.sync_api import BrowserContext, Error, Playwright

from tools import chromium
from tools.drivers.phone import PATIENCE_MS, Phone, device

_HAS_SNAPSHOT = """async () => {
  const cache = await caches.open(`biriba-snapshot ${new URL(".", location)}`);
  return (await cache.matchAll()).some((kept) => kept.headers.has("Table-Size"));
}"""


def wait_for_snapshot(phone: Phone) -> None:
    """Until the site has kept Python's memory for its later starts."""
    for _ in range(2 * PATIENCE_MS // 250):
        if phone.page.evaluate(_HAS_SNAPSHOT):
            return
        phone.page.wait_for_timeout(250)
    raise TimeoutError("the site made no snapshot")


class Installed:
    def __init__(
        self, playwright: Playwright, profile: Path, arguments: Sequence[str] = (), **options: Any
    ) -> None:
        self._arguments = [*chromium.ARGUMENTS, *arguments]
        self._playwright = playwright
        self._profile = profile
        self._options = device(**options)
        self._context: BrowserContext | None = None
        self.phones: list[Phone] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def start(self) -> Phone:
        """A new browser process, on an empty page."""
        self.close()
        self._context = self._playwright.chromium.launch_persistent_context(
            self._profile, executable_path=chromium.find(), args=self._arguments, **self._options
        )
        self.phones.append(Phone(self._context, page=self._context.pages[0]))
        return self.phones[-1]

    def processes(self) -> list[dict[str, Any]]:
        assert self._context and self._context.browser
        return list(
            self._context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        )

    def kill(self) -> None:
        """Every process of this browser at once, with no chance to save anything."""
        for process in self.processes():
            with suppress(ProcessLookupError):
                os.kill(process["id"], signal.SIGKILL)
        self.close()

    def close(self) -> None:
        if self._context:
            with suppress(Error):
                self._context.close()
            self._context = None
