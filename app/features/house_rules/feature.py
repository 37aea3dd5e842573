"""Which code takes each command about rules."""

from collections.abc import Sequence
from typing import Any

from app.features.game.open_game import OpenGame
from app.features.game_list.game_list import GameList
from app.features.house_rules import commands, routes
from app.features.house_rules.editor import RuleEditor
from app.features.house_rules.other_rules import apply_rules, follow_in_next_game
from app.model.record import Record
from app.session.commands import Command, Outcome
from app.session.feature import Feature
from app.session.routes import Route
from app.storage.collection import Changed


class HouseRulesFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        session = self.session
        match command:
            case commands.AskForOtherRules():
                await session.household.load()
                return Outcome(go=(routes.ChangeRules(),))
            case commands.ApplyRules():
                return await apply_rules(session, session.of(OpenGame), command)
        return await RuleEditor(session).update(command)

    def exists(self, route: Route) -> bool:
        return not isinstance(route, routes.RulesPreview) or bool(self.session.household.rules_for(route.key))

    async def arrive(self, route: Route) -> Outcome | None:
        return await self.session.of(GameList).load() if isinstance(route, routes.HouseRules) else None

    async def undone(self, changes: Sequence[Changed[Any]]) -> None:
        game = self.session.of(OpenGame)
        for _, _, after in changes:
            if isinstance(after, Record) and game.is_open and after.id == game.id:
                await follow_in_next_game(self.session, after.document, game.record.document)
