"""Deleting and restoring games, and folding the copies that old imports left."""

from collections.abc import Callable, Sequence
from typing import Any

from msgspec import structs

from app.features.game.open_game import OpenGame
from app.features.game_list import commands, routes
from app.features.game_list.game_list import GameList
from app.features.game_list.periods import period_of
from app.model.record import Record, deleted
from app.session.commands import Command, Notice, Outcome, Undo
from app.session.feature import Feature
from app.session.routes import Route
from app.storage.collection import Changed
from app.versions.record import restored


class GameListFeature(Feature):
    async def update(self, command: Command) -> Outcome:
        session, t = self.session, self.session.t
        match command:
            case commands.DeleteGame(game_id):
                await self._change(game_id, deleted)
                said = t("Game deleted. It can be restored for 30 days.")
                return Outcome(notice=Notice(said, undo=commands.RestoreGame(game_id)))
            case commands.RestoreGame(game_id):
                await self._change(game_id, restored)
                return Outcome(notice=Notice(t("Game restored."), undo=commands.DeleteGame(game_id)))
            case commands.ShowPeriod():
                form = session.navigation.expect(routes.Dates)
                return Outcome(go=(structs.replace(form.of, period=period_of(t, form.first, form.last)),))
            case commands.Fold():
                return await self._fold(command)
            case commands.KeepApart(ids):
                apart = (*session.settings.kept_apart, *ids)
                await session.preferences.remember(kept_apart=tuple(dict.fromkeys(apart)))
                return Outcome(notice=Notice(t("They stay as they are.")))
        raise NotImplementedError(command)

    async def arrive(self, route: Route) -> Outcome | None:
        return None if isinstance(route, routes.Dates) else await self.session.of(GameList).load()

    async def undone(self, changes: Sequence[Changed[Any]]) -> None:
        # A change to the open game alone is followed by the next screen that lists games.
        if changes[1:]:
            await self.session.of(GameList).load()

    async def _change(self, game_id: str, how: Callable[[Record], Record]) -> None:
        session = self.session
        session.of(OpenGame).notice_change(await session.host.repository.change_record(game_id, how))
        session.announce()
        await session.of(GameList).load()

    async def _fold(self, command: commands.Fold) -> Outcome:
        from app.files.backup import folding

        session, t = self.session, self.session.t
        async with session.of(GameList).changing(t("Checking…")):
            if command.are_rules:
                undo = await session.household.change(lambda now: folding.rules_folded(now, command.ids))
            else:
                undo = Undo(tuple(await folding.fold_games(session.host.repository, command.ids)))
        said = t("They are one now. Where they differ, both versions are kept for you to choose.")
        return Outcome(notice=Notice(said, undo))
