"""Its screens, and the views that draw them."""

from app.features.setup.form import EditGame, NewGame
from app.session.routes import Route, Screens


class RulesForNewGame(Route, frozen=True):
    is_popup = True


SCREENS: Screens = {
    NewGame: "setup.new_game_screen",
    RulesForNewGame: "setup.rules_popup",
    EditGame: "setup.edit_game_screen",
}
