"""Its screens, and the views that draw them."""

from app.session.routes import Home, Route, Screens


class Tournaments(Route, frozen=True):
    """Declared here and drawn by the tournaments, so that a family never loads those."""

    keeps_awake = True


class HomeMenu(Route, frozen=True):
    is_popup = True


SCREENS: Screens = {
    Home: "home.home_screen",
    HomeMenu: "menu.menu_popup",
}
