"""Dates as they are stored: ISO 8601 in UTC, so that the texts sort by time, or a day alone."""

from datetime import UTC, date, datetime, timedelta

from app.storage.format import limits
from app.storage.format.fields import Node

_EARLIEST, _LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 12, 31, tzinfo=UTC)
# A game begun before six in the morning belongs to the evening before.
_NIGHT = timedelta(hours=6)


def timestamp(moment: datetime | None = None) -> str:
    """Always one that can be read back, however wrong the clock is."""
    moment = min(max(moment or datetime.now(UTC), _EARLIEST), _LATEST)
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


def read_date(node: Node | None) -> str:
    if node is None:
        return ""
    text = node.text(limits.NAME)
    try:
        moment = datetime.fromisoformat(text.upper())
    except ValueError:
        moment = datetime.min
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    if not _EARLIEST <= moment <= _LATEST:
        node.fail("not_a_date", value=text)
    # A day alone is that day in every time zone.
    return moment.date().isoformat() if len(text) <= len("2026-12-31") else timestamp(moment)


def read_day(node: Node | None) -> str:
    """A time after the day is dropped: the day is the one that was written, in any time zone."""
    if node is None or not (text := node.text(limits.NAME)):
        return ""
    try:
        day = datetime.fromisoformat(text.upper()).date()
    except ValueError:
        day = date.min
    return day.isoformat() if is_allowed(day) else node.fail("not_a_date", value=text)


def is_allowed(day: date) -> bool:
    return _EARLIEST.date() <= day <= _LATEST.date()


def today() -> str:
    return day_of(timestamp())


def day_of(stored: str) -> str:
    """Such as 2026-12-31, on this device's calendar; empty for no date."""
    return str(local_day(stored) or "")


def evening_of(started: str, played: str = "") -> str:
    """A game whose day was typed has no hour, so it is of that day's evening."""
    day = day_of(started)
    if played not in ("", day) or len(started) <= len(day):
        return played or day
    return day_of((datetime.fromisoformat(started) - _NIGHT).isoformat())


def local_day(stored: str) -> date | None:
    try:
        moment = datetime.fromisoformat(stored)
    except ValueError:
        return None
    try:
        return moment.astimezone().date() if moment.tzinfo else moment.date()
    except (OSError, OverflowError):
        # Windows knows no time zone before 1970.
        return moment.date()
