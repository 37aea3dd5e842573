"""WebKitGTK, the nearest thing to Safari that runs on Linux, on a profile that outlives it."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.platforms.packages import from_debian
from tools.platforms.room import SIZE, Room
from tools.platforms.webdriver import Driver, driving

# Safari has this object and WebKitGTK lacks it. Without it the site makes no snapshot.
_AS_IN_SAFARI = "navigator.storage ??= {};"


@contextmanager
def webkit(room: Room, script: str = "") -> Iterator[Driver]:
    """`script` runs first in every page."""
    from_debian("webkit2gtk-driver", "gir1.2-webkit2-4.1", "python3-gi")
    window = Path(__file__).with_name("webkit_window.py")
    arguments = ["-I", window, room.folder / "webkit", room.proxy_port, *SIZE, _AS_IN_SAFARI + script]
    # Debian's own Python, which alone has the bindings.
    options = {"binary": "/usr/bin/python3", "args": list(map(str, arguments))}
    with driving(room, ["WebKitWebDriver"], {"webkitgtk:browserOptions": options}) as driver:
        yield driver
