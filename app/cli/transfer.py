"""`biriba import` and `biriba export`."""

import os
from collections.abc import Iterator, Sequence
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
from app.storage.backends.held_files import patiently
from app.storage.backup.export import Export, make_backup
from app.storage.backup.journal import Journal, undo_last_import
from app.storage.backup.merge import check_file, import_file
from app.storage.backup.overwriting import loss_from_replacing
from app.storage.backup.report import Report
from app.storage.format import limits
from app.storage.format.copies import copies_of_games, copies_of_rules
from app.storage.format.dates import timestamp
from app.storage.format.fields import DocumentError
from app.storage.format.household import Household
from app.storage.format.lineage import hashed
from app.storage.format.settings import Settings
from app.storage.index import History
from app.storage.repository import Repository
from app.words import transfer_words as words
from app.words.game_words import games_count
from app.words.problem_words import STORAGE_ERRORS, recovered_text, storage_text
from app.words.spreadsheet import history_csv
from app.words.translator import Translator

INCOMPLETE = 1
_MOST_ADDED_NAMED = 50


async def import_files(
    t: Translator, paths: Sequence[Path], data_dir: Path, *, restoring: bool = False
) -> int:
    """Nothing is imported unless every file can be read."""
    files = []
    for path in paths:
        try:
            files.append(open_path(t, path))
            await check_file(files[-1], progress_lines(t("Checking…")))
        except DocumentError as error:
            return complain_of_file(t, path, error)
    repository = Repository(DiskBackend(data_dir))
    journal, reports = Journal(repository), []
    try:
        for file in files:
            reports.append(
                await import_file(journal, file, progress_lines(t("Importing…")), restoring=restoring)
            )
        # Done here, so that the app's history opens at once.
        history = await repository.history(progress_lines(t("Reading the games…")))
    except STORAGE_ERRORS as error:
        complain(f"{_storage_line(t, data_dir, error)} {t('Importing the file again adds the rest.')}")
        return CANNOT_READ
    finally:
        await journal.keep_as_last_import()
    for path, report in zip(paths, reports, strict=True):
        say(f"{path}: {words.summary(t, report)}")
        for line in _details(t, report, history):
            say(f"  {line}")
    if await _has_copies(repository, history):
        say(t("Some games or house rules look like copies. The app's History offers to fold them."))
    return INCOMPLETE if any(report.is_incomplete for report in reports) else 0


def _details(t: Translator, report: Report, history: History) -> Iterator[str]:
    for outcome, title, games in words.sections(t, report):
        named = games[:_MOST_ADDED_NAMED] if outcome == "added" else games
        yield f"{title} (--restore):" if outcome == "stays_deleted" else f"{title}:"
        yield from (f"  {words.game_name(t, game.sides, game.created)}" for game in named)
        if len(named) < len(games):
            yield "  …"
    yield from words.name_lines(t, report, history.typed_names if report.names else None)


async def _has_copies(repository: Repository, history: History) -> bool:
    rules, settings = (await repository.read(Household)).house_rules, await repository.read(Settings)
    groups = (*copies_of_games(game.id for game in history.games), *copies_of_rules(rules))
    return any(not set(ids) <= set(settings.kept_apart) for ids in groups)


async def undo_import(t: Translator, data_dir: Path) -> int:
    repository = Repository(DiskBackend(data_dir))
    try:
        kept = await undo_last_import(repository, progress_lines(t("Undoing…")))
    except STORAGE_ERRORS as error:
        complain(_storage_line(t, data_dir, error))
        return CANNOT_READ
    if kept is None:
        complain(t("There is no import to undo."))
        return CANNOT_READ
    say(words.undone_text(t, len(kept)))
    return INCOMPLETE if kept else 0


async def export_file(t: Translator, path: Path, data_dir: Path, *, force: bool = False) -> int:
    repository = Repository(DiskBackend(data_dir))
    as_csv = path.suffix.lower() == ".csv"
    started = timestamp()
    progress = progress_lines(t("Reading the games…"))
    try:
        export = await (history_csv(t, repository, progress) if as_csv else make_backup(repository, progress))
        paths = [path.with_stem(f"{path.stem}-{n + 1}") if n else path for n in range(len(export.files))]
        for line in words.left_out_lines(t, export.left_out):
            complain(line)
        if not (force or await _may_replace(t, paths, repository, export)):
            return CANNOT_READ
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
    return INCOMPLETE if export.left_out else 0


async def _may_replace(t: Translator, paths: Sequence[Path], repository: Repository, export: Export) -> bool:
    """A file that may hold something more is first copied beside itself."""
    to_keep = []
    for path in filter(Path.is_file, paths):
        with path.open("rb") as file:
            old = file.read(limits.FILE_BYTES + 1)
        if path.suffix.lower() == ".csv":
            is_emptied = not export.games and old.strip().count(b"\n") > 0
            reasons = [t("It has games, and this history has none.")] if is_emptied else []
        else:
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
        _replace_file(copy, old)
        say(t("The old file may hold more than this history, so it is kept as {name}.", name=copy))
    return True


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
        patiently(temporary.replace, path)
    finally:
        # On Windows a spreadsheet that is open cannot be replaced.
        temporary.unlink(missing_ok=True)
