"""Its screens, and the views that draw them."""

from app.features.setup.form import EditGame, NewGame
from app.session.routes import Screens

SCREENS: Screens = {
    NewGame: "setup.new_game_screen",
    EditGame: "setup.edit_game_screen",
}
