"""What a browser's storage throws, as a StorageError. It works only in Pyodide."""

from collections.abc import Iterator
from contextlib import contextmanager

from pyodide.ffi import JsException

from app.storage.backends.backend import Cause, StorageError

_CAUSES: dict[str, Cause] = {
    "QuotaExceededError": "full",
    "SecurityError": "refused",
    "NotAllowedError": "refused",
    "NoModificationAllowedError": "busy",
}


def is_named(error: JsException, name: str) -> bool:
    # Pyodide wraps a DOMException that has no stack in a plain Error, with the name in its message.
    return name in f"{error.name} {error.message}"


@contextmanager
def translated(**more_causes: Cause) -> Iterator[None]:
    try:
        yield
    except JsException as error:
        cause = next(
            (cause for name, cause in (_CAUSES | more_causes).items() if is_named(error, name)), None
        )
        raise StorageError(cause or "failed", f"{error.name}: {error.message}") from error
