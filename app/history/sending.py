"""Games on their way out: a backup, a spreadsheet, or one game for another phone."""

from app.game.open_game import OpenGame
from app.history import commands
from app.history.game_list import GameList
from app.session.commands import DONE, Notice, Outcome
from app.session.device import file_name
from app.session.session import Session
from app.storage.backup.export import hand_over, make_backup
from app.storage.format.arrival import handed
from app.storage.format.dates import timestamp
from app.words.spreadsheet import history_csv
from app.words.transfer_words import export_count, left_out_lines

_MOST_NAMED = 4


async def send(
    session: Session, games: GameList, game: OpenGame, command: commands.Export | commands.HandOver
) -> Outcome:
    if isinstance(command, commands.HandOver):
        return await _hand_over(session, game, command)
    t, repository, started = session.t, session.host.repository, timestamp()
    with games.working(t("Reading the games…")) as progress:
        if command.as_spreadsheet:
            ending, export = "csv", await history_csv(t, repository, progress, per_game=command.per_game)
        else:
            ending, export = "json", await make_backup(repository, progress)
    what = "games" if command.per_game else ""
    deliver = session.files.share if command.by_share_sheet else session.files.save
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
    # Noted first: the battery may not outlast the share sheet. A phone that is full still sends.
    await game.keep_record(handed(game.record))
    deliver = session.files.share if command.by_share_sheet else session.files.save
    if not await deliver(file_name("json", what="game"), hand_over(game.record, session.household.stored)):
        return DONE
    said = session.t("On the other phone, tap Backup, then Import a file. It comes back the same way.")
    return Outcome(go=(game.scoreboard,), notice=Notice(said))
