"""`biriba import` and `biriba export`."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from app.cli.terminal import (
    CANNOT_READ,
    complain,
    complain_of_file,
    open_path,
    progress_lines,
    say,
    system_cause,
)
from app.storage.backends.disk import DiskBackend, write_durably
from app.storage.backup.export import make_backup
from app.storage.backup.merge import check_file, import_file
from app.storage.format.document import timestamp
from app.storage.format.fields import DocumentError
from app.storage.format.settings import Settings
from app.storage.repository import Repository
from app.words.game_words import games_count
from app.words.problem_words import STORAGE_ERRORS, import_text, recovered_text, storage_text, unreadable_text
from app.words.spreadsheet import history_csv
from app.words.translator import Translator

INCOMPLETE = 1


async def import_files(t: Translator, paths: Sequence[Path], data_dir: Path) -> int:
    """Nothing is imported unless every file can be read."""
    files = []
    for path in paths:
        try:
            files.append(open_path(t, path))
            await check_file(files[-1], progress_lines(t("Checking…")))
        except DocumentError as error:
            return complain_of_file(t, path, error)
    repository = Repository(DiskBackend(data_dir))
    try:
        for path, file in zip(paths, files, strict=True):
            outcomes = await import_file(repository, file, progress_lines(t("Importing…")))
            say(f"{path}: {import_text(t, outcomes)}")
        # Done here, so that the app's history opens at once.
        await repository.history(progress_lines(t("Reading the games…")))
    except STORAGE_ERRORS as error:
        complain(f"{_storage_line(t, data_dir, error)} {t('Importing the file again adds the rest.')}")
        return CANNOT_READ
    return 0


async def export_file(t: Translator, path: Path, data_dir: Path) -> int:
    repository = Repository(DiskBackend(data_dir))
    as_csv = path.suffix.lower() == ".csv"
    started = timestamp()
    progress = progress_lines(t("Reading the games…"))
    try:
        export = await (history_csv(t, repository, progress) if as_csv else make_backup(repository, progress))
        paths = [path.with_stem(f"{path.stem}-{n + 1}") if n else path for n in range(len(export.files))]
        for target, data in zip(paths, export.files, strict=True):
            _replace_file(target, data)
    except STORAGE_ERRORS as error:
        complain(_storage_line(t, data_dir, error))
        return CANNOT_READ
    except OSError as error:
        complain(f"{path}: {t('cannot be written: {cause}', cause=system_cause(t, error))}")
        return CANNOT_READ
    say(f"{', '.join(map(str, paths))}: {games_count(t, export.games)}")
    if not as_csv:
        with suppress(*STORAGE_ERRORS):
            await repository.update(Settings, lambda settings: replace(settings, backed_up=started))
    if export.recovered:
        complain(recovered_text(t, export.recovered))
    if export.unreadable:
        complain(unreadable_text(t, export.unreadable))
    return INCOMPLETE if export.unreadable else 0


def _storage_line(t: Translator, data_dir: Path, error: Exception) -> str:
    cause = f" ({system_cause(t, error.__cause__)})" if isinstance(error.__cause__, OSError) else ""
    return f"{data_dir}{cause}: {storage_text(t, error)}"


def _replace_file(path: Path, data: bytes) -> None:
    """A failed export must not cost the backup that was there before."""
    if path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced.
        path.write_bytes(data)
        return
    path = path.resolve()
    temporary = path.with_name(f".biriba-{os.getpid()}.tmp")
    write_durably(temporary, data)
    try:
        temporary.replace(path)
    finally:
        # On Windows a spreadsheet that is open cannot be replaced.
        temporary.unlink(missing_ok=True)
