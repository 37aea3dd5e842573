"""On Windows a file cannot be renamed or deleted while another program, such as a virus scanner, reads it."""

import sys
from collections.abc import Callable
from time import sleep
from typing import TypeVar

Result = TypeVar("Result")

_FILES_CAN_BE_HELD = sys.platform == "win32"
# Under a second in all: nothing else runs meanwhile, and the guests at a table must not miss the heartbeat.
_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.15, 0.25, 0.4)
_SHARING_VIOLATION, _LOCK_VIOLATION = 32, 33


def patiently(action: Callable[..., Result], *arguments: object) -> Result:
    """Every refusal is tried again, since Windows reports some held files as it does a lack of permission."""
    for seconds in _PAUSES if _FILES_CAN_BE_HELD else ():
        try:
            return action(*arguments)
        except PermissionError:
            sleep(seconds)
    return action(*arguments)


def is_held(error: OSError) -> bool:
    return getattr(error, "winerror", None) in (_SHARING_VIOLATION, _LOCK_VIOLATION)
