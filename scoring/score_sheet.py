"""A game's score sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from scoring.game import Game, Team
from scoring.problems import Problem, find_problems
from scoring.round import Round, SideScore, score_tally

Totals = tuple[int, ...]


@dataclass(frozen=True)
class RoundScore:
    """A round's receipts, one for each tally, and all that is wrong or doubtful in it."""

    sides: tuple[SideScore, ...]
    problems: tuple[Problem, ...]
    # One for each of the game's sides. None when the round has an error; it then adds nothing.
    scores: tuple[int, ...] | None
    # For each tally, the sides behind it, and what each of them gets from it.
    teams: tuple[Team, ...]
    shares: tuple[int, ...]

    def tally_of(self, side: int) -> int:
        return next(index for index, team in enumerate(self.teams) if side in team)


@dataclass(frozen=True)
class GameScore:
    """A game's score sheet: each round's score, the totals, and who has won."""

    target: int | None
    rounds: tuple[RoundScore, ...]
    # The totals after each round.
    running: tuple[Totals, ...]
    totals: Totals
    # The least that each side's first meld must be worth in the next deal; 0 for no minimum.
    opening: tuple[int, ...]
    # Its deals have been played, or the table has ended it.
    stopped: bool
    # The totals after each of the game's adjustments.
    adjusted: tuple[Totals, ...]
    # The totals before each round, and at the end.
    course: tuple[Totals, ...]
    # The winner of a game with no scores, whose totals are all 0.
    won_by: int | None = None

    @property
    def has_scores(self) -> bool:
        return self.won_by is None

    @property
    def leaders(self) -> tuple[int, ...]:
        if self.won_by is not None:
            return (self.won_by,)
        return tuple(side for side, total in enumerate(self.totals) if total == max(self.totals))

    @property
    def lead(self) -> int:
        """How far the first side is ahead of the second."""
        first, second = sorted(self.totals, reverse=True)[:2]
        return first - second

    @property
    def _is_at_target(self) -> bool:
        return self.target is not None and max(self.totals) >= self.target

    @property
    def tied(self) -> bool:
        """The leaders have reached the target level, so another round is played."""
        return self._is_at_target and len(self.leaders) > 1 and not self.stopped

    @property
    def finished(self) -> bool:
        """Won or drawn."""
        return self.stopped or (self._is_at_target and not self.tied)

    @property
    def winner(self) -> int | None:
        return self.leaders[0] if self.finished and len(self.leaders) == 1 else None

    def needs(self, side: int) -> int:
        return 0 if self.target is None else max(0, self.target - self.totals[side])

    def progress(self, side: int) -> float:
        """Towards the target; with none, towards the leader."""
        return min(1.0, max(0.0, self.totals[side] / (self.target or max(1, *self.totals))))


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
    rounds, totals = tuple(rounds), [0] * len(game.sides)
    running: list[Totals] = []
    adjusted: list[Totals] = []
    course: list[Totals] = []
    for index, round in enumerate((*rounds, None)):
        for adjustment in game.adjustments[len(adjusted) :]:
            if adjustment.after > index and round is not None:
                break
            totals[adjustment.side] += adjustment.points
            adjusted.append(tuple(totals))
        course.append(tuple(totals))
        if round is not None:
            if round.scores is not None:
                totals = list(map(sum, zip(totals, round.scores, strict=True)))
            running.append(tuple(totals))
    return GameScore(
        game.target,
        rounds,
        tuple(running),
        tuple(totals),
        opening=tuple(map(game.rules.opening_at, totals)),
        stopped=game.ended or (game.deals is not None and len(rounds) >= game.deals),
        adjusted=tuple(adjusted),
        course=tuple(course),
        won_by=game.won_by if game.is_winner_only else None,
    )


def score_game(game: Game) -> GameScore:
    """Score every round, and add them up with the adjustments. A round with an error adds nothing."""
    return add_up((score_round(round, game) for round in game.rounds), game)
