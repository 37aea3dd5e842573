"""Dates and numbers as people type them into a form."""

import re
from collections.abc import Sequence
from datetime import date, timedelta

from app.model import limits
from app.model.dates import is_allowed, today
from app.session.commands import FormError
from app.words.translator import Translator

# A day, a month and a year, as typed.
TypedDate = tuple[str, ...]
NO_DATE = ("", "", "")


# 3.005 is how three thousand and five is written in Greece.
_NUMBER = re.compile(r"([-−–+]?) *([0-9]{1,3}[., ][0-9]{3}|[0-9]{1,9})")


def whole_number(typed: str, low: int, high: int) -> int | None:
    found = _NUMBER.fullmatch(typed.strip())
    if not found:
        return None
    size = int(re.sub("[., ]", "", found[2]))
    number = size if found[1] in ("", "+") else -size
    return number if low <= number <= high else None


def score_of(t: Translator, typed: str) -> int:
    points = whole_number(typed, -limits.SUM, limits.SUM)
    if points is None:
        raise FormError(t("Type the points as a whole number, {limit} at most.", limit=limits.SUM))
    return points


def scores_of(t: Translator, typed: Sequence[str]) -> tuple[int, ...]:
    if not all(score.strip() for score in typed):
        raise FormError(t("Type both scores."))
    return tuple(score_of(t, score) for score in typed)


def with_other_sign(typed: str) -> str:
    return typed.strip()[1:] if typed.strip()[:1] in tuple("-−–") else f"-{typed.strip().removeprefix('+')}"


def as_typed(day: str) -> TypedDate:
    return tuple(str(int(part)) for part in reversed(day.split("-"))) if day else NO_DATE


def past_day_of(t: Translator, typed: TypedDate) -> str:
    if not all(part.strip() for part in typed):
        raise FormError(t("Type the day, the month and the year."))
    day = day_typed(t, typed, is_last=False)
    if day > today():
        raise FormError(t("That day has not come yet: {date}.", date=t.date(day)))
    return day


def day_typed(t: Translator, typed: TypedDate, *, is_last: bool) -> str:
    day, month, year = (part.strip() for part in typed)
    if not (day or month or year):
        return ""
    if not year or (day and not month):
        raise FormError(t("Type the day, the month and the year."))
    try:
        found = date(_year(year), int(month or (12 if is_last else 1)), int(day or 1))
        if is_last and not day:
            found = (found + timedelta(days=31)).replace(day=1) - timedelta(days=1)
    except (ValueError, OverflowError):
        found = date.min
    if not is_allowed(found):
        raise FormError(t("There is no such date: {date}.", date="/".join(filter(None, (day, month, year)))))
    return found.isoformat()


def _year(typed: str) -> int:
    """Two digits are the last such year that has begun."""
    this_year = int(today()[:4])
    return this_year - (this_year - int(typed)) % 100 if len(typed) == 2 else int(typed)
