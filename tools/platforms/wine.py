"""Python for Windows under Wine, with the Windows builds of our packages."""

import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.platforms.packages import HOME, ROOT, from_conda_forge, from_debian, run

_VERSION = "3.12"
_MARKERS = {
    "os_name": "nt",
    "sys_platform": "win32",
    "platform_system": "Windows",
    "platform_machine": "AMD64",
    "python_version": _VERSION,
    "python_full_version": f"{_VERSION}.0",
}
_WINE = {
    "WINEPREFIX": str(HOME / "wine"),
    "WINEDEBUG": "-all",
    # No downloads of Mono and Gecko, no entries in the desktop's menus and no debugger. And Microsoft's
    # C library, which comes with Python: Wine's lacks functions that NumPy calls.
    "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
    "DISPLAY": "",
    # Wine names files on disk by this. Windows' own code page stays 1252.
    "LC_ALL": "C.UTF-8",
}
# What Wine 8 lacks: newer libraries' source of random numbers, and two calls that Python can do without.
_RANDOM_LIBRARY = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"
_CUSTOMIZE = 'import sys, _winapi\nsys.modules["_wmi"] = None\ndel _winapi.CopyFile2\n'


def _needed_on_windows(*wanted: str) -> list[str]:
    """pip would go by this system's markers even when it fetches for another."""
    seen: set[tuple[str, str]] = set()
    waiting = [Requirement(text) for text in wanted]
    while waiting:
        requirement = waiting.pop()
        name = canonicalize_name(requirement.name)
        for extra in ("", *requirement.extras):
            if (name, extra) not in seen:
                seen.add((name, extra))
                for installed in metadata.distributions(name=name):
                    further = map(Requirement, installed.requires or ())
                    markers = {**_MARKERS, "extra": extra}
                    waiting += [one for one in further if not one.marker or one.marker.evaluate(markers)]
    return sorted({name for name, _ in seen} - {"biriba"})


def _install_packages(folder: Path) -> None:
    constraints, names = (
        ROOT / "constraints.txt",
        _needed_on_windows("biriba", "pytest", "hypothesis", "pypdf"),
    )
    wanted, record = f"{names}\n{constraints.read_text()}", folder / "installed"
    if record.exists() and record.read_text() == wanted:
        return
    print("Installing the Windows builds of the packages", flush=True)
    shutil.rmtree(folder, ignore_errors=True)
    options = ("--platform=win_amd64", f"--python-version={_VERSION}", "--only-binary=:all:", "--no-compile")
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--constraint", constraints)
    run(*pip, *options, "--target", folder, *names)
    record.write_text(wanted)


def _as_windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def set_up() -> Path:
    """Returns python.exe."""
    from_debian("wine", "wine64", "binutils-mingw-w64-x86-64")
    home = from_conda_forge(f"python={_VERSION}", "--platform", "win-64")
    _install_packages(HOME / "windows-packages")
    own = home / "Lib" / "site-packages"
    (own / "biriba.pth").write_text(
        "".join(f"{_as_windows_path(path)}\n" for path in (ROOT, HOME / "windows-packages"))
    )
    (own / "sitecustomize.py").write_text(_CUSTOMIZE)
    (home / "random.def").write_text(_RANDOM_LIBRARY)
    run(
        "x86_64-w64-mingw32-ld",
        "--shared",
        "--entry=0",
        "-o",
        home / "bcryptprimitives.dll",
        home / "random.def",
    )
    run("wine", home / "python.exe", "-c", "import app.cli.launch", **_WINE)
    return home / "python.exe"


def pytest(*arguments: str) -> int:
    command = ["wine", str(set_up()), "-m", "pytest", "-p", "no:cacheprovider", *arguments]
    # Python under Wine does not start with a terminal or a file for its streams.
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=os.environ | _WINE,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        while process.stdout and (output := os.read(process.stdout.fileno(), 1 << 16)):
            print(output.decode(errors="replace"), end="", flush=True)
    return process.returncode
