"""What a column's dates say about one another."""

import re
from collections.abc import Iterable, Sequence
from datetime import date

from app.files.spreadsheet.dates import written_date

_TWO_SMALL_NUMBERS = re.compile(r"(?<!\d)\d{1,2}\D{1,3}\d{1,2}(?!\d)")
_THREE_PAIRS = re.compile(r"(\d\d)[-/.](\d\d)[-/.](\d\d)", re.ASCII)
_ISO = re.compile(r"\d{4}-\d\d-\d\d", re.ASCII)


def shown_order(cells: Iterable[str]) -> bool | None:
    """Whether the day is first, by the dates that can be only one way round. None unless they agree."""
    dates = (written_date(cell) for cell in set(cells) if _TWO_SMALL_NUMBERS.search(cell))
    orders = {found.shows_day_first for found in dates if found} - {None}
    return orders.pop() if len(orders) == 1 else None


def doubtful_dates(cells: Sequence[str], day_first: bool, is_xlsx: bool) -> frozenset[str]:
    """Those that read well alone, but that the column shows to mean something else."""
    if _is_in_order(cells, day_first):
        return frozenset()
    return _year_first(cells) | (_swapped_by_excel(cells) if is_xlsx else frozenset())


def _year_first(cells: Sequence[str]) -> frozenset[str]:
    """25-08-15, 25-09-03 and 25-09-21 are in order only with the year first."""
    short = [cell for cell in cells if _THREE_PAIRS.fullmatch(cell)]
    full = [f"20{cell}" for cell in short]
    repeats_first = len({cell[:2] for cell in short}) < len({cell[-2:] for cell in short})
    if repeats_first and all(map(written_date, full)) and _is_in_order(full, day_first=True):
        return frozenset(short)
    return frozenset()


def _swapped_by_excel(cells: Sequence[str]) -> frozenset[str]:
    """An Excel that expects the month first leaves 15/8 as text, and makes 3/9 the ninth of March."""
    converted = {cell: found for cell in cells if _ISO.fullmatch(cell) and (found := written_date(cell))}
    typed = [found for cell in cells if (found := written_date(cell)) and not found.is_ordered]
    if not typed or any(found.is_ambiguous for found in typed):
        return frozenset()
    if any(found.day > 12 for found in converted.values()):
        return frozenset()
    return frozenset(cell for cell, found in converted.items() if found.day != found.month)


def _is_in_order(cells: Sequence[str], day_first: bool) -> bool:
    """Oldest first or newest first. Two dates are always one or the other, so they must be oldest first."""
    days: list[date] = [
        day for cell in cells if (found := written_date(cell)) and (day := found.to_date(day_first))
    ]
    return days == sorted(days) or (len(set(days)) > 2 and days == sorted(days, reverse=True))
