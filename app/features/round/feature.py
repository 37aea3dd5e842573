"""Which code takes the commands of a round that is being entered."""

from app.features.game.open_game import OpenGame
from app.features.round import keyboard, routes
from app.features.round.update import RoundEntry
from app.features.round.walk import Walk
from app.session.commands import Command, Outcome
from app.session.feature import Feature
from app.session.routes import Route


class RoundFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        return await self.session.of(RoundEntry).update(command)

    def exists(self, route: Route) -> bool:
        record = self.session.of(OpenGame).record
        match route:
            case routes.SameRound():
                return record.status.overtaken and bool(record.game.rounds)
            case routes.OtherCorrection(index):
                return record.correction is not None and index < len(record.game.rounds)
        return self.session.of(Walk).exists(route)

    async def arrive(self, route: Route) -> None:
        if isinstance(route, routes.Entering):
            await self.session.of(Walk).remember(route)

    def command_for(self, route: Route, key: str) -> Command | None:
        return keyboard.command_for(route, self.session.of(Walk).draft, key)
