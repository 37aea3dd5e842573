"""Talking to a terminal: its language, safe lines, progress, and reading the files it names."""

import errno
import locale
import os
import sys
import unicodedata
from pathlib import Path
from typing import TextIO

from app.documents.fields import DocumentError
from app.files.backup.game_file import GameFile, open_game_file
from app.model import limits
from app.storage.pacing import Progress
from app.words.problem_words import document_text, storage_text
from app.words.translator import LANGUAGES, Translator, best_language, translator

INCOMPLETE, CANNOT_READ = 1, 2


def terminal_locales() -> list[str]:
    chosen = next(filter(None, map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))), None)
    # Windows sets none of these, and names its locales in English.
    system = locale.getlocale()[0] or ""
    for code, language in LANGUAGES.items():
        system = system.replace(language.english_name, code)
    return (chosen or system).split(":")


def terminal_translator() -> Translator:
    return translator(best_language(terminal_locales()))


def say(line: str, stream: TextIO | None = None) -> None:
    """Print one line. Control characters in names are shown as escapes, never obeyed."""
    if not line.isprintable():
        hidden = ("Cc", "Cf", "Cs", "Zl", "Zp")
        # Emoji and some scripts need the two joiners.
        shown = (c in "\u200c\u200d" or unicodedata.category(c) not in hidden for c in line)
        line = "".join(c if safe else ascii(c)[1:-1] for c, safe in zip(line, shown, strict=True))
    stream = stream or sys.stdout
    encoding = stream.encoding or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding), file=stream)


def complain(line: str) -> None:
    say(f"biriba: {line}", sys.stderr)


def complain_of_file(t: Translator, path: Path, error: DocumentError) -> int:
    complain(f"{path}: {document_text(t, error)}")
    return CANNOT_READ


def storage_line(t: Translator, data_dir: Path, error: Exception) -> str:
    cause = f" ({system_cause(t, error.__cause__)})" if isinstance(error.__cause__, OSError) else ""
    return f"{data_dir}{cause}: {storage_text(t, error)}"


def progress_lines(label: str) -> Progress:
    """A line for each tenth, and only for someone who is watching."""
    shown = 0

    def report(done: int, total: int) -> None:
        nonlocal shown
        if done * 10 // total > shown and sys.stderr.isatty():
            shown = done * 10 // total
            say(f"{label} {done}/{total}", sys.stderr)

    return report


def open_path(t: Translator, path: Path) -> GameFile:
    return open_game_file(read_path(t, path))


def read_path(t: Translator, path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise DocumentError("unreadable", cause=system_cause(t, error)) from None


def system_cause(t: Translator, error: OSError) -> str:
    known = {
        FileNotFoundError: t("no such file or folder"),
        IsADirectoryError: t("it is a folder"),
        PermissionError: t("permission denied"),
    }
    return known.get(_as_on_unix(error)) or error.strerror or str(error)


def _as_on_unix(error: OSError) -> type[OSError]:
    """Windows refuses to open a folder, and calls a pattern that fitted no file an invalid argument."""
    name = str(error.filename or "")
    if sys.platform == "win32" and name:
        if isinstance(error, PermissionError) and os.path.isdir(name):  # noqa: PTH112
            return IsADirectoryError
        if error.errno == errno.EINVAL and set(name) & set("*?"):
            return FileNotFoundError
    return type(error)
