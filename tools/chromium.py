"""Finds a Chromium or Chrome for the browser tests; run as a module, it gets one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_CANDIDATES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
ARGUMENTS = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # No test may switch on the computer's real camera.
    "--use-fake-device-for-media-stream",
]


def find() -> str | None:
    """The browser's path, or None to use Playwright's own."""
    return os.environ.get("BIRIBA_CHROMIUM") or next(filter(None, map(shutil.which, _CANDIDATES)), None)


def _is_root_on_debian() -> bool:
    # Not Ubuntu: its package is only a pointer to a snap.
    release = Path("/etc/os-release")
    return release.exists() and "ID=debian" in release.read_text().split() and os.geteuid() == 0


def main() -> None:
    if find():
        return
    if _is_root_on_debian():
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "install", "-y", "-qq", "chromium"], check=True, env=quiet)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    main()
