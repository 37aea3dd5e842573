"""What a feature does for a session. Each feature's `feature.py` has one subclass, made at its first use."""

from collections.abc import Sequence
from typing import Any

from app.session.commands import Command, Outcome
from app.session.routes import Form, Route
from app.session.session import Session
from app.storage.collection import Changed

_BY_MODULE: dict[str, type["Feature"]] = {}


class Feature:
    """It is asked about the commands that it declares, and the routes that it declares or draws."""

    def __init_subclass__(cls) -> None:
        _BY_MODULE[cls.__module__] = cls

    def __init__(self, session: Session) -> None:
        self.session = session

    async def update(self, command: Command) -> Outcome:
        raise NotImplementedError(command)

    def exists(self, route: Route) -> bool:
        """False once the route's subject has gone, such as a round that another phone saved."""
        return True

    async def arrive(self, route: Route) -> Outcome | Command | None:
        """Work that a screen does not wait for. None if it leaves nothing new to draw; a command is sent."""
        return None

    def owner(self, form: Form) -> str:
        """The id of the game or the tournament that it belongs to; empty if neither."""
        return ""

    def command_for(self, route: Route, key: str) -> Command | None:
        """For a key of the keyboard."""
        return None

    async def refresh(self) -> Outcome | None:
        """Another window may have changed the storage. None if nothing on screen has changed."""
        return None

    async def undone(self, changes: Sequence[Changed[Any]]) -> None:
        """These have just been taken back, or were tried to be."""


def feature_in(module: str) -> type[Feature]:
    return _BY_MODULE[module]
