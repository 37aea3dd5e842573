"""Runs the real `biriba` command on 127.0.0.1, for the tests, the benchmark and the screenshots."""

import asyncio
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self, TypeVar

from app.model.game import GameDocument
from app.model.record import Record
from app.model.settings import Settings
from app.storage.backends.disk import DiskBackend
from app.storage.repository import Repository

Result = TypeVar("Result")

_COMMAND = (sys.executable, "-m", "biriba")
_START_SECONDS = 60


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for(work: Coroutine[Any, Any, Result]) -> Result:
    """Like asyncio.run, which cannot be used while Playwright holds this thread's event loop."""
    with ThreadPoolExecutor() as pool:
        return pool.submit(asyncio.run, work).result()


def store(data_dir: Path, *documents: GameDocument) -> None:
    """Put games into a data folder, with the last one open."""
    repository = Repository(DiskBackend(data_dir))

    async def put(document: GameDocument) -> None:
        await repository.games.change(document.id, lambda _: Record.of(document))

    for document in documents:
        wait_for(put(document))
    wait_for(repository.update(Settings, lambda _: Settings(open_game=documents[-1].id)))


class Served:
    def __init__(self, data_dir: Path, *, table: bool = False, command: Sequence[str] = _COMMAND) -> None:
        self.data_dir = data_dir
        mode = "--table" if table else "--web"
        options = [mode, "--no-browser", "--host", "127.0.0.1", "--port", str(free_port())]
        self._command = [*command, *options, "--data-dir", str(data_dir)]
        self._scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._log = Path(self._scratch.name, "output")
        self._log.touch()
        self._started_at = 0

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self._scratch.cleanup()

    @property
    def output(self) -> str:
        return self._log.read_bytes().decode(errors="replace")

    def _printed(self, pattern: str) -> str:
        found = re.findall(pattern, self.output[self._started_at :])
        return found[-1] if found else ""

    @property
    def url(self) -> str:
        return self._printed(r"(http://\S+:\d+/) ")

    @property
    def join_url(self) -> str:
        return self._printed(r"http://\S+/t/\S+")

    def start(self) -> None:
        self._started_at = len(self.output)
        environment = {**os.environ, "LANGUAGE": "en"}
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command, stdout=log, stderr=log, env=environment, cwd=self.data_dir.parent
            )
        deadline = time.monotonic() + _START_SECONDS
        while not self.url:
            if self._process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"biriba did not start:\n{self.output}")
            time.sleep(0.05)

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()
