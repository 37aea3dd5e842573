"""Opening and closing the table, and taking a seat at it."""

from app.game.open_game import OpenGame
from app.session.commands import DONE, Notice, Outcome, StaleTapError
from app.session.host import SharingError
from app.session.session import Session
from app.sharing import commands
from app.sharing.seats import show_seat


async def update(session: Session, game: OpenGame, command: commands.SharingCommand) -> Outcome:
    table = session.host.table
    if table is None:
        raise StaleTapError
    match command:
        case commands.TakeSeat(seat):
            # The sides on screen may be those of a game that the table has just left.
            if not game.is_shared:
                raise StaleTapError
            await session.preferences.remember(seat=seat, seat_game=table.first_game)
            show_seat(session)
            return Outcome(go=(game.scoreboard,))
        case commands.StartSharing():
            try:
                await table.share(game.record.id)
            except SharingError as error:
                return Outcome(notice=Notice(error.text(session.t), is_error=True))
        case commands.BringTable():
            await table.follow(game.record.id)
        case commands.NewLink():
            session.host.seats.free_all()
            await table.new_link()
        case commands.StopSharing():
            session.host.seats.free_all()
            await table.stop()
    return DONE
