"""Deleting and restoring games, and moving them through files."""

from dataclasses import replace

from msgspec import structs

from app.game.open_game import OpenGame
from app.history import commands
from app.history.game_list import GameList
from app.session.commands import DONE, Notice, Outcome
from app.session.device import file_name
from app.session.session import Session
from app.storage.format.document import timestamp
from app.storage.format.fields import DocumentError
from app.storage.format.record import ConflictError, Record
from app.words.game_words import games_count
from app.words.problem_words import document_text, import_text, unreadable_text


async def update(
    session: Session, games: GameList, game: OpenGame, command: commands.HistoryCommand
) -> Outcome:
    t = session.t
    match command:
        case commands.DeleteGame(game_id):
            await _mark_deleted(session, games, game, game_id, timestamp())
            if session.host.table and session.host.shares(game_id):
                await session.host.table.stop()
            said = t("Game deleted. It can be restored for 30 days.")
            return Outcome(notice=Notice(said, undo=commands.RestoreGame(game_id)))
        case commands.RestoreGame(game_id):
            await _mark_deleted(session, games, game, game_id, "")
            return Outcome(notice=Notice(t("Game restored."), undo=commands.DeleteGame(game_id)))
        case commands.Export():
            return await _export(session, games, command)
        case commands.Import():
            return await _import(session, games, command)
    raise NotImplementedError(command)


async def _mark_deleted(session: Session, games: GameList, game: OpenGame, game_id: str, when: str) -> None:
    def marked(record: Record | None) -> Record:
        if record is None:
            raise ConflictError
        return replace(record, status=structs.replace(record.status, deleted=when))

    game.notice_change(await session.host.repository.change(game_id, marked))
    session.announce()
    await games.load()


async def _export(session: Session, games: GameList, command: commands.Export) -> Outcome:
    from app.storage.backup.export import make_backup
    from app.words.spreadsheet import history_csv

    t, repository, started = session.t, session.host.repository, timestamp()
    with games.working(t("Reading the games…")) as progress:
        if command.as_spreadsheet:
            ending, export = "csv", await history_csv(t, repository, progress)
        else:
            ending, export = "json", await make_backup(repository, progress)
    deliver = session.files.share if command.by_share_sheet else session.files.save
    for part, data in enumerate(export.files):
        if not await deliver(file_name(ending, part), data):
            return DONE
    if not command.as_spreadsheet:
        await session.preferences.remember(backed_up=started)
    said = f"{file_name(ending)}: {games_count(t, export.games)}."
    trouble = f" {unreadable_text(t, export.unreadable)}" if export.unreadable else ""
    return Outcome(notice=Notice(said + trouble, is_error=bool(trouble)))


async def _import(session: Session, games: GameList, command: commands.Import) -> Outcome:
    # Its decoders take a while to build, and most evenings need none.
    from app.storage.backup.game_file import open_game_file
    from app.storage.backup.merge import check_file, import_file

    t = session.t
    try:
        file = open_game_file(command.data)
        with games.working(t("Checking…")) as progress:
            await check_file(file, progress)
    except DocumentError as error:
        said = f"{t('Nothing was imported.')} {command.file_name}: {document_text(t, error)}"
        return Outcome(notice=Notice(said, is_error=True))
    with games.working(t("Importing…")) as progress:
        outcomes = await import_file(session.host.repository, file, progress)
    session.announce()
    await games.load()
    return Outcome(notice=Notice(import_text(t, outcomes)))
