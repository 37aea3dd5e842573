"""Which of its screens still have something to show."""

from app.features.game.open_game import OpenGame
from app.features.game.routes import Scoreboard
from app.features.game_list.game_list import GameList
from app.features.round.commands import Begin
from app.features.round.keyboard import ENTER
from app.features.scoreboard import routes
from app.session.commands import Command, Outcome
from app.session.feature import Feature
from app.session.routes import Route


class ScoreboardFeature(Feature):
    def exists(self, route: Route) -> bool:
        game = self.session.of(OpenGame)
        match route:
            case routes.Race():
                return bool(game.game.rounds)
            case routes.ShareResult():
                return game.score.finished
            case routes.MatchCode():
                return game.score.finished and game.record.document.match is not None
        return True

    async def arrive(self, route: Route) -> Outcome | None:
        """A result shows the evening's score too."""
        game = self.session.of(OpenGame)
        is_result = isinstance(route, Scoreboard) and game.is_open and game.score.finished
        return await self.session.of(GameList).load() if is_result else None

    def command_for(self, route: Route, key: str) -> Command | None:
        return Begin() if isinstance(route, Scoreboard) and key == ENTER else None
