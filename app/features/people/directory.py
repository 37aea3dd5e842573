"""Who has played, worked out from the games and the renames."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from app.features.game_list.game_list import GameList
from app.features.game_list.routes import ALL_TIME, Period
from app.session.session import Session
from scoring.digest import Digest
from scoring.people import People, main_id, person_key, tidiness
from scoring.statistics import Roster, Statistics


class Players:
    def __init__(self, games: Sequence[Digest], people: People) -> None:
        self.games = games
        self.people = people

    @cached_property
    def statistics(self) -> Statistics:
        return Statistics(self.games, self.people)

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.games, self.people)

    @property
    def names(self) -> tuple[str, ...]:
        """Those who played last come first."""
        return self.roster.people

    def called(self, name: str) -> str | None:
        """The player who has this name now, however it is spelt."""
        return next((one for one in self.names if person_key(one) == person_key(name)), None)

    def once_called(self, name: str) -> str | None:
        """Today's name of whoever had this one, if nobody has it now."""
        key = person_key(name)
        if not key or self.called(name):
            return None
        for now, ids in self.roster.ids.items():
            if any(key in (id, *map(person_key, self.roster.typed[id])) for id in ids):
                return now
        return None

    def games_of(self, name: str) -> list[Digest]:
        family = (game for game in self.games if not game.is_match)
        return [
            game for game in family if any(name in self.roster.named(side) for side in game.every_line_up)
        ]

    def have_met(self, one: str, other: str) -> bool:
        """Two people who sat at one table cannot be the same person."""
        tables = (
            {name for side in game.every_line_up for name in self.roster.named(side)} for game in self.games
        )
        return any({one, other} <= table for table in tables)

    @cached_property
    def doubled(self) -> list[str]:
        """Those who sit twice at one table, after a rename or a merge on a phone without that game."""
        shared = {id: name for name, ids in self.roster.ids.items() if len(ids) > 1 for id in ids}
        found: dict[str, None] = {}
        for game in self.games if shared else ():
            names = [
                shared[id]
                for id in {id for side in game.every_line_up for id, _ in side.seats}
                if id in shared
            ]
            found |= dict.fromkeys(name for name in names if names.count(name) > 1)
        return list(found)

    def merged_into(self, name: str) -> dict[str, str]:
        """By id, those who count as this person and can be separated again, as they were first called."""
        ids = self.roster.ids.get(name, ())
        mains = {main_id(id, self.people) for id in ids}
        typed = {id: _first_name(id, self.roster.typed[id]) for id in ids}
        return {
            id: one
            for id, one in typed.items()
            if person_key(one) != person_key(name) and (id not in mains or len(mains) > 1)
        }


def _first_name(id: str, typed: Sequence[str]) -> str:
    return max(typed, key=lambda name: (person_key(name) == id.partition("#")[0], tidiness(name)))


class Directory:
    """Keeps the figures until the games or the names change: a long history takes a while to count."""

    def __init__(self, session: Session) -> None:
        self._games = session.of(GameList)
        self._household = session.household
        self._preferences = session.preferences
        self._players = Players((), {})
        # The former names that the player has said belong to someone new, until that game is stored.
        self.newcomers: set[str] = set()
        self._of_period: tuple[Players, Period, Statistics] | None = None

    @property
    def players(self) -> Players:
        games, people = self._games.games, self._household.people
        if games is not self._players.games or people != self._players.people:
            self._players = Players(games, people)
        return self._players

    def is_hidden(self, name: str) -> bool:
        """Someone who was merged with a person who still plays is offered."""
        hidden = self._preferences.settings.hidden_players
        return all(id in hidden for id in self.players.roster.ids.get(name, ("",)))

    @property
    def on_offer(self) -> list[str]:
        """For the chips. Those who played last come first."""
        return [name for name in self.players.names if not self.is_hidden(name)]

    async def hide(self, names: Iterable[str], *, is_hidden: bool) -> None:
        players, before = self.players, set(self._preferences.settings.hidden_players)
        if before or is_hidden:
            ids = {id for name in names for id in players.roster.ids.get(players.called(name) or "", ())}
            after = before | ids if is_hidden else before - ids
            await self._preferences.remember(hidden_players=tuple(sorted(after)))

    def welcome(self, name: str) -> None:
        self.newcomers.add(person_key(name))

    def statistics(self, period: Period) -> Statistics:
        players = self.players
        if period == ALL_TIME:
            return players.statistics
        if self._of_period is None or self._of_period[:2] != (players, period):
            self._of_period = (players, period, Statistics(self._games.within(period), players.people))
        return self._of_period[2]
