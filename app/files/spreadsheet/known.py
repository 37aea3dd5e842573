"""Which of a sheet's games the history has already, under any id."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from app.files.backup.report import GameLine
from app.files.spreadsheet.plan import PlannedGame
from app.files.spreadsheet.words import name_key
from app.model.dates import local_day
from app.storage.pacing import Progress, paced
from app.storage.repository import Repository
from app.storage.tinydb_file import DamagedError, NewerFormatError
from scoring import Side, score_game
from scoring.digest import Digest
from scoring.people import People, current_name

# What each side is called, in the sides' order.
Names = tuple[tuple[str, ...], ...]
# Our own sheets call the sides so where no names were given, and many a household does too.
_NO_NAME = frozenset(
    map(name_key, ("Us", "Them", "The others", "Εμείς", "Εσείς", "Οι άλλοι", "Noi", "Loro", "Gli altri"))
)
_ANYBODY = ("",)


class Sorted(NamedTuple):
    new: list[PlannedGame]
    already_here: list[GameLine]
    # They came from this sheet before, and are now among the deleted games.
    deleted: list[PlannedGame]


async def sort_out(
    games: Sequence[PlannedGame], repository: Repository, progress: Progress | None = None
) -> Sorted:
    """Each stored game stands for one row at most, so two equal results of one day stay two."""
    history, people = await repository.history(progress), (await repository.household.read()).people
    ids = {game.document.id for game in games}
    here, deleted = {one.id for one in history.games}, {one.id for one, _ in history.deleted}
    others = _Unclaimed(repository, people)
    candidates = [one for one in history.games if one.id not in ids] if ids - here else []
    async for digest in paced(candidates, len(candidates), progress):
        others.offer(digest)
    found = Sorted([], [], [])
    new, already_here, deleted_before = found
    async for game in paced(games, len(games), progress):
        if game.document.id in here or others.claim(game):
            already_here.append(GameLine.of("unchanged", game.document))
        else:
            (deleted_before if game.document.id in deleted else new).append(game)
    # Last, so that an unfinished game does not take the stored game that another row equals.
    for game in [game for game in new if not game.found.is_finished]:
        if await others.claim_played_on(game):
            new.remove(game)
            already_here.append(GameLine.of("unchanged", game.document))
    return found


class _Unclaimed:
    """The stored games that no row has yet been matched to."""

    def __init__(self, repository: Repository, people: People) -> None:
        self._repository, self._people = repository, people
        self._by_result: dict[Hashable, deque[str]] = defaultdict(deque)
        self._by_table: dict[Hashable, list[str]] = defaultdict(list)
        self._claimed: set[str] = set()

    def offer(self, game: Digest) -> None:
        day, totals = local_day(game.date), [side.total for side in game.sides]
        typed = [Side(side.name, side.players) for side in game.sides]
        today = [
            Side(side.name, tuple(current_name(id, name, self._people) for id, name in side.seats))
            for side in game.sides
        ]
        for names in dict.fromkeys((*_namings(typed), *_namings(today), (_ANYBODY,) * len(totals))):
            self._by_result[day, _result(names, totals)].append(game.id)
            self._by_result[None, _result(names, totals)].append(game.id)
            self._by_table[day, names].append(game.id)

    def claim(self, game: PlannedGame) -> bool:
        """A stored game of that day with the same totals, whose names agree or are missing on one part."""
        found = game.found
        namings, nameless = list(_namings(found.sides)), ((),) * len(found.sides)
        if found.day:
            namings.append((_ANYBODY,) * len(found.sides) if nameless in namings else nameless)
        for names in namings:
            ids = self._by_result.get((found.day, _result(names, found.totals)))
            while ids:
                if (id := ids.popleft()) not in self._claimed:
                    self._claimed.add(id)
                    return True
        return False

    async def claim_played_on(self, game: PlannedGame) -> bool:
        """A stored game that had these totals when the sheet was saved, and has gone on since."""
        found = game.found
        ids = (id for names in _namings(found.sides) for id in self._by_table.get((found.day, names), ()))
        for id in dict.fromkeys(id for id in ids if id not in self._claimed):
            with suppress(DamagedError, NewerFormatError):
                if record := await self._repository.load(id):
                    score = score_game(record.game)
                    if found.totals in ((0,) * len(found.totals), *score.running, *score.adjusted):
                        self._claimed.add(id)
                        return True
        return False


def _namings(sides: Sequence[Side]) -> Iterator[Names]:
    """By the players, and by the teams' names. A sheet cannot tell a team's name from one player's."""
    players = [tuple(sorted(name_key(name) for name in side.players if name)) for side in sides]
    teams = [() if name_key(side.name) in (*_NO_NAME, "") else (name_key(side.name),) for side in sides]
    yield tuple(own or team for own, team in zip(players, teams, strict=True))
    if any(teams):
        yield tuple(team or own for own, team in zip(players, teams, strict=True))


def _result(names: Names, totals: Sequence[int]) -> Hashable:
    return tuple(sorted(zip(names, totals, strict=True)))
