"""The choice between window and browser, and of the table's address. The window itself is a mock."""

import socket
from types import SimpleNamespace
from unittest.mock import AsyncMock

import pytest

from app import cli
from app.cli import launch
from app.platform.web import server, table
from app.session.host import SharingError


@pytest.fixture
def run(tmp_path, monkeypatch):
    def run(*arguments, window, screen=True):
        async def flet_window(main, **_):
            if window == "opens":
                await main(None)
            elif window == "cannot be downloaded":
                raise OSError("no route to host")

        opened, served = AsyncMock(), AsyncMock()
        monkeypatch.setattr(launch.desktop, "has_screen", lambda: screen)
        monkeypatch.setattr(launch.ft.utils, "is_linux_server", lambda: not screen)
        monkeypatch.setattr(launch.ft, "run_async", flet_window)
        monkeypatch.setattr(launch, "run_session", opened)
        monkeypatch.setattr(launch, "_serve", served)
        assert cli.main([*arguments, "--data-dir", str(tmp_path)]) == 0
        return {name for name, used in (("window", opened), ("browser", served)) if used.called}

    return run


def test_a_window_opens_where_one_can_be_had(run):
    assert run(window="opens") == {"window"}


@pytest.mark.parametrize("window", ["cannot be downloaded", "exits at once"])
def test_a_window_that_fails_falls_back_to_the_browser(run, window, capsys):
    assert run(window=window) == {"browser"}
    assert "runs in the browser" in capsys.readouterr().out


def test_no_screen_means_the_browser(run):
    assert run(window="opens", screen=False) == {"browser"}


def test_web_never_tries_a_window(run):
    assert run("--web", window="opens") == {"browser"}


def test_web_listens_on_loopback_whatever_the_host_option(tmp_path, monkeypatch):
    asked = []

    def refuse(address, port, usual):
        asked.append(address)
        raise SharingError("port_busy")

    monkeypatch.setattr(launch, "listen", refuse)
    cli.main(["--web", "--host", "0.0.0.0", "--data-dir", str(tmp_path)])
    assert asked == ["127.0.0.1"]


def test_the_usual_port_being_busy_is_no_error():
    with (
        socket.create_server(("127.0.0.1", 0)) as busy,
        server.listen("127.0.0.1", None, busy.getsockname()[1]) as other,
    ):
        assert other.getsockname() != busy.getsockname()


def with_adapters(monkeypatch, **addresses):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()
    ]
    monkeypatch.setattr(table.ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(socket, "socket", None)


def test_the_home_network_is_found_without_opening_a_socket(monkeypatch):
    with_adapters(
        monkeypatch,
        lo="127.0.0.1",
        docker0="172.17.0.1",
        eth0="10.0.0.4",
        wlan0="192.168.1.7",
        v6=("::1", 0, 0),
    )
    assert table.local_address() == "192.168.1.7"


@pytest.mark.parametrize("wifi", ["192.168.178.20", "10.0.0.4"])
def test_a_macs_bridge_for_virtual_machines_does_not_beat_its_wifi(monkeypatch, wifi):
    with_adapters(monkeypatch, lo0="127.0.0.1", en0=wifi, bridge100="192.168.64.1")
    assert table.local_address() == wifi


def test_a_machine_with_no_home_network_is_told_so(monkeypatch):
    with_adapters(monkeypatch, lo="127.0.0.1", eth0="169.254.3.4")
    with pytest.raises(SharingError, match="no_network"):
        table.local_address()
