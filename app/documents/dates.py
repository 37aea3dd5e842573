"""Dates in a file."""

from datetime import UTC, date, datetime

from app.documents.fields import Node
from app.model import limits
from app.model.dates import EARLIEST, LATEST, is_allowed, timestamp


def read_date(node: Node | None) -> str:
    if node is None:
        return ""
    text = node.text(limits.NAME)
    try:
        moment = datetime.fromisoformat(text.upper())
    except ValueError:
        moment = datetime.min
    moment = moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    if not EARLIEST <= moment <= LATEST:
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
