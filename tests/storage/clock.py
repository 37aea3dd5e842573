"""A clock for the storage that a test can set."""

from contextlib import contextmanager
from datetime import datetime
from unittest.mock import patch


@contextmanager
def clock_at(moment):
    class Fixed(datetime):
        @classmethod
        def now(cls, zone=None):
            return moment

    with (
        patch("app.model.dates.datetime", Fixed),
        patch("app.storage.bin.datetime", Fixed),
        patch("app.files.backup.merge.datetime", Fixed),
    ):
        yield
