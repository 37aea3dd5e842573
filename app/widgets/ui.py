"""What every screen is drawn from, and how a control gets its command."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from typing import Concatenate, ParamSpec

import flet as ft

from app.platform.components import memoised
from app.platform.device import Device
from app.session.commands import Command, Go, Notice
from app.session.dispatch import Dispatch
from app.session.double_tap import Zone
from app.session.routes import Route
from app.session.session import Session
from app.widgets.theme import LIGHT, Look, Palette
from app.words.translator import Translator, translator
from scoring.presets import Vocabulary

Handler = Callable[[], Awaitable[None]]
Arguments = ParamSpec("Arguments")


class Ui:
    def __init__(
        self, session: Session, dispatch: Dispatch, device: Device, warning: Callable[[], Notice | None]
    ) -> None:
        """`warning` gives the line that every screen shows while something is not stored."""
        self.session = session
        self.of = session.of
        self.warning = warning
        self.dispatch = dispatch
        self.device = device
        self.look = Look("en", LIGHT, 390, 844)

    @property
    def t(self) -> Translator:
        return translator(self.session.t.language, self.look.vocabulary)

    @property
    def colours(self) -> Palette:
        return self.look.colours

    @contextmanager
    def looking(self, look: Look) -> Iterator[None]:
        """Draw a part of the window at this size and in these colours."""
        before, self.look = self.look, look
        try:
            yield
        finally:
            self.look = before

    def speaking(self, vocabulary: Vocabulary) -> AbstractContextManager[None]:
        return self.looking(replace(self.look, vocabulary=vocabulary))

    def colouring(self, order: tuple[int, ...]) -> AbstractContextManager[None]:
        return self.looking(replace(self.look, colours=self.colours.in_order(order)))

    def do(self, command: Command, zone: Zone = Zone.BODY) -> Handler:
        return partial(self.dispatch.tap, command, zone)

    def go(self, route: Route, zone: Zone = Zone.BODY) -> Handler:
        return self.do(Go(route), zone)


def remembered(
    draw: Callable[Concatenate[Ui, Look, Arguments], ft.Control],
) -> Callable[Concatenate[Ui, Look, Arguments], ft.Control]:
    """A component that is built again only when its arguments change, which keeps a tap quick.

    It may read nothing else that changes while its screen is open.
    """

    def drawn(ui: Ui, look: Look, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> ft.Control:
        with ui.looking(look):
            return draw(ui, look, *args, **kwargs)

    return memoised(drawn)
