"""Debian's Firefox, on a profile that outlives it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from tools.platforms.packages import from_debian, program
from tools.platforms.room import SIZE, Room
from tools.platforms.webdriver import Driver, driving

_PREFERENCES = {
    "intl.accept_languages": "en-GB",
    "webgl.force-enabled": True,
    # No test may switch on the computer's real camera.
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    # Background networking that geckodriver leaves on.
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disablePrefetch": True,
    "network.trr.mode": 5,
    # Or it would go round a proxy that does not answer.
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
}


@contextmanager
def firefox(room: Room) -> Iterator[Driver]:
    from_debian("firefox-esr")
    profile = room.folder / "firefox"
    profile.mkdir(exist_ok=True)
    # As preferences, since the capability for a proxy is applied only after the start.
    proxies = {"network.proxy.type": 1, "network.proxy.http": "127.0.0.1", "network.proxy.ssl": "127.0.0.1"}
    ports = {f"network.proxy.{scheme}_port": room.proxy_port for scheme in ("http", "ssl")}
    options = {
        "binary": "/usr/bin/firefox-esr",
        "args": ["-profile", str(profile)],
        "prefs": {**_PREFERENCES, **proxies, **ports},
    }
    # A release build ignores services.settings.server without this.
    room = replace(room, environment={**room.environment, "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"})
    with driving(room, [program("geckodriver")], {"moz:firefoxOptions": options}) as driver:
        driver.send("/window/rect", {"width": SIZE[0], "height": SIZE[1]})
        yield driver
