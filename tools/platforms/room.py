"""Where a browser runs: a screen of its own, and no way out to the network."""

import os
import signal
import socketserver
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tools.platforms.packages import SetupError, from_debian

SIZE = (500, 900)


@dataclass(frozen=True)
class Room:
    folder: Path
    environment: Mapping[str, str]
    # The proxy for every host but 127.0.0.1, and the first line of each request that it has refused.
    proxy_port: int
    outside: list[str]

    @contextmanager
    def running(self, command: Sequence[str]) -> Iterator["subprocess.Popen[bytes]"]:
        """It ends with all of its children."""
        with (self.folder / "browser.log").open("ab") as log:
            process = subprocess.Popen(
                command, env=self.environment, stdout=log, stderr=log, start_new_session=True
            )
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@contextmanager
def _screen() -> Iterator[str]:
    """Firefox stalls when another window covers it."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1000x1100x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            if not (server.stdout and (number := server.stdout.readline().strip())):
                raise SetupError("Xvfb did not start.")
            yield f":{number}"
        finally:
            server.terminate()


@contextmanager
def _dead_end(requests: list[str]) -> Iterator[int]:
    class Refusal(socketserver.StreamRequestHandler):
        def handle(self) -> None:
            if line := self.rfile.readline(1000).decode(errors="replace").strip():
                requests.append(line)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Refusal) as server:
        server.daemon_threads = True
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield server.server_address[1]
        finally:
            server.shutdown()


@contextmanager
def room(folder: Path) -> Iterator[Room]:
    from_debian("xvfb", "libgl1-mesa-dri", "libegl1", "libgles2")
    outside: list[str] = []
    with _screen() as display, _dead_end(outside) as port:
        environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(folder),
            "DISPLAY": display,
            "LANG": "C.UTF-8",
            "LANGUAGE": "en_GB",
            # The desktop's services, such as its screen saver, are not the tests' to use.
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
        }
        yield Room(folder, environment, port, outside)
