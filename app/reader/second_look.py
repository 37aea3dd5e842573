"""Decides which marks are indices, with another look at the unclear ones."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import exp, log

from app.reader.marks import Mark, name
from app.reader.perspective import rank_sizes
from app.reader.picture import Picture

_LEAST_BELIEF = 0.03
# Those of four jokers that show every corner.
_MOST_JOKER_MARKS = 16


async def indices_among(picture: Picture, marks: Sequence[Mark]) -> list[Mark]:
    """The second look is better aimed, at the deck's own size, and turned in case the finder was wrong."""
    if not marks:
        return []
    rank_size = rank_sizes([mark for mark in marks if _is_clear(mark) and mark.heat > 0.3] or marks[:3])
    tries: list[tuple[int, complex, Mark]] = []
    for number, mark in enumerate(marks):
        turns: list[complex] = [1] if not _is_clear(mark) and (mark.is_index > 0.1 or mark.heat > 0.2) else []
        turns += [-1, 1j, -1j] if max(mark.faces) < 0.7 and mark.heat > 0.2 else []
        upright = mark.turn / mark.size * rank_size(mark.at)
        tries += [(number, by, replace(mark, turn=upright * by)) for by in turns]
    best = list(marks)
    for (number, by, first), seen in zip(tries, await name(picture, [one[2] for one in tries]), strict=True):
        if by == 1:
            best[number] = replace(
                seen, faces=_mean(seen.faces, first.faces), suits=_mean(seen.suits, first.suits)
            )
        elif max(seen.faces) > max(0.8, *best[number].faces):
            best[number] = seen
    return _without_a_pattern(
        _without_doubles([replace(mark, belief=_belief(mark, rank_size)) for mark in best])
    )


def _without_a_pattern(marks: list[Mark]) -> list[Mark]:
    """So many jokers are the stars on a cloth. A real one is then found by its place."""
    others = [mark for mark in marks if mark.faces[-1] < 0.5 * mark.is_index]
    jokers = sum(mark.belief for mark in marks) - sum(mark.belief for mark in others)
    return others if jokers > _MOST_JOKER_MARKS else marks


def _is_clear(mark: Mark) -> bool:
    return max(mark.faces) > 0.95 and max(mark.suits) > 0.95


def _mean(second: Sequence[float], first: Sequence[float]) -> list[float]:
    return [0.65 * new + 0.35 * old for new, old in zip(second, first, strict=True)]


def _belief(mark: Mark, rank_size: Callable[[complex], float]) -> float:
    by_namer = min(max(mark.is_index, 0.002), 0.995)
    odds = log(by_namer / (1 - by_namer)) + 2.5 * log(mark.heat / 0.35)
    # A blot has no clear face, or passes for a joker; and a deck's indices are all of one size.
    odds += 1.5 * log(max(mark.faces) / mark.is_index) - mark.faces[-1]
    odds -= min((log(mark.size / rank_size(mark.at)) / 0.17) ** 2 / 2, 4)
    return 1 / (1 + exp(-odds))


def _without_doubles(marks: Sequence[Mark]) -> list[Mark]:
    kept: list[Mark] = []
    for mark in sorted(marks, key=lambda mark: mark.belief, reverse=True):
        if mark.belief > _LEAST_BELIEF and not any(_is_same_place(mark, other) for other in kept):
            kept.append(mark)
    return kept


def _is_same_place(mark: Mark, other: Mark) -> bool:
    away = (mark.at - other.at) / other.turn
    return abs(away.real) < 0.4 and abs(away.imag) < 0.6
