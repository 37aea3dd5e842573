"""Goes into the site, where runtime.js calls it."""

import gc
import importlib
import random
import runpy
from pathlib import Path

MODULES_FILE = Path(__file__).with_name("modules.txt")


def import_everything() -> None:
    """What a snapshot holds. Every later start finds these modules as they are now."""
    # Nearly all that the imports create lives for good, so searching it for garbage is wasted time.
    gc.disable()
    for name in MODULES_FILE.read_text(encoding="utf-8").split():
        importlib.import_module(name)
    dir(importlib.import_module("flet").Icons)


def run_main() -> None:
    runpy.run_module("main", run_name="__main__")


def start() -> None:
    gc.disable()
    # After a snapshot, the same player would otherwise deal first at every start.
    random.seed()
    run_main()
    gc.freeze()
    gc.enable()
