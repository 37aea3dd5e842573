"""Goes into the site, where worker.js calls `start`."""

import dataclasses
import gc
import marshal
import runpy
from pathlib import Path
from typing import Any

METHODS_FILE = Path(__file__).with_name("dataclass-methods.bin")


def reuse_dataclass_methods(compiled: dict[str, bytes]) -> None:
    """Have `dataclasses` take the methods that it writes from `compiled`, and add those not yet there.

    Every Flet control is a dataclass with dozens of fields, and compiling their methods is a third
    of Flet's import time. The key is the whole source text, so an entry cannot be out of date.
    """

    def run(source: str, *namespaces: Any) -> None:
        if source not in compiled:
            compiled[source] = marshal.dumps(compile(source, "<string>", "exec", dont_inherit=True))
        exec(marshal.loads(compiled[source]), *namespaces)

    vars(dataclasses)["exec"] = run


def run_main() -> None:
    runpy.run_module("main", run_name="__main__")


def start() -> None:
    # Nearly all that the imports create lives for good, so searching it for garbage is wasted time.
    gc.disable()
    reuse_dataclass_methods(marshal.loads(METHODS_FILE.read_bytes()))
    run_main()
    gc.freeze()
    gc.enable()
