"""Serves a folder on 127.0.0.1 as a static host would, for the tests and the benchmark."""

import mimetypes
import threading
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Self
from urllib.parse import unquote, urlsplit

# Browsers insist on these, and not every system's table has them.
_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}


class StaticServer:
    """A context manager. Assign to `folder` to publish another build at the same address."""

    def __init__(self, folder: Path, *, sub_path: str = "", port: int = 0) -> None:
        self.folder = folder
        self.port = port
        # The path from the folder and the size of each file sent, in order.
        self.served: list[tuple[str, int]] = []
        self.missing: list[str] = []
        self._prefix = f"/{sub_path.strip('/')}/".replace("//", "/")
        self._server: ThreadingHTTPServer | None = None

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self.port}{self._prefix}"

    @property
    def bytes_served(self) -> int:
        return sum(size for _, size in self.served)

    def start(self) -> None:
        """Listen; after a `stop`, on the same port as before."""
        answer = self._answer

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                answer(self)

            def log_message(self, format: str, *args: object) -> None:
                """Keeps the tests' output quiet."""

        self._server = ThreadingHTTPServer(("127.0.0.1", self.port), Handler)
        self.port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        path = unquote(urlsplit(request.path).path)
        name = path.removeprefix(self._prefix) or "index.html"
        file = (self.folder / name).resolve()
        if not (
            path.startswith(self._prefix) and file.is_relative_to(self.folder.resolve()) and file.is_file()
        ):
            self.missing.append(path)
            request.send_error(HTTPStatus.NOT_FOUND)
            return
        content = file.read_bytes()
        self.served.append((name, len(content)))
        kind = _TYPES.get(file.suffix) or mimetypes.guess_type(name)[0] or "application/octet-stream"
        request.send_response(HTTPStatus.OK)
        request.send_header("Content-Type", kind)
        request.send_header("Content-Length", str(len(content)))
        # So that only the service worker can make a test pass offline.
        request.send_header("Cache-Control", "no-cache")
        try:
            request.end_headers()
            request.wfile.write(content)
        except ConnectionError:
            request.close_connection = True  # The browser was closed or killed meanwhile.
