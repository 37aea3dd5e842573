"""Convex polygons, as lists of complex numbers that run clockwise on the screen."""

from collections.abc import Iterable, Sequence


def _cross(first: complex, second: complex) -> float:
    return (first.conjugate() * second).imag


def _edges(polygon: Sequence[complex]) -> Iterable[tuple[complex, complex]]:
    return zip(polygon, [*polygon[1:], *polygon[:1]], strict=True)


def area(polygon: Sequence[complex]) -> float:
    return sum(_cross(start, end) for start, end in _edges(polygon)) / 2


def contains(polygon: Sequence[complex], point: complex) -> bool:
    return all(_cross(end - start, point - start) >= 0 for start, end in _edges(polygon))


def intersection(polygon: Sequence[complex], other: Sequence[complex]) -> Sequence[complex]:
    for start, end in _edges(other):
        inside = []
        for here, there in _edges(polygon):
            depth, next_depth = _cross(end - start, here - start), _cross(end - start, there - start)
            if depth >= 0:
                inside.append(here)
            if depth * next_depth < 0:
                inside.append(here + (there - here) * depth / (depth - next_depth))
        polygon = inside
    return polygon


def hull(points: Iterable[complex]) -> list[complex]:
    ordered = sorted(points, key=lambda point: (point.real, point.imag))
    outline: list[complex] = []
    for sweep in (ordered, ordered[::-1]):
        half: list[complex] = []
        for point in sweep:
            while len(half) > 1 and _cross(half[-1] - half[-2], point - half[-2]) <= 0:
                half.pop()
            half.append(point)
        outline += half[:-1]
    return outline
