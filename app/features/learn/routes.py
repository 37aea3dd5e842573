"""Its screens, and the views that draw them."""

from app.session.roles import Role
from app.session.routes import Route, Screens
from scoring import Suit
from scoring.cards import Cards


class HowToPlay(Route, frozen=True):
    role = Role.WATCHER


class TryMeld(Route, frozen=True):
    role = Role.WATCHER
    cards: Cards = ()
    # The suit that the keys show.
    suit: Suit = Suit.HEARTS


SCREENS: Screens = {
    HowToPlay: "how_to_play.how_to_play_screen",
    TryMeld: "try_meld.try_meld_screen",
}
