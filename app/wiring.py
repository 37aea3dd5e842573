"""Finds the feature that a command or a route belongs to, by the folder that declares it, and loads it."""

from functools import cache
from importlib import import_module

from app.features import FEATURES
from app.features.game.open_game import OpenGame
from app.features.sharing.following import Following
from app.session.commands import Command, Notice, Outcome, Undo
from app.session.feature import Feature, feature_in
from app.session.roles import Role
from app.session.routes import Form, Route
from app.session.session import Session


def _folder_of(kind: type) -> str | None:
    package, _, rest = kind.__module__.partition("app.features.")
    return None if package else rest.partition(".")[0]


@cache
def view_of(kind: type[Route]) -> tuple[str, str]:
    """The feature that draws it, and the view. That is the one that declares it, or a later one."""
    own = _folder_of(kind)
    for name in FEATURES[FEATURES.index(own) if own else 0 :]:
        if view := import_module(f"app.features.{name}.routes").SCREENS.get(kind):
            return name, view
    raise LookupError(f"no feature draws {kind.__name__}")


@cache
def _concerned_with(kind: type[Route]) -> tuple[str, ...]:
    """Those of its base classes come first, so that a screen of a game is asked only while there is one."""
    declaring = filter(None, map(_folder_of, reversed(kind.__mro__)))
    return tuple(dict.fromkeys((*declaring, view_of(kind)[0])))


class Wiring:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._loaded: dict[str, Feature] = {}

    def _feature(self, name: str) -> Feature:
        if name not in self._loaded:
            module = import_module(f"app.features.{name}.feature")
            self._loaded[name] = feature_in(module.__name__)(self._session)
        return self._loaded[name]

    def _features_of(self, route: Route) -> list[Feature]:
        return [self._feature(name) for name in _concerned_with(type(route))]

    @property
    def role(self) -> Role:
        return self._session.of(OpenGame).role

    async def start(self) -> Outcome:
        session = self._session
        await session.preferences.load()
        outcome = await session.of(Following).start()
        if session.settings.open_tournament and not (session.is_guest or session.of(OpenGame).is_shared):
            from app.features.tournament.club import Club

            return await session.of(Club).resume() or outcome
        return outcome

    async def refresh(self) -> Outcome | None:
        on_trail = dict.fromkeys(
            one for route in self._session.navigation.trail for one in self._features_of(route)
        )
        outcomes = [await feature.refresh() for feature in on_trail]
        return await self._session.of(Following).refresh() or next(filter(None, outcomes), None)

    async def update(self, command: Command) -> Outcome:
        if isinstance(command, Undo):
            return await self._undo(command)
        name = _folder_of(type(command))
        assert name, command
        return await self._feature(name).update(command)

    async def _undo(self, command: Undo) -> Outcome:
        session = self._session
        try:
            for change in reversed(command.changes):
                await change.undo()
        finally:
            session.announce()
            await session.household.load()
            for feature in [self._loaded[name] for name in FEATURES if name in self._loaded]:
                await feature.undone(command.changes)
        return Outcome(go=command.go, notice=Notice(session.t("Undone.")))

    async def arrive(self, route: Route) -> Outcome | Command | None:
        outcomes = [await feature.arrive(route) for feature in self._features_of(route)]
        return next(filter(None, outcomes), None)

    def exists(self, route: Route) -> bool:
        return all(feature.exists(route) for feature in self._features_of(route))

    def owner(self, form: Form) -> str:
        return next(filter(None, (feature.owner(form) for feature in self._features_of(form))), "")

    def command_for(self, key: str) -> Command | None:
        top = self._session.navigation.top
        return next(filter(None, (feature.command_for(top, key) for feature in self._features_of(top))), None)
