"""Flet's declarative components, made safe for a screen that is drawn from state kept outside them."""

import asyncio
from collections.abc import Callable
from typing import Any, ParamSpec

import flet as ft

from app.platform.device import quietly

Arguments = ParamSpec("Arguments")
# Flutter can scroll only to what it has laid out, and it gets a request before it has.
_LAYOUT_SECONDS = 0.15


def memoised(draw: Callable[Arguments, ft.Control]) -> Callable[Arguments, ft.Control]:
    """Built again only when its arguments change. In a browser every rebuilt control is felt."""
    component: Callable[Arguments, ft.Control] = ft.memo(ft.component(draw))
    return component


class Canvas:
    """A whole page as one component. Only a hook inside a component can ask for it to be drawn again."""

    def __init__(self) -> None:
        self._invalidate: Callable[[], None] = lambda: None

    def redraw(self) -> None:
        self._invalidate()

    def show(self, page: ft.Page, draw: Callable[[], ft.Control]) -> None:
        @ft.component
        def whole_page() -> ft.Control:
            _, set_version = ft.use_state(0)
            self._invalidate = lambda: set_version(lambda version: version + 1)
            return draw()

        page.render(whole_page)


def drawing_signal(number: int, on_drawn: Callable[[int], None]) -> ft.Control:
    """Calls back once Flutter has laid out the page that holds it, if `number` is a new one.

    Flet has no event for that, but it reports a row's change of size. So an empty one is as wide as
    the number.
    """
    width = 1 + number % 100

    def resized(event: Any) -> None:
        if round(event.width) == width:
            on_drawn(number)

    box = ft.Row(
        [ft.Container(width=width, height=1)], tight=True, on_size_change=resized, key="drawing-signal"
    )
    return ft.Container(box, left=0, top=0)


def scroll_key(name: str) -> "ft.ScrollKey":
    """The key of a control that can be scrolled to. Flet's own annotation hides its argument."""
    make: Callable[..., ft.ScrollKey] = ft.ScrollKey
    return make(name)


@ft.component
def scrolled(area: ft.Column | ft.Row, whenever: object, **target: Any) -> ft.Control:
    """Scrolls to `target`, given as for `scroll_to`, each time that `whenever` changes.

    `auto_scroll` misses content that a component adds, and a control cannot say where it should be.
    """
    latest = ft.use_ref(area)
    latest.current = area

    async def scroll() -> None:
        await asyncio.sleep(_LAYOUT_SECONDS)
        if target and latest.current is not None:
            await quietly(latest.current.scroll_to(duration=150, **target))

    ft.use_effect(scroll, [whenever])
    return area
