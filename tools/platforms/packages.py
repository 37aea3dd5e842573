"""Installs programs: from Debian where it has them, and otherwise from conda-forge."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
# Inside the virtual environment, so that deleting that deletes these too.
HOME = ROOT / ".venv" / "platforms"


class SetupError(Exception):
    pass


def run(*command: str | Path, **environment: str) -> None:
    """Quiet, unless it fails."""
    try:
        done = subprocess.run(
            command,
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        raise SetupError(f"{command[0]} cannot be run: {error}") from error
    if done.returncode:
        raise SetupError(f"{shlex.join(map(str, command))} failed:\n{done.stdout.decode(errors='replace')}")


def _is_installed(package: str) -> bool:
    asked = subprocess.run(["dpkg-query", "-Wf", "${db:Status-Status}", package], capture_output=True)
    return asked.stdout == b"installed"


def from_debian(*packages: str) -> None:
    if not shutil.which("dpkg-query"):
        raise SetupError(f"This needs Debian, for its packages {', '.join(packages)}.")
    missing = [package for package in packages if not _is_installed(package)]
    if not missing:
        return
    install = ("apt-get", "install", "-y", "--no-install-recommends", *missing)
    if os.geteuid():
        raise SetupError(f"First run: sudo {shlex.join(install)}")
    print(f"Installing {', '.join(missing)}", flush=True)
    run("apt-get", "update")
    run(*install, DEBIAN_FRONTEND="noninteractive")


def from_conda_forge(package: str, *options: str) -> Path:
    """Returns the folder that holds it."""
    folder = HOME / package.replace("=", "-")
    done = folder / "installed"
    if not done.exists():
        if not (manager := next(filter(shutil.which, ("micromamba", "mamba")), None)):
            raise SetupError(f"This needs micromamba or mamba on the PATH, to get {package}.")
        print(f"Installing {package}", flush=True)
        shutil.rmtree(folder, ignore_errors=True)
        run(
            manager,
            "create",
            "-y",
            "-p",
            folder,
            "--override-channels",
            "-c",
            "conda-forge",
            *options,
            package,
        )
        done.touch()
    return folder


def program(name: str) -> str:
    """One that conda-forge has and Debian lacks."""
    return shutil.which(name) or str(from_conda_forge(name) / "bin" / name)
