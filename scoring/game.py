"""A game, and its score sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.problems import Problem, find_problems
from scoring.round import Round, SideScore, score_tally
from scoring.rules import MAX_TARGET, MIN_TARGET, Rules


@dataclass(frozen=True)
class Side:
    """A player or a pair, with the team's name. An empty name means that none was given."""

    name: str = ""
    players: tuple[str, ...] = ("", "")


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that was entered for a game. Raises ValueError for a target outside 505 to 5005."""

    rules: Rules
    target: int
    sides: tuple[Side, ...]
    rounds: tuple[Round, ...] = ()
    # An index into `seats`.
    first_dealer: int = 0

    def __post_init__(self) -> None:
        if not MIN_TARGET <= self.target <= MAX_TARGET:
            raise ValueError(f"the target must be from {MIN_TARGET} to {MAX_TARGET}")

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
    """A round's receipts, one for each side, and all that is wrong or doubtful in it."""

    sides: tuple[SideScore, ...]
    problems: tuple[Problem, ...]
    # None when the round has an error; it then adds nothing.
    scores: tuple[int, ...] | None


@dataclass(frozen=True)
class GameScore:
    """A game's score sheet: each round's score, the totals, and who has won."""

    target: int
    rounds: tuple[RoundScore, ...]
    # The totals after each round.
    running: tuple[tuple[int, ...], ...]
    totals: tuple[int, ...]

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
    problems = find_problems(round, sides, game.rules, [len(side.players) for side in game.sides])
    has_error = any(problem.severity == "error" for problem in problems)
    return RoundScore(sides, problems, None if has_error else tuple(side.total for side in sides))


def add_up(rounds: Iterable[RoundScore], game: Game) -> GameScore:
    rounds = tuple(rounds)
    totals = (0,) * len(game.sides)
    running = []
    for round in rounds:
        if round.scores is not None:
            totals = tuple(map(sum, zip(totals, round.scores, strict=True)))
        running.append(totals)
    return GameScore(game.target, rounds, tuple(running), totals)


def score_game(game: Game) -> GameScore:
    """Score every round and add them up. A round with an error adds nothing."""
    return add_up((score_round(round, game) for round in game.rounds), game)
