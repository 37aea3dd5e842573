"""Runs `biriba` in a process of its own, under a 1 GB memory cap."""

import os
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple

# The child reports its own peak: the one that the parent is told includes the parent's memory.
_CHILD = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))
try:
    from app.cli import main
    sys.exit(main())
finally:
    print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


class Run(NamedTuple):
    status: int
    errors: str
    seconds: float
    megabytes: float


def biriba(*arguments: str | Path, checkout: Path | None = None) -> Run:
    started = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", _CHILD, *arguments],
        cwd=checkout,
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LANGUAGE": "en", "PYTHONUTF8": "1"},
    )
    return Run(
        done.returncode, done.stderr, time.perf_counter() - started, int(done.stdout.split()[-1]) / 1024
    )
