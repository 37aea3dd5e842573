"""`biriba import` and `biriba export`."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from app.cli.sheet_file import (
    SheetFile,
    column_lines,
    import_sheet,
    read_sheet_file,
    reading_lines,
    skipped_lines,
)
from app.cli.terminal import (
    CANNOT_READ,
    complain,
    complain_of_file,
    progress_lines,
    read_path,
    say,
    system_cause,
)
from app.session.shell import Shell
from app.sheets.errors import SheetError
from app.sheets.file_kind import is_sheet
from app.storage.backends.disk import DiskBackend, write_durably
from app.storage.backends.held_files import patiently
from app.storage.backup.export import Export, make_backup
from app.storage.backup.game_file import GameFile, open_game_file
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
from app.words.printed_sheet import history_pdf
from app.words.problem_words import STORAGE_ERRORS, recovered_text, storage_text
from app.words.sheet_problems import columns_problem_text, refusal_text
from app.words.sheet_reading import unreadable_count
from app.words.spreadsheet import history_csv
from app.words.translator import Translator

INCOMPLETE = 1
_MOST_ADDED_NAMED = 50


async def import_files(
    t: Translator,
    paths: Sequence[Path],
    data_dir: Path,
    *,
    restoring: bool = False,
    day_first: bool | None = None,
) -> int:
    """Nothing is imported unless every file can be read."""
    files = []
    for path in paths:
        try:
            file = await _checked(t, path, day_first)
        except DocumentError as error:
            return complain_of_file(t, path, error)
        except SheetError as error:
            complain(f"{path}: {refusal_text(t, error)}")
            return CANNOT_READ
        if isinstance(file, SheetFile) and file.layout.problem:
            advice = t("Give the columns headings, or import it in the app, where they can be corrected.")
            complain(f"{path}: {columns_problem_text(t, file.layout.problem)} {advice}")
            for line in column_lines(t, file.layout):
                complain(f"  {line}")
            return CANNOT_READ
        files.append(file)
    repository = Repository(DiskBackend(data_dir))
    journal, reports = Journal(repository), []
    try:
        for file in files:
            reports.append(
                await import_sheet(t, journal, file, restoring=restoring)
                if isinstance(file, SheetFile)
                else await import_file(journal, file, progress_lines(t("Importing…")), restoring=restoring)
            )
        # Done here, so that the app's history opens at once.
        history = await repository.history(progress_lines(t("Reading the games…")))
    except STORAGE_ERRORS as error:
        complain(f"{_storage_line(t, data_dir, error)} {t('Importing the file again adds the rest.')}")
        return CANNOT_READ
    finally:
        await journal.keep_as_last_import()
    unreadable = [len(file.plan.unreadable) if isinstance(file, SheetFile) else 0 for file in files]
    for path, file, report, rows in zip(paths, files, reports, unreadable, strict=True):
        say(f"{path}: {words.summary(t, report)}" + (f" {unreadable_count(t, rows)}" if rows else ""))
        lines = list(_details(t, report, history))
        if isinstance(file, SheetFile):
            # What needs mending comes last, where a terminal leaves it in sight.
            lines = [*reading_lines(t, file), *lines, *skipped_lines(t, file)]
        for line in lines:
            say(f"  {line}")
    if await _has_copies(repository, history):
        say(t("Some games or house rules look like copies. The app's History offers to fold them."))
    return INCOMPLETE if any(unreadable) or any(report.is_incomplete for report in reports) else 0


async def _checked(t: Translator, path: Path, day_first: bool | None) -> GameFile | SheetFile:
    data = read_path(t, path)
    if is_sheet(path.name, data):
        return await read_sheet_file(t, data, day_first)
    file = open_game_file(data)
    await check_file(file, progress_lines(t("Checking…")))
    return file


def _details(t: Translator, report: Report, history: History) -> Iterator[str]:
    for outcome, title, games in words.sections(t, report):
        named = games[:_MOST_ADDED_NAMED] if outcome == "added" else games
        yield f"{title} (--restore):" if outcome == "stays_deleted" else f"{title}:"
        yield from (f"  {words.game_name(t, game.sides, game.date)}" for game in named)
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


async def export_file(
    t: Translator, path: Path, data_dir: Path, *, force: bool = False, per_game: bool = False
) -> int:
    repository = Repository(DiskBackend(data_dir))
    ending = path.suffix.lower()
    if per_game and ending != ".csv":
        complain(f"{path}: {t('--per-game writes a spreadsheet, so the name must end in .csv.')}")
        return CANNOT_READ
    started = timestamp()
    try:
        export = await _export(t, repository, ending, per_game=per_game)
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
    say(f"{', '.join(map(str, paths))}: {words.export_count(t, export)}")
    if ending not in (".csv", ".pdf"):
        with suppress(*STORAGE_ERRORS):
            await repository.update(Settings, lambda settings: replace(settings, backed_up=started))
    if export.recovered:
        complain(recovered_text(t, export.recovered))
    return INCOMPLETE if export.left_out else 0


async def _export(t: Translator, repository: Repository, ending: str, *, per_game: bool) -> Export:
    progress = progress_lines(t("Reading the games…"))
    if ending == ".csv":
        return await history_csv(t, repository, progress, per_game=per_game)
    if ending == ".pdf":
        return await history_pdf(t, repository, await Shell().pdf_fonts(), progress)
    return await make_backup(repository, progress)


async def _may_replace(t: Translator, paths: Sequence[Path], repository: Repository, export: Export) -> bool:
    """A file that may hold something more is first copied beside itself."""
    to_keep = []
    for path in filter(Path.is_file, paths):
        with path.open("rb") as file:
            old = file.read(limits.FILE_BYTES + 1)
        if path.suffix.lower() in (".csv", ".pdf"):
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
