"""`python -m tools.reliability [PART...]`: prints the figures, and fails if a promise is broken."""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from tools.reliability import crashes, network, refusals, scaling, writers

PARTS: dict[str, Callable[[Path], bool]] = {
    "kills": crashes.report,
    "writers": writers.report,
    "scaling": scaling.report,
    "refusals": refusals.report,
    "network": network.report,
}


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.reliability")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; default: all")
    names = parser.parse_args().parts or list(PARTS)
    if unknown := set(names) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    failed = []
    for name in names:
        print(f"\n{name}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            if not PARTS[name](Path(folder)):
                failed.append(name)
    print(f"\nFAILED: {', '.join(failed)}" if failed else "\nAll passed.")
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main())
