"""What a tap asks for, and what comes of it. Both are plain values."""

from collections.abc import Callable
from dataclasses import dataclass
from types import MethodType
from typing import Any, ClassVar, ParamSpec, Self, cast

from msgspec import Struct

from app.session.roles import Role
from app.session.routes import Route
from app.storage.collection import Changed

Arguments = ParamSpec("Arguments")


class Command(Struct, frozen=True):
    """The defaults are the safe ones: only the host may, and a double tap counts once."""

    role: ClassVar[Role] = Role.HOST
    # It leaves every control where it was, so that a quick second tap hits what it was aimed at.
    keeps_layout: ClassVar[bool] = False
    # It is not taken, even from the keyboard, before anyone could have seen the screen.
    needs_a_look: ClassVar[bool] = False
    # Once it has gone through, what was typed into the form on screen is no longer kept.
    sends_form: ClassVar[bool] = False

    def echoes(self, last: "Command") -> bool:
        """Straight after `last`, it is the same finger bouncing, and does not count."""
        return self == last


class Go(Command, frozen=True):
    """The route's own role applies."""

    role = Role.WATCHER
    route: Route


class Fill(Command, frozen=True):
    """Changes the form on screen by one of its own methods, as it is when the command's turn comes."""

    keeps_layout = True
    form: type[Route]
    change: Callable[..., Route]
    arguments: tuple[object, ...]

    @classmethod
    def by(cls, method: Callable[Arguments, Route], *args: Arguments.args, **_: Arguments.kwargs) -> Self:
        """From a method of the form as it was drawn: `Fill.by(form.with_target, "1005")`."""
        assert isinstance(method, MethodType)
        return cls(cast(type[Route], type(method.__self__)), method.__func__, args)

    @classmethod
    def of_text(cls, method: Callable[..., Route], *args: object) -> Callable[[str], Self]:
        """For a method whose last argument is yet to be typed or chosen."""
        return lambda text: cls.by(method, *args, text)

    def filled(self, route: Route) -> Route:
        return self.change(route, *self.arguments) if isinstance(route, self.form) else route


class Reshape(Fill, frozen=True):
    """A `Fill` that moves the form's controls."""

    keeps_layout = False


class DropTyping(Command, frozen=True):
    pass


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


class Undo(Command, frozen=True):
    """Takes back changes to anything that is stored, and returns to where they were made."""

    changes: tuple[Changed[Any], ...]
    go: tuple[Route, ...] = ()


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
    # It only asks something first, so the form on screen is not sent yet.
    is_question: bool = False


DONE = Outcome()
