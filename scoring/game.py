"""A game: all that was entered for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from scoring.round import Round
from scoring.rules import MAX_TARGET, MIN_TARGET, Rules

# The sides that share one tally in a round.
Team = tuple[int, ...]
CHANGING_TABLES = (3, 5)


@dataclass(frozen=True)
class Side:
    """A player or a pair, with the team's name. An empty name means that none was given."""

    name: str = ""
    players: tuple[str, ...] = ("", "")

    def with_player(self, player: int, name: str) -> "Side":
        return replace(self, players=(*self.players[:player], name, *self.players[player + 1 :]))


@dataclass(frozen=True)
class Adjustment:
    """Points outside any round, `after` so many rounds: a penalty, a bonus, or a score from paper."""

    side: int
    points: int
    after: int = 0
    note: str = ""

    @property
    def is_starting_score(self) -> bool:
        return self.after == 0 and not self.note


@dataclass(frozen=True)
class DealerChange:
    """The round that comes `after` so many is dealt from this seat, and the deal moves on from there."""

    seat: int
    after: int


@dataclass(frozen=True)
class Substitution:
    """The player called `left` gave up this place `after` so many rounds. `Game.sides` has who plays now."""

    side: int
    player: int
    left: str
    after: int


# The fields of a game whose items lie between its rounds.
BETWEEN_ROUNDS = ("adjustments", "dealers", "substitutions")


def _place(line: Adjustment | DealerChange | Substitution) -> tuple[int, bool]:
    return line.after, not (isinstance(line, Adjustment) and line.is_starting_score)


def can_change_partners(sides: tuple[Side, ...]) -> bool:
    return len(sides) in CHANGING_TABLES and all(len(side.players) == 1 for side in sides)


@dataclass(frozen=True, kw_only=True)
class Game:
    """All that was entered for a game.

    It is over when a side reaches `target`, when `deals` rounds are played, or when it is `ended`; it needs
    one of the three. With `partners="changing"`, one plays against the others: `sides` is three or five
    single players, in seat order. Raises ValueError for any other such table, for a target outside 505 to
    5005, and for an adjustment or a `won_by` with a side that does not exist.
    """

    rules: Rules
    target: int | None = None
    sides: tuple[Side, ...]
    rounds: tuple[Round, ...] = ()
    # An index into `seats`.
    first_dealer: int = 0
    partners: Literal["fixed", "changing"] = "fixed"
    deals: int | None = None
    ended: bool = False
    # Who won, where no score was kept.
    won_by: int | None = None
    adjustments: tuple[Adjustment, ...] = ()
    dealers: tuple[DealerChange, ...] = ()
    substitutions: tuple[Substitution, ...] = ()

    def __post_init__(self) -> None:
        if self.target is None and self.deals is None and not self.ended:
            raise ValueError("a game needs a target or a number of deals, unless it has ended")
        if self.target is not None and not MIN_TARGET <= self.target <= MAX_TARGET:
            raise ValueError(f"the target must be from {MIN_TARGET} to {MAX_TARGET}")
        if self.deals is not None and self.deals < 1:
            raise ValueError("a game has at least one deal")
        if self.partners not in ("fixed", "changing"):
            raise ValueError(f'partners is {self.partners!r}, not "fixed" or "changing"')
        if self.partners_change and not can_change_partners(self.sides):
            raise ValueError("partners change only among three or five single players")
        if any(one.side not in range(len(self.sides)) for one in self.adjustments):
            raise ValueError(f"an adjustment's side must be 0 to {len(self.sides) - 1}")
        if self.won_by is not None and self.won_by not in range(len(self.sides)):
            raise ValueError(f"won_by must be 0 to {len(self.sides) - 1}")
        for name in BETWEEN_ROUNDS:
            object.__setattr__(self, name, tuple(sorted(getattr(self, name), key=_place)))

    @property
    def partners_change(self) -> bool:
        return self.partners == "changing"

    @property
    def is_bare_result(self) -> bool:
        """Only the final scores are known, as from an old notebook."""
        return self.ended and not self.rounds and all(one.is_starting_score for one in self.adjustments)

    @property
    def is_winner_only(self) -> bool:
        """Only who won is known. Once the game is given any score, the scores decide."""
        return self.won_by is not None and self.ended and not (self.rounds or self.adjustments)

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
        return seats_of(self.sides)

    @property
    def opening_seat(self) -> int:
        """Who deals the first round on the sheet. It is not `first_dealer` if that one's round is deleted."""
        return self.seats.index(self.dealer(0))

    def dealer(self, round_index: int) -> tuple[int, int]:
        changes = [one for one in self.dealers if one.after <= round_index]
        last = changes[-1] if changes else DealerChange(self.first_dealer, after=0)
        return self.seats[(last.seat + round_index - last.after) % len(self.seats)]

    def sides_in(self, round_index: int) -> tuple[Side, ...]:
        """With the players who sat there in that round."""
        sides = list(self.sides)
        for one in reversed(self.substitutions):
            if one.after > round_index:
                sides[one.side] = sides[one.side].with_player(one.player, one.left)
        return tuple(sides)

    @property
    def everyone(self) -> tuple[Side, ...]:
        """The sides, and after them each player who has left, alone."""
        return (*self.sides, *(Side("", (one.left,)) for one in self.substitutions))


def seats_of(sides: Sequence[Side]) -> tuple[tuple[int, int], ...]:
    return tuple(
        (index, player)
        for player in range(max(len(side.players) for side in sides))
        for index, side in enumerate(sides)
        if player < len(side.players)
    )
