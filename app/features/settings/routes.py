"""Its screens, and the views that draw them."""

from app.session.roles import Role
from app.session.routes import Route, Screens


class Settings(Route, frozen=True):
    role = Role.WATCHER


class Install(Route, frozen=True):
    pass


SCREENS: Screens = {
    Settings: "settings.settings_screen",
    Install: "settings.install_screen",
}
