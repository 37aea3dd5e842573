"""What every screen is drawn from, and how a tap becomes a change of state."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Concatenate, ParamSpec

import flet as ft

from app.state.games import Games
from app.state.session import Action, Screen, Session
from app.ui.device import Device
from app.ui.theme import LIGHT, Look, Palette
from app.words.translator import Translator

Handler = Callable[[], Awaitable[None]]
Sheet = Callable[[], ft.Control]
Arguments = ParamSpec("Arguments")


class Ui:
    def __init__(self, session: Session, device: Device) -> None:
        self.session = session
        self.games = Games(session)
        self.flow = self.games.flow
        self.rounds = self.games.rounds
        self.library = self.games.library
        self.device = device
        self.look = Look("en", LIGHT, 390, 844)
        self.sheet: Sheet | None = None
        self.is_drawing_sheet = False
        # How many rows each long list shows; they grow on request.
        self.shown: dict[str, int] = {}
        self.viewed_players: tuple[str, ...] = ()
        self.after_action: Callable[[], None] = lambda: None

    @property
    def t(self) -> Translator:
        return self.session.t

    @property
    def colours(self) -> Palette:
        return self.look.colours

    @contextmanager
    def looking(self, look: Look) -> Iterator[None]:
        """Draw a part of the window at another size or in other colours."""
        before, self.look = self.look, look
        try:
            yield
        finally:
            self.look = before

    async def perform(self, action: Action, on: Screen | None = None) -> None:
        self.sheet = None
        await self.session.perform(action, on)
        self.after_action()

    def do(self, action: Callable[..., object], *args: Any, **kwargs: Any) -> Handler:
        """A control's handler. Once its screen or sheet has gone, as in a double tap, it does nothing."""
        screen, in_sheet = self.session.screen, self.is_drawing_sheet

        async def handler() -> None:
            if self.sheet or not in_sheet:
                await self.perform(partial(action, *args, **kwargs), screen)

        return handler

    def show(self, sheet: Sheet) -> Handler:
        return self.do(setattr, self, "sheet", sheet)

    async def back(self) -> None:
        await self.perform((lambda: None) if self.sheet else self.games.back)

    @property
    def depth(self) -> int:
        return self.games.depth + (self.sheet is not None)


def remembered(
    draw: Callable[Concatenate[Ui, Look, Arguments], ft.Control],
) -> Callable[Concatenate[Ui, Look, Arguments], ft.Control]:
    """A component that is built again only when its arguments change, which keeps a tap quick.

    It may read nothing else that changes while its screen is open.
    """

    def drawn(ui: Ui, look: Look, /, *args: Arguments.args, **kwargs: Arguments.kwargs) -> ft.Control:
        with ui.looking(look):
            return draw(ui, look, *args, **kwargs)

    memoised: Callable[Concatenate[Ui, Look, Arguments], ft.Control] = ft.memo(ft.component(drawn))
    return memoised
