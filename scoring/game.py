"""A game, and its score sheet."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from scoring.problems import Problem, find_problems
from scoring.round import Round, SideScore, score_tally
from scoring.rules import MAX_TARGET, MIN_TARGET, Rules

# The sides that share one tally in a round.
Team = tuple[int, ...]
CHANGING_TABLES = (3, 5)


@dataclass(frozen=True)
class Side:
    """A player or a pair, with the team's name. An empty name means that none was given."""

    name: str = ""
    players: tuple[str, ...] = ("", "")


def can_change_partners(sides: tuple[Side, ...]) -> bool:
    return len(sides) in CHANGING_TABLES and all(len(side.players) == 1 for side in sides)


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that was entered for a game.

    With `partners="changing"`, one plays against the others: `sides` is three or five single players, in
    seat order. Raises ValueError for any other such table, and for a target outside 505 to 5005.
    """

    rules: Rules
    target: int
    sides: tuple[Side, ...]
    rounds: tuple[Round, ...] = ()
    # An index into `seats`.
    first_dealer: int = 0
    partners: Literal["fixed", "changing"] = "fixed"

    def __post_init__(self) -> None:
        if not MIN_TARGET <= self.target <= MAX_TARGET:
            raise ValueError(f"the target must be from {MIN_TARGET} to {MAX_TARGET}")
        if self.partners not in ("fixed", "changing"):
            raise ValueError(f'partners is {self.partners!r}, not "fixed" or "changing"')
        if self.partners_change and not can_change_partners(self.sides):
            raise ValueError("partners change only among three or five single players")

    @property
    def partners_change(self) -> bool:
        return self.partners == "changing"

    def teams(self, alone: int | None = None) -> tuple[Team, ...]:
        """The sides behind each tally of a round: the lone player, then the pairs from the next seat on."""
        count = len(self.sides)
        if alone is None:
            return tuple((side,) for side in range(count))
        if not self.partners_change or alone not in range(count):
            raise ValueError(f"side {alone!r} cannot play alone in this game")
        others = [(alone + step) % count for step in range(1, count)]
        pairs = len(others) // 2
        return ((alone,), *(tuple(others[first::pairs]) for first in range(pairs)))

    @property
    def seats(self) -> tuple[tuple[int, int], ...]:
        """(side, player) in dealing order: partners sit apart."""
        return tuple(
            (index, player)
            for player in range(max(len(side.players) for side in self.sides))
            for index, side in enumerate(self.sides)
            if player < len(side.players)
        )

    def dealer(self, round_index: int) -> tuple[int, int]:
        return self.seats[(self.first_dealer + round_index) % len(self.seats)]


@dataclass(frozen=True)
class RoundScore:
    """A round's receipts, one for each tally, and all that is wrong or doubtful in it."""

    sides: tuple[SideScore, ...]
    problems: tuple[Problem, ...]
    # One for each of the game's sides. None when the round has an error; it then adds nothing.
    scores: tuple[int, ...] | None
    # For each tally, the sides behind it, and what each of them gets from it.
    teams: tuple[Team, ...] = ()
    shares: tuple[int, ...] = ()

    def tally_of(self, side: int) -> int:
        return next(index for index, team in enumerate(self.teams) if side in team)


@dataclass(frozen=True)
class GameScore:
    """A game's score sheet: each round's score, the totals, and who has won."""

    target: int
    rounds: tuple[RoundScore, ...]
    # The totals after each round.
    running: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]
    # The least that each side's first meld must be worth in the next deal; 0 for no minimum.
    opening: tuple[int, ...] = ()

    @property
    def finished(self) -> bool:
        return self.winner is not None

    @property
    def tied(self) -> bool:
        """The leaders have reached the target level, so another round is played."""
        best = max(self.totals)
        return best >= self.target and self.totals.count(best) > 1

    @property
    def winner(self) -> int | None:
        best = max(self.totals)
        return self.totals.index(best) if best >= self.target and not self.tied else None

    def needs(self, side: int) -> int:
        return max(0, self.target - self.totals[side])

    def progress(self, side: int) -> float:
        return min(1.0, max(0.0, self.totals[side] / self.target))


def score_round(round: Round, game: Game) -> RoundScore:
    """Score a round by a game's rules and sides; it need not be one of the game's rounds."""
    sides = tuple(
        score_tally(tally, game.rules, trump=round.trump, closed=round.closed_by == index)
        for index, tally in enumerate(round.tallies)
    )
    teams = game.teams(round.alone)
    if round.alone is not None and len(teams) != len(sides):
        raise ValueError(f"a round in which one plays alone has {len(teams)} tallies at this table")
    players = [sum(len(game.sides[side].players) for side in team) for team in teams]
    problems = find_problems(round, sides, game.rules, players)
    shares = tuple(
        receipt.total if len(team) == 1 else game.rules.half_of(receipt.total)
        for team, receipt in zip(teams, sides, strict=False)
    )
    by_side = {side: share for team, share in zip(teams, shares, strict=False) for side in team}
    has_error = any(problem.severity == "error" for problem in problems)
    scores = None if has_error else tuple(by_side[side] for side in sorted(by_side))
    return RoundScore(sides, problems, scores, teams, shares)


def add_up(rounds: Iterable[RoundScore], game: Game) -> GameScore:
    rounds = tuple(rounds)
    totals = (0,) * len(game.sides)
    running = []
    for round in rounds:
        if round.scores is not None:
            totals = tuple(map(sum, zip(totals, round.scores, strict=True)))
        running.append(totals)
    return GameScore(game.target, rounds, tuple(running), totals, tuple(map(game.rules.opening_at, totals)))


def score_game(game: Game) -> GameScore:
    """Score every round and add them up. A round with an error adds nothing."""
    return add_up((score_round(round, game) for round in game.rounds), game)
