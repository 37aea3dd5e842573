"""An old result, typed in."""

from app.features.game_list.game_list import GameList
from app.features.history import commands, old_result, routes
from app.features.people.former_names import ask_about_former_names
from app.session.commands import Command, Outcome
from app.session.feature import Feature


class HistoryFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        session = self.session
        if isinstance(command, commands.AskForOldResult):
            return Outcome(go=(old_result.blank_form(session),))
        form = session.navigation.expect(routes.OldResult)
        return await ask_about_former_names(session, form) or await old_result.save(
            session, session.of(GameList), form
        )
