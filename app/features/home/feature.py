"""Home lists the games."""

from app.features.game_list.game_list import GameList
from app.session.commands import Outcome
from app.session.feature import Feature
from app.session.routes import Home, Route


class HomeFeature(Feature):
    async def arrive(self, route: Route) -> Outcome | None:
        return await self.session.of(GameList).load() if isinstance(route, Home) else None
