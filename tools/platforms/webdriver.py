"""As much of the W3C WebDriver protocol as the tests need. Playwright drives only its own browsers."""

import base64
import json
import socket
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, TypeVar

from tools.drivers.served import free_port
from tools.platforms.room import Room

Result = TypeVar("Result")
PATIENCE_SECONDS = 120


class DriverError(Exception):
    pass


def until(look: Callable[[], Result | None], what: object) -> Result:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited in vain for {what}")
        time.sleep(0.05)
    return found


class Driver:
    def __init__(self, port: int, capabilities: Mapping[str, object]) -> None:
        self._port, self._path = port, "/session"
        session = self.send("", {"capabilities": {"alwaysMatch": capabilities}})
        self._path += f"/{session['sessionId']}"

    def send(self, path: str, body: object = None, method: str = "POST") -> Any:
        with closing(HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)) as connection:
            content = None if body is None else json.dumps(body)
            connection.request(method, self._path + path, content, {"Content-Type": "application/json"})
            response = connection.getresponse()
            value = json.load(response)["value"]
        if response.status != 200:
            raise DriverError(f"{value['error']}: {value['message']}")
        return value

    def go(self, url: str) -> None:
        self.send("/url", {"url": url})

    def call(self, function: str, *arguments: object) -> Any:
        """A JavaScript function, in the page."""
        # Firefox would otherwise give each call its own global variables.
        script = f"return window.eval({json.dumps(f'({function})')})(...arguments)"
        return self.send("/execute/sync", {"script": script, "args": arguments})

    def click(self, x: float, y: float) -> None:
        steps = [
            {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self.send("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    def give_file(self, file_input: Mapping[str, str], path: Path) -> None:
        (reference,) = file_input.values()
        self.send(f"/element/{reference}/value", {"text": str(path)})

    def screenshot(self) -> bytes:
        return base64.b64decode(self.send("/screenshot", method="GET"))


@contextmanager
def driving(room: Room, command: list[str], capabilities: Mapping[str, object]) -> Iterator[Driver]:
    """Starts a driver, and through it its browser."""
    port = free_port()

    def is_listening() -> bool:
        if process.poll() is not None:
            raise DriverError(f"{command[0]} has ended; see browser.log in {room.folder}")
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with room.running([*command, "--host=127.0.0.1", f"--port={port}"]) as process:
        until(is_listening, command[0])
        driver = Driver(port, capabilities)
        try:
            yield driver
        finally:
            with suppress(DriverError, OSError):
                driver.send("", method="DELETE")
