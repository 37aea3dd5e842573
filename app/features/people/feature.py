"""Which code takes each command about the players."""

from app.features.game_list.game_list import GameList
from app.features.people import commands, parting, routes, update
from app.features.people.directory import Directory
from app.session.commands import Command, Outcome
from app.session.feature import Feature
from app.session.routes import Route


class PeopleFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        session, directory = self.session, self.session.of(Directory)
        match command:
            case commands.AnswerFormerName(is_same):
                return update.answer_former_name(session, directory, is_same=is_same)
            case commands.PartPeople():
                return await parting.part(
                    session, directory.players, session.navigation.expect(routes.TwoPeople)
                )
            case commands.PeopleCommand():
                return await update.update(session, directory.players, command)
        raise NotImplementedError(command)

    async def arrive(self, route: Route) -> Outcome | None:
        return (
            await self.session.of(GameList).load()
            if isinstance(route, routes.Standing | routes.Players)
            else None
        )
