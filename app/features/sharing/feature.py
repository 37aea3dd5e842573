"""Opening and closing the table, and taking a seat at it."""

from app.features.game.open_game import OpenGame
from app.features.sharing import commands
from app.features.sharing.seats import show_seat
from app.session.commands import DONE, Command, Notice, Outcome, StaleTapError
from app.session.feature import Feature
from app.session.host import SharingError


class SharingFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        session, game = self.session, self.session.of(OpenGame)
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
