"""A screen or a popup, as a value that carries what it shows. Each feature declares its own."""

import re
from typing import ClassVar, Self

from msgspec import Struct, structs

from app.session.roles import Role


class Route(Struct, frozen=True):
    # The strictest by default, so that a new screen is closed to guests until it says otherwise.
    role: ClassVar[Role] = Role.HOST
    # A popup lies over the screen before it, and closes at the next tap.
    is_popup: ClassVar[bool] = False
    # While it is on the trail, the device's screen stays on.
    keeps_awake: ClassVar[bool] = False
    uses_camera: ClassVar[bool] = False

    @property
    def name(self) -> str:
        """Its part of the address, which never holds a player's name or a game's id."""
        return re.sub("(?<=[a-z])(?=[A-Z])", "-", type(self).__name__).lower()

    def with_field(self, name: str, at: int | None, value: object) -> Self:
        """`at` is for a field that holds several values."""
        if at is not None:
            old = getattr(self, name)
            value = (*old[:at], value, *old[at + 1 :])
        return structs.replace(self, **{name: value})


# For each route, its view: a module in the feature's `views`, and a function there. Going by name, each is
# imported only when it is first shown, and a phone pays for every import at its start.
Screens = dict[type[Route], str]


class Form(Route, frozen=True):
    """A route that is typed into. `Forms` keeps its fields, as JSON, until a command sends it."""

    # It makes something new, so it comes back whole. Any other is laid over what is stored by then.
    is_new: ClassVar[bool] = False
    # Fields that only say what is in sight. A change to them alone is no typing.
    in_sight: ClassVar[tuple[str, ...]] = ()
    # Tuples whose items two windows may change apart, such as names. Any other field is one value.
    in_parts: ClassVar[tuple[str, ...]] = ()
    # The fields that players' names are typed into.
    player_fields: ClassVar[tuple[str, ...]] = ()

    @property
    def subject(self) -> object:
        """What it is about, within its game or tournament. What was typed comes back only for the same."""
        return None

    @property
    def typing(self) -> list[object]:
        return [getattr(self, name) for name in self.__struct_fields__ if name not in self.in_sight]


class Home(Route, frozen=True):
    """The first screen, which Back never leaves."""


class Seat(Route, frozen=True):
    """A guest's first screen, as Home is the host's."""

    role = Role.WATCHER
