"""`biriba export`."""

import os
import stat
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from app.cli.terminal import (
    CANNOT_READ,
    INCOMPLETE,
    complain,
    progress_lines,
    say,
    storage_line,
    system_cause,
)
from app.files.backup import wording as words
from app.files.backup.export import Export, is_as_exported, make_backup
from app.files.backup.overwriting import loss_from_replacing
from app.files.pdf.score_pages import history_pdf
from app.files.spreadsheet.export import history_spreadsheet
from app.model import limits
from app.model.changes.marks import hashed
from app.model.dates import timestamp
from app.model.settings import Exports, Settings
from app.session.shell import Shell
from app.storage.backends.disk import DiskBackend
from app.storage.backends.held_files import patiently
from app.storage.repository import Repository
from app.words.problem_words import STORAGE_ERRORS, recovered_text
from app.words.translator import Translator

_SPREADSHEETS = (".csv", ".xlsx")
_NOT_BACKUPS = (*_SPREADSHEETS, ".pdf")
_OTHER_FORMATS = frozenset(
    [
        "xlsm",
        "xlsb",
        "xls",
        "ods",
        "fods",
        "numbers",
        "tsv",
        "doc",
        "docx",
        "odt",
        "rtf",
        "pages",
        "ppt",
        "pptx",
        "odp",
        "md",
        "htm",
        "html",
        "xml",
        "yaml",
        "yml",
        "toml",
        "zip",
        "gz",
        "tgz",
        "bz2",
        "xz",
        "zst",
        "7z",
        "rar",
        "tar",
        "png",
        "jpg",
        "jpeg",
        "gif",
        "webp",
        "heic",
        "svg",
        "db",
        "sqlite",
        "sqlite3",
        "jsonl",
    ]
)
_EXPORTS_KEPT = 200


async def export_file(
    t: Translator, path: Path, data_dir: Path, *, force: bool = False, per_game: bool = False
) -> int:
    repository = Repository(DiskBackend(data_dir))
    ending = path.suffix.lower()
    if per_game and ending not in _SPREADSHEETS:
        complain(f"{path}: {t('--per-game writes a spreadsheet, so the name must end in .csv or .xlsx.')}")
        return CANNOT_READ
    if ending[1:] in _OTHER_FORMATS:
        said = t(
            "Biriba writes no {ending} files. End the name in .json, .csv, .xlsx or .pdf.", ending=ending
        )
        complain(f"{path}: {said}")
        return CANNOT_READ
    started = timestamp()
    try:
        export = await _export(t, repository, ending, per_game=per_game)
        paths = [path.with_stem(f"{path.stem}-{n + 1}") if n else path for n in range(len(export.files))]
        for line in words.left_out_lines(t, export.left_out):
            complain(line)
        if not (force or await _may_replace(t, paths, repository, export)):
            return CANNOT_READ
        if ending in _NOT_BACKUPS:
            await _remember(repository, export)
        for target, data in zip(paths, export.files, strict=True):
            _replace_file(target, data, like=target)
    except STORAGE_ERRORS as error:
        complain(storage_line(t, data_dir, error))
        return CANNOT_READ
    except OSError as error:
        complain(f"{path}: {t('cannot be written: {cause}', cause=system_cause(t, error))}")
        return CANNOT_READ
    say(f"{', '.join(map(str, paths))}: {words.export_count(t, export)}")
    if ending not in _NOT_BACKUPS:
        with suppress(*STORAGE_ERRORS):
            await repository.update(Settings, lambda settings: replace(settings, backed_up=started))
    if export.recovered:
        complain(recovered_text(t, export.recovered))
    return INCOMPLETE if export.left_out else 0


async def _export(t: Translator, repository: Repository, ending: str, *, per_game: bool) -> Export:
    progress = progress_lines(t("Reading the games…"))
    if ending in _SPREADSHEETS:
        return await history_spreadsheet(
            t, repository, progress, per_game=per_game, as_xlsx=ending == ".xlsx"
        )
    if ending == ".pdf":
        return await history_pdf(t, repository, await Shell().pdf_fonts(), progress)
    return await make_backup(repository, progress)


async def _remember(repository: Repository, export: Export) -> None:
    """A spreadsheet and a PDF have no room for a checksum, so this folder keeps theirs."""
    new = tuple(map(hashed, export.files))
    with suppress(*STORAGE_ERRORS):
        await repository.update(
            Exports,
            lambda now: Exports((*(one for one in now.checksums if one not in new), *new)[-_EXPORTS_KEPT:]),
        )


async def _may_replace(t: Translator, paths: Sequence[Path], repository: Repository, export: Export) -> bool:
    """A file that may hold something more is first copied beside itself."""
    to_keep = []
    for path, new in zip(paths, export.files, strict=True):
        if not path.is_file():
            continue
        with path.open("rb") as file:
            old = file.read(limits.FILE_BYTES + 1)
        # A spreadsheet that only gains rows loses nothing, whichever release or window wrote it.
        if not old or old == new or (path.suffix.lower() == ".csv" and _only_gains(old, new)):
            continue
        reasons = [t("Biriba did not write it from this history, or it has been edited since.")]
        if path.suffix.lower() in _NOT_BACKUPS:
            if hashed(old) in (await repository.read(Exports)).checksums:
                reasons = [] if export.games else [t("It has games, and this history has none.")]
        elif is_as_exported(old):
            loss = await loss_from_replacing(old, repository, export)
            reasons = list(words.loss_lines(t, loss))
            to_keep += [(path, old)] if loss.is_possible else []
        if reasons:
            advice = t("Check --data-dir, export under another name, or add --force.")
            for line in (f"{path}: {t('It was not replaced.')}", *reasons, advice):
                complain(line)
            return False
    for path, old in to_keep:
        copy = path.with_stem(f"{path.stem}-before-{hashed(old)[:8]}")
        _replace_file(copy, old, like=path)
        say(t("The old file may hold more than this history, so it is kept as {name}.", name=copy))
    return True


def _only_gains(old: bytes, new: bytes) -> bool:
    """Rows at its end, or the last columns that earlier releases lacked."""
    before, after = old.splitlines(), new.splitlines()
    pairs = zip(before, after, strict=False)
    return len(before) <= len(after) and all(
        now == was or now.startswith((was + b",", was + b";")) for was, now in pairs
    )


def _replace_file(path: Path, data: bytes, like: Path) -> None:
    """A failed export must not cost the backup that was there before. It gets the permissions of `like`."""
    if path.exists() and not path.is_file():
        # A pipe or a device is written to, never replaced.
        path.write_bytes(data)
        return
    path, old = path.resolve(), like.stat() if like.exists() else None
    temporary = path.with_name(f".biriba-{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            if old:
                # Before anything is in it, so that a private backup is never readable.
                with suppress(OSError, AttributeError):
                    os.chown(temporary, old.st_uid, old.st_gid)
                temporary.chmod(stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(temporary.replace, path)
    finally:
        # On Windows a spreadsheet that is open cannot be replaced.
        temporary.unlink(missing_ok=True)
