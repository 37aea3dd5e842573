"""Which two indices are corners of one card, by where they lie and what they show."""

from cmath import phase
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import log
from statistics import median
from typing import NamedTuple

from app.reader.marks import Mark
from app.reader.perspective import rank_sizes

_MOST_MISFIT = 8.5


class Pair(NamedTuple):
    """Two marks as corners of one card. `apart` is in rank heights, and `side` is the first mark's."""

    misfit: float
    first: Mark
    second: Mark
    apart: complex
    side: int
    is_across: bool
    is_down: bool


class Deck:
    """The size of this picture's cards: from an index across to the next, and down to the next."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        sure = [mark for mark in marks if mark.belief > 0.8 and mark.faces[-1] < 0.5] or marks
        self.rank_size = rank_sizes(sure)
        self.span = median(mark.span / self.rank_size(mark.at) for mark in sure)
        self.length = self.span * 1.45
        rights = sum(mark.is_right > 0.8 for mark in sure)
        self._odds_of_right = 1 if rights > 0.1 * len(sure) else 0.03
        # Cards that show two indices measure the deck better than the finder can.
        self._tolerance = 0.14
        pairs = [pair for pair in self.pairs(sure) if _likeness(pair.first, pair.second) > 0.6]
        spans = [abs(pair.apart.real) for pair in pairs if pair.is_across]
        lengths = [pair.apart.imag for pair in pairs if pair.is_down]
        self.span = median([*spans, self.span])
        self.length = median([*lengths, self.length] if len(lengths) != 1 else lengths)
        self._tolerance = 0.055 if len(lengths) > 2 else 0.09

    def side_cost(self, mark: Mark, side: int) -> float:
        right, left = (mark.is_right + 0.02) * self._odds_of_right, 1.02 - mark.is_right
        return -log((right if side > 0 else left) / (right + left))

    def pairs(self, marks: Sequence[Mark]) -> list[Pair]:
        found = (pair for first, second in combinations(marks, 2) for pair in self._ways(first, second))
        return sorted((pair for pair in found if pair.misfit < _MOST_MISFIT), key=lambda pair: pair.misfit)

    def _ways(self, first: Mark, second: Mark) -> Iterator[Pair]:
        if not 0.5 < abs(second.at - first.at) / (self.span * first.size) < 2.9:
            return
        is_down = (second.turn / first.turn).real < 0
        other = -second.turn if is_down else second.turn
        twist = phase(other / first.turn)
        if abs(twist) > 0.6:
            return
        along = first.turn / first.size + other / second.size
        apart = (second.at - first.at) / (along / abs(along) * self.rank_size((first.at + second.at) / 2))
        # A joker's mark may lie anywhere in its corner.
        slack = 1 + 0.8 * max(first.faces[-1], second.faces[-1])
        for side in (-1, 1):
            for is_across in (True, False) if is_down else (True,):
                error = apart / complex(-side * self.span * is_across, self.length * is_down)
                misses = ((abs(error) - 1) / self._tolerance, phase(error) / 0.07, twist / 0.11)
                misfit = sum(miss * miss for miss in misses) / 2 / slack**2
                if misfit < _MOST_MISFIT:
                    other_side = side if is_across == is_down else -side
                    misfit += self.side_cost(first, side) + self.side_cost(second, other_side)
                    misfit -= log(_likeness(first, second) + 0.004)
                    yield Pair(misfit, first, second, apart, side, is_across, is_down)


def _likeness(first: Mark, second: Mark) -> float:
    faces = [one * other for one, other in zip(first.faces, second.faces, strict=True)]
    suits = sum(one * other for one, other in zip(first.suits, second.suits, strict=True))
    return (sum(faces[:-1]) * (suits + 0.05) + faces[-1]) / (first.is_index * second.is_index)
