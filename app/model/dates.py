"""Dates as they are stored: ISO 8601 in UTC, so that the texts sort by time, or a day alone."""

from datetime import UTC, date, datetime, timedelta

EARLIEST, LATEST = datetime(1900, 1, 1, tzinfo=UTC), datetime(3000, 12, 31, tzinfo=UTC)
# A game begun before six in the morning belongs to the evening before.
_NIGHT = timedelta(hours=6)


def timestamp(moment: datetime | None = None) -> str:
    """Always one that can be read back, however wrong the clock is."""
    moment = min(max(moment or datetime.now(UTC), EARLIEST), LATEST)
    return moment.astimezone(UTC).isoformat(timespec="milliseconds")


def is_allowed(day: date) -> bool:
    return EARLIEST.date() <= day <= LATEST.date()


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
