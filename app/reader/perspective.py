"""In a photo taken at a slant, cards shrink with distance."""

from collections.abc import Callable, Sequence
from math import exp, log
from statistics import fmean

from app.reader.marks import Mark


def rank_sizes(marks: Sequence[Mark]) -> Callable[[complex], float]:
    """A rank's height anywhere in the picture: a plane through the marks, held level where they are few."""
    middle = sum(mark.at for mark in marks) / len(marks)
    level = fmean(log(mark.size) for mark in marks)
    points = [(mark.at - middle, log(mark.size) - level) for mark in marks]
    stiffness = (25 * exp(level)) ** 2
    xx = stiffness + sum(at.real**2 for at, _ in points)
    yy = stiffness + sum(at.imag**2 for at, _ in points)
    xy = sum(at.real * at.imag for at, _ in points)
    pull = sum(at * rise for at, rise in points)
    slope = complex(yy * pull.real - xy * pull.imag, xx * pull.imag - xy * pull.real) / (xx * yy - xy**2)
    return lambda at: exp(level + ((at - middle) * slope.conjugate()).real)
