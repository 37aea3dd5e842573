"""What the players enter for a round, and its itemised score."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from scoring.cards import Cards, Suit
from scoring.melds import Meld, read_meld
from scoring.rules import Biriba, Biribaki, Rules


@dataclass(frozen=True, kw_only=True)
class Tally:
    """One side's round. The fields add up, except `total`, which stands alone."""

    melds: tuple[Cards, ...] = ()
    card_points: int = 0
    biribas: tuple[Biriba, ...] = ()
    hand: Cards = ()
    hand_points: int = 0
    biribaki: Biribaki = Biribaki.NOT_TAKEN
    total: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.biribaki, Biribaki):
            object.__setattr__(self, "biribaki", Biribaki(self.biribaki))

    @property
    def has_laid_nothing(self) -> bool:
        return not (self.melds or self.card_points or self.biribas)


@dataclass(frozen=True, kw_only=True)
class Round:
    """A tally for each side, the trump, and the index of the side that closed.

    Where partners change, `alone` is the side that played alone. The tallies, which `closed_by` counts,
    are then those of `Game.teams(alone)`.

    Raises ValueError for a trump that names no suit, or a closer that is none of the sides.
    """

    tallies: tuple[Tally, ...]
    trump: Suit | None = None
    closed_by: int | None = None
    alone: int | None = None

    def __post_init__(self) -> None:
        if self.trump and not isinstance(self.trump, Suit):
            object.__setattr__(self, "trump", Suit(self.trump))
        if self.closed_by is not None and self.closed_by not in range(len(self.tallies)):
            raise ValueError(
                f"closed_by is {self.closed_by!r}, but the sides are 0 to {len(self.tallies) - 1}"
            )


class Reason(StrEnum):
    """What a line of a receipt gives its points for.

    One that a single number of `Rules` pays has the name of that field.
    """

    MELD = "meld"
    CARD_POINTS = "card_points"
    BIRIBA = "biriba"
    BIRIBAKI = "biribaki"
    CLOSING = "closing"
    HAND = "hand"
    HAND_POINTS = "hand_points"
    TOTAL = "total"
    NO_BIRIBA = "no_biriba"
    NO_MELD = "no_meld"


@dataclass(frozen=True)
class Line:
    """One line of a receipt. `about` is the meld, biriba, biribaki or held cards that it scores."""

    reason: Reason
    points: int
    about: Meld | Biriba | Biribaki | Cards | None = None


@dataclass(frozen=True)
class SideScore:
    """One side's receipt for a round: its `lines` add up to its `total`."""

    lines: tuple[Line, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)

    @property
    def biribas(self) -> tuple[Biriba, ...]:
        return tuple(line.about for line in self.lines if isinstance(line.about, Biriba))


def score_tally(tally: Tally, rules: Rules, *, trump: Suit | None = None, closed: bool = False) -> SideScore:
    """One side's receipt. An illegal meld has no line; `score_game` reports it."""
    if tally.total is not None:
        return SideScore((Line(Reason.TOTAL, tally.total),))
    return SideScore(tuple(_lines(tally, rules, trump, closed)))


def _lines(tally: Tally, rules: Rules, trump: Suit | None, closed: bool) -> Iterator[Line]:
    melds = [meld for cards in tally.melds if isinstance(meld := read_meld(cards, rules), Meld)]
    for meld in melds:
        yield Line(Reason.MELD, rules.points(meld.cards), meld)
    if tally.card_points:
        yield Line(Reason.CARD_POINTS, tally.card_points)
    laid = (meld.biriba(trump, rules) for meld in melds)
    biribas = (*filter(None, laid), *map(rules.counted_as, tally.biribas))
    for biriba in biribas:
        yield Line(Reason.BIRIBA, rules.bonus(biriba), biriba)
    if rules.no_meld is not None and tally.has_laid_nothing:
        yield Line(Reason.NO_MELD, rules.no_meld)
    else:
        if rules.no_biriba and not biribas:
            yield Line(Reason.NO_BIRIBA, rules.no_biriba)
        if rules.biribaki[tally.biribaki]:
            yield Line(Reason.BIRIBAKI, rules.biribaki[tally.biribaki], tally.biribaki)
    if closed and rules.closing:
        yield Line(Reason.CLOSING, rules.closing)
    if tally.hand:
        yield Line(Reason.HAND, -rules.points(tally.hand), tally.hand)
    if tally.hand_points:
        yield Line(Reason.HAND_POINTS, -tally.hand_points)
