"""Its screens, and the views that draw them."""

from typing import ClassVar

from app.session.roles import Role
from app.session.routes import Route, Screens
from scoring import Round


class InGame(Route, frozen=True):
    """A screen of the open game."""

    # It stays on screen when the next game begins.
    outlasts_game: ClassVar[bool] = False


class Scoreboard(InGame, frozen=True):
    role = Role.WATCHER
    keeps_awake = True
    game_id: str

    @property
    def name(self) -> str:
        return "game"


class Versions(InGame, frozen=True):
    pass


class DeletedRounds(InGame, frozen=True):
    pass


class SavedRound(InGame, frozen=True):
    """It carries the round itself, so that it can never show, or delete, another that takes its place."""

    role = Role.WATCHER
    index: int
    round: Round


SCREENS: Screens = {}
