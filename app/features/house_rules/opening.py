"""The opening minimum as it is typed. The rows keep their order, and may be half typed."""

from collections.abc import Sequence

from app.model import limits
from app.session.typed import whole_number
from scoring import OpeningStep

# The total that a step starts from, empty for the first deal, and its points.
OpeningRow = tuple[str, str]


def rows_of(steps: Sequence[OpeningStep]) -> tuple[OpeningRow, ...]:
    return tuple(("" if start is None else str(start), str(points)) for start, points in steps)


def steps_of(rows: Sequence[OpeningRow]) -> tuple[OpeningStep, ...] | None:
    """None unless every row is a step, and no two start from the same total."""
    steps = []
    for typed_start, typed_points in rows:
        start = whole_number(typed_start, -limits.SUM, limits.SUM)
        points = whole_number(typed_points, 0, limits.SUM)
        if points is None or (start is None and typed_start.strip()):
            return None
        steps.append(OpeningStep(start, points))
    return tuple(steps) if len({step.start for step in steps}) == len(steps) else None


def with_one_more(rows: Sequence[OpeningRow]) -> tuple[OpeningRow, ...]:
    start, points = max((steps_of(rows) or ()), key=lambda step: step.start or 0, default=(500, 50))
    return (*rows, (str((start or 0) + 1000), str(points + 25)))
