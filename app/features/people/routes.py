"""Its screens, and the views that draw them."""

from typing import Self

from msgspec import structs

from app.features.game_list.routes import ALL_TIME, OfPeriod, Period
from app.session.routes import Form, Route, Screens


class Statistics(OfPeriod, frozen=True):
    pass


class Standing(Route, frozen=True):
    players: tuple[str, ...]
    period: Period = ALL_TIME


class Players(Route, frozen=True):
    pass


class Rename(Form, frozen=True):
    is_popup = True
    player: str
    typed: str

    @property
    def subject(self) -> object:
        return self.player


class FormerName(Route, frozen=True):
    is_popup = True
    typed: str
    now: str


class TwoPeople(Form, frozen=True):
    player: str
    other: str = ""
    games: tuple[str, ...] = ()

    @property
    def subject(self) -> object:
        return self.player

    def with_game(self, id: str) -> Self:
        """Or without it, if it was chosen."""
        return structs.replace(self, games=tuple(sorted({*self.games} ^ {id})))


class SamePerson(Route, frozen=True):
    is_popup = True
    player: str
    other: str


SCREENS: Screens = {
    Statistics: "statistics.statistics_screen",
    Standing: "statistics.standing_screen",
    Players: "players.players_screen",
    Rename: "players.rename_popup",
    FormerName: "players.former_name_popup",
    TwoPeople: "players.two_people_screen",
    SamePerson: "players.same_person_popup",
}
