import ctypes
import sys
import time
from contextlib import contextmanager

import pytest


def _read_the_zone_again():
    if sys.platform == "win32":
        # Python has no `time.tzset` there, but its C library has.
        ctypes.cdll.ucrtbase._tzset()
    else:
        time.tzset()


@contextmanager
def time_zone(hours_east):
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TZ", f"ZZZ{-hours_east}")
            _read_the_zone_again()
            assert time.localtime(86400).tm_hour == hours_east % 24
            yield
    finally:
        _read_the_zone_again()
