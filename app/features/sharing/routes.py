"""Its screens, and the views that draw them."""

from app.features.game.routes import InGame
from app.session.routes import Screens, Seat


class ShareTable(InGame, frozen=True):
    pass


SCREENS: Screens = {
    ShareTable: "table.share_table_screen",
    Seat: "table.seat_screen",
}
