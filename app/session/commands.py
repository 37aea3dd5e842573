"""What a tap asks for, and what comes of it. Both are plain values."""

from dataclasses import dataclass
from typing import ClassVar

from msgspec import Struct, structs

from app.session.roles import Role
from app.session.routes import Route


class Command(Struct, frozen=True):
    """The defaults are the safe ones: only the host may, and a double tap counts once."""

    role: ClassVar[Role] = Role.HOST
    # It leaves every control where it was, so that a quick second tap hits what it was aimed at.
    keeps_layout: ClassVar[bool] = False
    # It is not taken, even from the keyboard, before anyone could have seen the screen.
    needs_a_look: ClassVar[bool] = False

    def echoes(self, last: "Command") -> bool:
        """Straight after `last`, it is the same finger bouncing, and does not count."""
        return self == last


class Go(Command, frozen=True):
    """The route's own role applies."""

    role = Role.WATCHER
    route: Route


class Fill(Command, frozen=True):
    """One field of a form that is kept in its route. `at` is for a field that holds several values."""

    keeps_layout = True
    form: type[Route]
    field: str
    at: int | None
    value: object

    def filled(self, route: Route) -> Route:
        if not isinstance(route, self.form):
            return route
        value, old = self.value, getattr(route, self.field)
        if self.at is not None:
            value = (*old[: self.at], value, *old[self.at + 1 :])
        return structs.replace(route, **{self.field: value})


class Back(Command, frozen=True):
    role = Role.WATCHER


class ShowMore(Command, frozen=True):
    role = Role.WATCHER
    list_name: str
    rows: int


class Say(Command, frozen=True):
    """For a button whose work the device does by itself, such as copying."""

    role = Role.WATCHER
    text: str = ""


class ClubCommand(Command, frozen=True):
    """Of the tournaments, whose code is loaded by the first."""


class StaleTapError(Exception):
    """What the tap was about is no longer on screen. It is dropped without a word."""


class FormError(Exception):
    """What is wrong with a form, in the player's language. The form stays as it was typed."""


@dataclass(frozen=True)
class Notice:
    """A line above the main button. It stays until the next tap, since reading takes time."""

    text: str
    undo: Command | None = None
    retry: Command | None = None
    is_error: bool = False
    # For a place with room for one line.
    brief: str = ""


@dataclass(frozen=True, eq=False)
class Refusal:
    """Why a tap in a round changed nothing. Each is a new one, even with the same words."""

    text: str
    # The kind of blocker behind it, if there is one.
    about: str = ""


@dataclass(frozen=True)
class Outcome:
    """A feature only asks for these; the dispatch carries them out."""

    go: tuple[Route, ...] = ()
    back: bool = False
    notice: Notice | None = None
    refusal: Refusal | None = None


DONE = Outcome()
