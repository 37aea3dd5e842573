"""What the commands on the history do."""

from collections.abc import Callable

from msgspec import structs

from app.game.open_game import OpenGame
from app.history import commands, old_result
from app.history.game_list import GameList
from app.history.last_import import LastImport
from app.history.open_sheet import OpenSheet
from app.session import routes
from app.session.commands import Notice, Outcome, StaleTapError
from app.session.session import Session
from app.session.typed import period_of
from app.storage.format.record import Record, deleted, restored


async def update(
    session: Session,
    games: GameList,
    game: OpenGame,
    last_import: LastImport,
    sheet: OpenSheet,
    command: commands.HistoryCommand,
) -> Outcome:
    t, screen = session.t, session.navigation.screen

    async def change(game_id: str, how: Callable[[Record], Record]) -> None:
        game.notice_change(await session.host.repository.change_record(game_id, how))
        session.announce()
        await games.load()

    match command:
        case commands.DeleteGame(game_id):
            await change(game_id, deleted)
            said = t("Game deleted. It can be restored for 30 days.")
            return Outcome(notice=Notice(said, undo=commands.RestoreGame(game_id)))
        case commands.RestoreGame(game_id):
            await change(game_id, restored)
            return Outcome(notice=Notice(t("Game restored."), undo=commands.DeleteGame(game_id)))
        case commands.ShowPeriod() if isinstance(screen, routes.Dates):
            return Outcome(go=(structs.replace(screen.of, period=period_of(t, screen.first, screen.last)),))
        case commands.AskForOldResult():
            return Outcome(go=(old_result.blank_form(session),))
        case commands.SaveOldResult() if isinstance(screen, routes.OldResult):
            return await old_result.save(session, games, screen)
        case commands.ShowPeriod() | commands.SaveOldResult():
            raise StaleTapError
        case commands.Export() | commands.HandOver():
            from app.history.sending import send

            return await send(session, games, game, command)
    from app.history.merging import Merging
    from app.sheets.file_kind import is_sheet

    merging = Merging(session, games, game, last_import)
    if isinstance(command, commands.SheetCommand) or (
        isinstance(command, commands.Import) and is_sheet(command.file_name, command.data)
    ):
        from app.history.sheet_import import SheetImport

        return await SheetImport(session, games, sheet, merging).update(command)
    return await merging.update(command)
