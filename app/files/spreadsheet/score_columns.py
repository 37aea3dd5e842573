"""Which columns of numbers are scores, and not counters, years, tallies or sums of other columns."""

from collections.abc import Sequence
from itertools import combinations, pairwise
from statistics import median

from app.files.spreadsheet.dates import year_of
from app.files.spreadsheet.profiles import Profile
from app.model import limits
from scoring.rules import MAX_TARGET, MIN_TARGET

# The highest target and a very good last round.
HIGHEST_LIKELY_SCORE = MAX_TARGET + 2_500
# A short heading such as N may be somebody's initial.
_MAY_HOLD_SCORES = (None, "side", "players", "winner", "loser", "total", "game", "round")
_HIGHEST_TALLY = 200
# Sums are looked for among all pairs of columns, which is too slow for more than these.
_MOST_COMPARED = 12


def score_columns(columns: Sequence[Profile]) -> list[Profile]:
    numeric = [column for column in columns if column.content == "number"]
    headed = [column for column in numeric if column.topic == "score"]
    if len(headed) > 1:
        return _not_derived(headed)
    likely = [
        column
        for column in numeric
        if column.topic == "score" or (column.topic in _MAY_HOLD_SCORES and _could_be_scores(column))
    ]
    # "Total A" and "Total B" are the scores only where nothing else is.
    plain = [column for column in likely if column.topic != "total"]
    found = _not_derived(plain if len(plain) > 1 else likely)
    for is_likelier in (_varies, _ends_as_scores_do):
        if len(better := [column for column in found if is_likelier(column)]) > 1:
            found = better
    return found


def holds_years(column: Profile) -> bool:
    """Scores such as 1950 and 2015 could be years, but do not stay so close together."""
    years = [year_of(cell) or 0 for cell in column.cells.values()]
    return len(years) > 1 and all(years) and all(abs(a - b) <= 2 for a, b in pairwise(years))


def _could_be_scores(column: Profile) -> bool:
    numbers = list(column.numbers.values())
    if len(numbers) < len(column.cells) / 2:
        return column.topic != "game"
    if column.topic in ("game", "round") and any(number % 5 for number in numbers):
        return False
    is_somebodys = column.heading.name and all(number % 5 == 0 for number in numbers)
    if (holds_years(column) and not is_somebodys) or median(map(abs, numbers)) > limits.SUM:
        return False
    steps = [after - before for before, after in pairwise(numbers)]
    if len(steps) > 1 and sum(abs(step) <= 1 for step in steps) > len(steps) * 0.7 and any(steps):
        return False
    # Somebody who played once or twice may well have scored little.
    is_small = all(0 <= number < _HIGHEST_TALLY for number in numbers)
    return not is_small or (len(numbers) < 3 and all(number % 5 == 0 for number in numbers) and any(numbers))


def _varies(column: Profile) -> bool:
    """A target does not."""
    numbers = set(column.numbers.values())
    return len(column.numbers) < 3 or len(numbers) > 1 or min(numbers) < MIN_TARGET


def _ends_as_scores_do(column: Profile) -> bool:
    """Every card and bonus is a multiple of five."""
    return sum(number % 5 == 0 for number in column.numbers.values()) * 2 >= len(column.numbers)


def _not_derived(columns: list[Profile]) -> list[Profile]:
    kept = [column for column in columns if not _only_grows(column)]
    if len(kept) <= _MOST_COMPARED:
        # From the right, since of three columns that add up, the last is the one that was worked out.
        for column in reversed(kept.copy()):
            others = [other for other in kept if other is not column]
            if len(others) > 1 and (_accumulates(column, others) or _combines(column, others)):
                kept.remove(column)
    return kept


def _only_grows(column: Profile) -> bool:
    numbers = list(column.numbers.values())
    falls = sum(after <= before for before, after in pairwise(numbers))
    return len(numbers) > 2 and sorted(numbers)[-2] > HIGHEST_LIKELY_SCORE and falls <= len(numbers) // 5


def _accumulates(column: Profile, others: Sequence[Profile]) -> bool:
    steps = {at: after - before for (_, before), (at, after) in pairwise(column.numbers.items())}
    return any(
        _mostly([other.numbers.get(at, 0) == step for at, step in steps.items() if step]) for other in others
    )


def _combines(column: Profile, others: Sequence[Profile]) -> bool:
    """The sum or the difference of two others."""
    return len(column.numbers) > 1 and any(
        _mostly(
            [
                at in a and at in b and abs(number) in (abs(a[at] + b[at]), abs(a[at] - b[at]))
                for at, number in column.numbers.items()
            ]
        )
        for a, b in combinations([other.numbers for other in others], 2)
    )


def _mostly(findings: list[bool]) -> bool:
    return sum(findings) * 2 > len(findings)
