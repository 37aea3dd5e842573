"""A card in the picture: where it lies, and what it may be."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import prod

from app.reader.marks import FACES, Mark
from scoring import Card, Suit
from scoring.cards import JOKER, RANKS

# However sure the models are, a deck that they never saw can fool them this often.
_WRONG_FACE, _WRONG_SUIT, _MISSED_JOKER, _NOT_THERE = 0.0006, 0.003, 0.002, 0.0005


@dataclass(frozen=True, eq=False)
class SeenCard:
    centre: complex
    # From the centre to the middle of the right edge, and of the bottom edge.
    right: complex
    down: complex
    marks: tuple[Mark, ...]
    # The chance of each card; under None, that there is no card here.
    chances: dict[Card | None, float]

    @property
    def corners(self) -> list[complex]:
        return [self.centre + x * self.right + y * self.down for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1))]

    def grown(self, by: float) -> list[complex]:
        return [self.centre + (corner - self.centre) * by for corner in self.corners]

    @property
    def width(self) -> float:
        return 2 * abs(self.right)

    @property
    def shown_at(self) -> complex:
        """The middle of what shows of it."""
        return sum(mark.at for mark in self.marks) / len(self.marks) if self.marks else self.centre

    @property
    def is_there(self) -> bool:
        return self.chances[None] < 0.5

    @cached_property
    def is_legible(self) -> bool:
        best = max(self.chances, key=self.chances.__getitem__)
        return bool(best and self.marks and self.chance_of(best.rank) > 0.7)

    @property
    def is_plain_to_see(self) -> bool:
        return (
            self.is_legible
            and self.chances[None] < 0.01
            and (self.chances[JOKER] < 0.5 or len(self.marks) > 1)
        )

    @property
    def is_whole(self) -> bool:
        """It shows an index at each end."""
        return any((mark.turn / self.marks[0].turn).real < 0 for mark in self.marks if mark.belief > 0.3)

    def chance_of(self, rank: str) -> float:
        return sum(chance for card, chance in self.chances.items() if card and card.rank == rank)


def chances_of(marks: Sequence[Mark]) -> dict[Card | None, float]:
    """A card's indices tend to be misread alike, so they count for less than their number."""
    weights = (
        [mark.belief / sum(one.belief for one in marks) ** 0.4 for mark in marks] if len(marks) > 1 else [1]
    )

    def together(views: list[Sequence[float]], floor: float) -> list[float]:
        joint = [
            prod(
                (view[at] / sum(view) + 0.001) ** weight for view, weight in zip(views, weights, strict=True)
            )
            for at in range(len(views[0]))
        ]
        return [max(one / sum(joint), floor) for one in joint]

    faces = together([mark.faces for mark in marks], _WRONG_FACE)
    suits = together([mark.suits for mark in marks], _WRONG_SUIT)
    absent = max(prod(1 - mark.belief for mark in marks), _NOT_THERE)
    chances: dict[Card | None, float] = {
        Card(rank, suit): max(faces[FACES.index(rank)] * of_suit, _WRONG_FACE / 2) * (1 - absent)
        for rank in RANKS
        for suit, of_suit in zip(Suit, suits, strict=True)
    }
    return chances | {JOKER: max(faces[-1], _MISSED_JOKER) * (1 - absent), None: absent}
