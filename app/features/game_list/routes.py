"""Its screens, and the views that draw them."""

from typing import NamedTuple

from app.session.routes import Form, Route, Screens
from app.session.typed import NO_DATE, TypedDate


class Period(NamedTuple):
    """Its first and last day, such as 2025-08-15. An empty end is open."""

    first: str = ""
    last: str = ""

    def holds(self, day: str) -> bool:
        return self.first <= day <= (self.last or day)


ALL_TIME = Period()


class OfPeriod(Route, frozen=True):
    period: Period = ALL_TIME


class Dates(Form, frozen=True):
    """Chooses the period of the history or the statistics."""

    of: OfPeriod
    first: TypedDate = NO_DATE
    last: TypedDate = NO_DATE

    @property
    def subject(self) -> object:
        return self.of.name, self.of.period


class DeletedGames(Route, frozen=True):
    pass


class Copies(Route, frozen=True):
    pass


SCREENS: Screens = {
    Dates: "dates.dates_screen",
    DeletedGames: "deleted.deleted_games_screen",
    Copies: "copies.copies_screen",
}
