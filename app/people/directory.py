"""Who has played, worked out from the games and the renames."""

from collections.abc import Sequence
from functools import cached_property

from app.history.game_list import GameList
from app.session.household import OpenHousehold
from scoring.digest import Digest
from scoring.people import Aliases, current_name, person_key
from scoring.statistics import Roster, Statistics


class People:
    def __init__(self, games: Sequence[Digest], aliases: Aliases) -> None:
        self.games = games
        self.aliases = aliases

    @cached_property
    def statistics(self) -> Statistics:
        return Statistics(self.games, self.aliases)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Those who played last come first."""
        return Roster.of(self.games, self.aliases).people

    def _person(self, name: str) -> str:
        return person_key(current_name(name, self.aliases))

    def have_met(self, one: str, other: str) -> bool:
        """Two people who sat at one table cannot be the same person."""
        both = {self._person(one), self._person(other)}
        tables = ({self._person(name) for side in game.sides for name in side.players} for game in self.games)
        return len(both) == 2 and any(both <= table for table in tables)

    def other_names(self, name: str) -> list[str]:
        """The names in old games that now count as this person's."""
        key = person_key(name)
        typed = {person_key(one): one for game in self.games for side in game.sides for one in side.players}
        return [one for its, one in typed.items() if its != key and self._person(one) == key]


class Directory:
    """Keeps the figures until the games or the names change: a long history takes a while to count."""

    def __init__(self, games: GameList, household: OpenHousehold) -> None:
        self._games = games
        self._household = household
        self._people = People((), {})

    @property
    def people(self) -> People:
        games, aliases = self._games.games, self._household.aliases
        if games is not self._people.games or aliases != self._people.aliases:
            self._people = People(games, aliases)
        return self._people
