"""Where a window is, and the way back from there."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from app.session.commands import StaleTapError
from app.session.routes import Route

Kind = TypeVar("Kind", bound=Route)


@dataclass(frozen=True)
class _Visit:
    route: Route
    # How many rows its long lists show. They are forgotten with the visit.
    rows: dict[str, int] = field(default_factory=dict)


class Navigation:
    """Anyone may read it; only the dispatch moves it."""

    def __init__(self, first: Route) -> None:
        self._visits = [_Visit(first)]

    @property
    def trail(self) -> tuple[Route, ...]:
        """From the first screen to the one on top. Back takes off exactly one."""
        return tuple(visit.route for visit in self._visits)

    @property
    def address(self) -> str:
        return "".join(f"/{route.name}" for route in self.trail)

    @property
    def top(self) -> Route:
        return self._visits[-1].route

    @property
    def screen(self) -> Route:
        """The top, or what lies under it if that is a popup."""
        return self._screen.route

    @property
    def _screen(self) -> _Visit:
        return self._visits[self._screen_index]

    @property
    def _screen_index(self) -> int:
        return -2 if self.top.is_popup else -1

    def expect(self, kind: type[Kind]) -> Kind:
        """The screen, for a command that belongs to it. Raises StaleTapError if it has been left."""
        if not isinstance(self.screen, kind):
            raise StaleTapError
        return self.screen

    def last(self, kind: type[Kind]) -> Kind | None:
        return next((route for route in reversed(self.trail) if isinstance(route, kind)), None)

    def rows_shown(self, list_name: str) -> int | None:
        return self._screen.rows.get(list_name)

    def show_rows(self, list_name: str, rows: int) -> None:
        self._visits[self._screen_index] = _Visit(self.screen, {**self._screen.rows, list_name: rows})

    def go(self, route: Route) -> None:
        """A screen that is already on the way back is returned to, not stacked again."""
        self.close_popup()
        names = [one.name for one in self.trail]
        if route.name in names:
            del self._visits[names.index(route.name) + 1 :]
            if self.top != route:
                self._visits[-1] = _Visit(route)
        else:
            self._visits.append(_Visit(route))

    def back(self) -> None:
        if len(self._visits) > 1:
            self._visits.pop()

    def close_popup(self) -> None:
        if self.top.is_popup:
            self.back()

    def keep_only(self, exists: Callable[[Route], bool]) -> None:
        """The first screen always stays, and a popup goes with the screen under it."""
        first, *others = self._visits
        kept, kept_previous = [first], True
        for visit in others:
            kept_previous = (kept_previous or not visit.route.is_popup) and exists(visit.route)
            if kept_previous:
                kept.append(visit)
        self._visits = kept
