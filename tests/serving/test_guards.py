"""Who gets a page or a WebSocket from the real servers."""

import socket
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest
from websockets.exceptions import ConnectionClosedError, InvalidStatus
from websockets.sync.client import connect

from app.platform.web.table import LARGEST_MESSAGE
from tools.drivers.served import Served, store
from tools.samples.games import sample_game


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    data = tmp_path_factory.mktemp("guards") / "data"
    store(data, sample_game(1, rounds=1))
    with Served(data, table=True) as served:
        yield served


def websocket(url, *, path=None, origin="own", host=None):
    """Always to the server on 127.0.0.1, whatever the headers claim."""
    parts = urlsplit(url)
    host = host or parts.netloc
    return connect(
        f"ws://{host}{parts.path if path is None else path}ws",
        sock=socket.create_connection(("127.0.0.1", parts.port)),
        origin=f"http://{host}" if origin == "own" else origin,
        proxy=None,
    )


def get(url, path=None, **headers):
    parts = urlsplit(url)
    connection = HTTPConnection("127.0.0.1", parts.port)
    connection.request("GET", path or parts.path, headers=headers)
    with connection.getresponse() as response:
        return response.status, response.read()


@pytest.mark.parametrize("which", ["url", "join_url"])
def test_the_apps_own_page_is_let_in(served, which):
    with websocket(getattr(served, which)) as connection:
        assert connection.response.status_code == 101
    assert get(getattr(served, which))[0] == 200


@pytest.mark.parametrize("which", ["url", "join_url"])
@pytest.mark.parametrize(
    "claim",
    [
        {"origin": "http://other.test"},
        {"origin": "http://127.0.0.1:1"},
        {"origin": "null"},
        {"origin": None},
        {"host": "other.test"},
    ],
)
def test_a_foreign_origin_or_host_is_refused_before_the_handshake(served, which, claim):
    with pytest.raises(InvalidStatus, match="403"), websocket(getattr(served, which), **claim):
        pass


@pytest.mark.parametrize("path", ["/", "/t/", "/t/wrong/", "/t/%CE%B1/"])
def test_without_the_secret_there_is_no_websocket_and_the_page_tells_nothing(served, path):
    with pytest.raises(InvalidStatus, match="403"), websocket(served.join_url, path=path):
        pass
    assert get(served.join_url, path) == get(served.join_url, "/anything")
    assert get(served.join_url, path)[0] == 404


def test_only_the_clients_files_are_served(served):
    secret = urlsplit(served.join_url).path
    for name in ("../../settings.json", "games", "history", "%2e%2e/pyproject.toml", "docs"):
        assert get(served.join_url, secret + name)[0] == 404
    assert get(served.url, Host="other.test")[0] == 404


def test_a_message_past_the_cap_closes_the_connection(served):
    with websocket(served.join_url) as connection, pytest.raises(ConnectionClosedError) as closed:
        connection.send(bytes(LARGEST_MESSAGE + 1))
        while True:
            connection.recv(30)
    assert closed.value.rcvd.code == 1009


def test_the_terminal_shows_the_link_and_its_code(served):
    assert len(urlsplit(served.join_url).path.split("/")[2]) >= 22
    assert "█" in served.output


@pytest.mark.parametrize("mode", ["--web", "--table"])
def test_a_busy_port_gets_one_clear_line(served, tmp_path, mode):
    port = str(urlsplit(served.url).port)
    command = [sys.executable, "-c", "import app.cli, sys; sys.exit(app.cli.main())", mode, "--no-browser"]
    command += ["--host", "127.0.0.1", "--port", port, "--data-dir", str(tmp_path)]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert f"Port {port} is in use" in result.stderr
