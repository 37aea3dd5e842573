"""When a deleted game leaves the bin. No clock is trusted with that alone."""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta

from app.model.dates import timestamp
from app.model.settings import BinDays

DAYS_KEPT = 30


def counted(seen: BinDays, deleted: Mapping[str, str]) -> BinDays:
    """`deleted` is when each file in the bin was deleted. A day counts once, however far the clock jumped."""
    today = timestamp()[: len("2026-12-31")]
    keys = (_key(name, when) for name, when in deleted.items())
    return BinDays(
        today, {key: seen.days[key] + (today != seen.today) if key in seen.days else 0 for key in keys}
    )


def has_expired(seen: BinDays, name: str, when: str) -> bool:
    is_old = when < timestamp(datetime.now(UTC) - timedelta(days=DAYS_KEPT))
    return is_old and seen.days.get(_key(name, when), 0) >= DAYS_KEPT


def _key(name: str, when: str) -> str:
    """A game that is restored and deleted again starts afresh."""
    return f"{name} {when}"
