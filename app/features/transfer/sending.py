"""Games on their way out: a backup, a spreadsheet, a picture, or one game for another phone."""

from app.features.game.open_game import OpenGame
from app.features.transfer import commands
from app.files.backup.export import hand_over, make_backup
from app.files.backup.wording import export_count, left_out_lines
from app.files.spreadsheet.export import game_csv, history_spreadsheet
from app.model.dates import timestamp
from app.session.commands import DONE, Notice, Outcome
from app.session.device import file_name
from app.session.session import Session
from app.session.shell import LibraryError
from app.versions.arrival import handed

_MOST_NAMED = 4


async def send(session: Session, command: commands.Send) -> Outcome:
    game = session.of(OpenGame)
    match command:
        case commands.Export():
            return await _export(session, command)
        case commands.HandOver():
            return await _hand_over(session, game, command)
        case commands.SaveSpreadsheet():
            await session.household.load()
            rows = game_csv(session.t, game.record.document, session.household.people)
            return await _save_file(session, file_name("csv"), rows)
        case commands.SaveScoreSheet():
            return await _save_score_sheet(session, game, command)
        case commands.SendPicture(by_share_menu=False):
            return await _save_file(session, file_name("png"), await session.files.capture())
    await session.files.share(file_name("png"), await session.files.capture())
    return DONE


async def _export(session: Session, command: commands.Export) -> Outcome:
    t, repository, started = session.t, session.host.repository, timestamp()
    try:
        if command.as_xlsx:
            await session.host.shell.load_library("xlsx")
    except LibraryError:
        offline = t("The first Excel file needs a connection. Connect, and try again.")
        return Outcome(notice=Notice(offline, retry=command, is_error=True))
    with session.job.working(t("Reading the games…")) as progress:
        if command.as_spreadsheet:
            ending = "xlsx" if command.as_xlsx else "csv"
            export = await history_spreadsheet(
                t, repository, progress, per_game=command.per_game, as_xlsx=command.as_xlsx
            )
        else:
            ending, export = "json", await make_backup(repository, progress)
    what = "games" if command.per_game else ""
    deliver = session.files.share if command.by_share_menu else session.files.save
    for part, data in enumerate(export.files):
        if not await deliver(file_name(ending, part, what=what), data):
            return DONE
    if not command.as_spreadsheet:
        await session.preferences.remember(backed_up=started)
    said = [
        f"{file_name(ending, what=what)}: {export_count(t, export)}.",
        *left_out_lines(t, export.left_out),
    ]
    shown = said if len(said) <= _MOST_NAMED + 1 else [*said[:_MOST_NAMED], "…"]
    return Outcome(notice=Notice("\n".join(shown), is_error=bool(export.left_out)))


async def _hand_over(session: Session, game: OpenGame, command: commands.HandOver) -> Outcome:
    await session.household.load()
    # Noted first: the battery may not outlast the share menu. A phone that is full still sends.
    await game.keep_record(handed(game.record))
    deliver = session.files.share if command.by_share_menu else session.files.save
    if not await deliver(file_name("json", what="game"), hand_over(game.record, session.household.stored)):
        return DONE
    said = session.t("On the other phone, tap Backup, then Import a file. It comes back the same way.")
    return Outcome(go=(game.scoreboard,), notice=Notice(said))


async def _save_score_sheet(session: Session, game: OpenGame, command: commands.SaveScoreSheet) -> Outcome:
    from app.files.pdf.score_pages import game_pdf

    try:
        await session.host.shell.load_library("pdf")
        fonts = await session.host.shell.pdf_fonts()
    except LibraryError:
        said = session.t("The first score sheet needs a connection. Connect, and try again.")
        return Outcome(notice=Notice(said, retry=command, is_error=True))
    return await _save_file(session, file_name("pdf"), game_pdf(session.t, game.record.document, fonts))


async def _save_file(session: Session, name: str, data: bytes) -> Outcome:
    saved = await session.files.save(name, data)
    return Outcome(notice=Notice(session.t("Saved as {name}.", name=name))) if saved else DONE
