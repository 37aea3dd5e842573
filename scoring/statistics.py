"""Figures over many games. Only finished games count, and only players who have a name."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from scoring.digest import Digest, SideDigest
from scoring.people import People, current_name, main_id, person_key, tidiness
from scoring.presets import Vocabulary
from scoring.rules import ALL_BIRIBAS, WHOLE_KINDS, Biriba

_WHOLE = [index for index, type in enumerate(ALL_BIRIBAS) if type.kind in WHOLE_KINDS]


class Appearance(NamedTuple):
    """One side in one game."""

    game: Digest
    side: SideDigest
    won: bool


class Record(NamedTuple):
    value: int
    held_by: Appearance


class Duel(NamedTuple):
    """With three sides, a game may be won by neither of the two."""

    rival: str
    games: int
    wins: int
    losses: int


@dataclass(frozen=True)
class Standing:
    """A player's or a partnership's games, oldest first."""

    names: tuple[str, ...]
    appearances: Sequence[Appearance]

    @property
    def games(self) -> int:
        return len(self.appearances)

    @property
    def wins(self) -> int:
        return sum(one.won for one in self.appearances)

    @property
    def win_share(self) -> float:
        return self.wins / self.games

    @property
    def longest_streak(self) -> int:
        runs = groupby(one.won for one in self.appearances)
        return max((len(list(run)) for won, run in runs if won), default=0)

    @property
    def current_streak(self) -> int:
        return next((n for n, one in enumerate(reversed(self.appearances)) if not one.won), self.games)

    @property
    def rounds(self) -> int:
        return sum(one.game.rounds for one in self.appearances)

    @property
    def average_round(self) -> int:
        return round(sum(one.side.total for one in self.appearances) / self.rounds)

    @property
    def rounds_alone(self) -> int:
        return sum(one.side.rounds_alone for one in self.appearances)

    @property
    def closings(self) -> tuple[int, int, int]:
        """How many, in how many rounds and games where the closer is known."""
        known = [one for one in self.appearances if one.game.rounds_with_known_closer]
        rounds = sum(one.game.rounds_with_known_closer for one in known)
        return sum(one.side.closings for one in known), rounds, len(known)

    @property
    def biribas(self) -> tuple[dict[Biriba, int], int, int]:
        """How many of each type, in how many rounds and games that were not bare totals."""
        known = [one.side for one in self.appearances if one.side.itemised_rounds]
        counts = map(sum, zip(*(side.biribas for side in known), strict=True))
        by_type = {type: count for type, count in zip(ALL_BIRIBAS, counts, strict=False) if count}
        return by_type, sum(side.itemised_rounds for side in known), len(known)


class Roster:
    """The people of some games, each under one tidy spelling. Two who are called the same now are one."""

    def __init__(self, games: Iterable[Digest], people: People) -> None:
        tables = {(side.players, side.people): side for game in games for side in game.sides}
        seats = dict.fromkeys(seat for side in tables.values() for seat in side.seats if seat[0])
        # Each id under its names as they were typed, newest first.
        self.typed: dict[str, list[str]] = defaultdict(list)
        for id, name in seats:
            self.typed[id].append(name)
        spellings: dict[str, dict[str, tuple[bool, str]]] = defaultdict(dict)
        for id, typed in self.typed.items():
            chosen = current_name(id, "", people) if main_id(id, people) in people else ""
            name = chosen or current_name(id, max(typed, key=tidiness), people)
            spellings[person_key(name)][id] = (bool(chosen), name)
        self.ids = {
            max(names.values(), key=lambda one: (one[0], tidiness(one[1])))[1]: tuple(names)
            for names in spellings.values()
        }
        self.people = tuple(self.ids)
        self._known_as = {id: name for name, ids in self.ids.items() for id in ids}

    def named(self, side: SideDigest) -> tuple[str, ...]:
        return tuple(sorted({self._known_as[id] for id, _ in side.seats if id}))


class Statistics:
    def __init__(self, games: Sequence[Digest], people: People) -> None:
        self.roster = Roster(games, people)
        finished = sorted((game for game in games if game.winner is not None), key=lambda game: game.started)
        self.games = len(finished)
        self.whole_biriba_count = sum(game.whole_biribas for game in finished)
        # A family that plays only Burraco is spoken to in its words.
        spoken = {game.vocabulary for game in finished}
        self.vocabulary: Vocabulary = spoken.pop() if len(spoken) == 1 else "biriba"
        self._all = [
            Appearance(game, side, index == game.winner)
            for game in finished
            for index, side in enumerate(game.sides)
        ]
        by_names: dict[tuple[str, ...], list[Appearance]] = defaultdict(list)
        for one in self._all:
            names = self.roster.named(one.side)
            for name in names:
                by_names[name,].append(one)
            if len(names) > 1:
                by_names[names].append(one)
        standings = [Standing(names, appearances) for names, appearances in by_names.items()]
        standings.sort(key=lambda one: (-one.wins, one.games, one.names))
        self.players = [one for one in standings if len(one.names) == 1]
        self.partnerships = [one for one in standings if len(one.names) > 1]

    def best_partner(self, name: str) -> Standing | None:
        """The partnership with the most wins; on a tie, the one that needed fewer games."""
        return next((one for one in self.partnerships if name in one.names and one.wins), None)

    def head_to_head(self, standing: Standing) -> list[Duel]:
        """Against each player, or for a partnership against each other partnership."""
        results = defaultdict(list)
        for one in standing.appearances:
            for index, side in enumerate(one.game.sides):
                names = self.roster.named(side)
                # Namesakes who played each other are one person here, and nobody is their own rival.
                if side is one.side or names == standing.names:
                    continue
                is_partnership = len(standing.names) > 1
                if is_partnership and len(names) < 2:
                    continue
                rivals = (" & ".join(names),) if is_partnership else names
                for rival in (rival for rival in rivals if rival not in standing.names):
                    results[rival].append((one.won, index == one.game.winner))
        duels = [
            Duel(rival, len(games), sum(won for won, _ in games), sum(lost for _, lost in games))
            for rival, games in results.items()
        ]
        return sorted(duels, key=lambda duel: (-duel.games, duel.rival))

    @property
    def best_round(self) -> Record | None:
        return _highest(Record(one.side.best_round or 0, one) for one in self._all)

    @property
    def biggest_comeback(self) -> Record | None:
        return _highest(Record(one.side.deficit, one) for one in self._all if one.won)

    @property
    def whole_biribas(self) -> list[Record]:
        """Every side that made some in a game, newest first."""
        counted = (Record(sum(one.side.biribas[at] for at in _WHOLE), one) for one in reversed(self._all))
        return [record for record in counted if record.value]

    @property
    def itemised_games(self) -> int:
        """The games that biriba counts rest on."""
        return len({one.game.id for one in self._all if one.side.itemised_rounds})


def _highest(records: Iterable[Record]) -> Record | None:
    return max((record for record in records if record.value > 0), key=lambda one: one.value, default=None)
