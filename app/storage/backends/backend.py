"""What the repository needs from a place that keeps files."""

from collections.abc import Iterator, Mapping
from contextlib import AbstractAsyncContextManager
from typing import Literal, Protocol

Cause = Literal["full", "refused", "busy", "failed", "past_limits"]


class StorageError(Exception):
    """The back end could not do it. What was stored before is unchanged."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(f"{cause}: {detail}")
        self.cause = cause
        self.detail = detail


class File(Protocol):
    """One file, held exclusively. It has two copies: the newest and the one before."""

    def copies(self) -> Iterator[bytes]:
        """The copies, newest first; none if the file does not exist.

        A copy that fails the back end's own check comes first, as empty bytes.
        """

    def write(self, data: bytes) -> None:
        """Store a new copy, durably and all or nothing. A file's first write fills both copies."""

    async def set_aside(self) -> None:
        """Move the first of `copies` into the folder `damaged`, under a name not yet in use."""

    async def remove(self) -> None:
        """Delete both copies."""


class Backend(Protocol):
    """Files by name, such as `settings` or `games/3fa9`. Every failure is a StorageError."""

    def open(self, name: str) -> AbstractAsyncContextManager[File]:
        """Wait until nobody else holds the file. Never open a second file while holding one.

        A back end may store the changes only when the file is given back, and fail then.
        """

    async def create(self, files: Mapping[str, bytes]) -> dict[str, str]:
        """Store those that do not exist yet, each as a first `write` would, and return their stamps.

        They share one wait for the disk. After a failure, some may be stored.
        """

    async def stamps(self, folder: str) -> dict[str, str]:
        """Each file's name in the folder (without the folder), with a text that every write changes."""
