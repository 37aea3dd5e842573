from datetime import UTC, datetime, timedelta

import pytest

from app.documents.fields import DocumentError
from app.model.dates import local_day
from tests.storage.clock import clock_at
from tests.storage.phones import Phone, version
from tests.time_zone import time_zone

TODAY = datetime(2026, 12, 25, 20, tzinfo=UTC)


def bin_on(phone, moment):
    with clock_at(moment):
        return len(phone.history().deleted)


@pytest.mark.parametrize("deleted_at", [TODAY, datetime(1970, 1, 1, tzinfo=UTC)])
def test_a_wrong_clock_never_empties_the_bin_but_thirty_days_of_use_do(deleted_at):
    phone = Phone()
    with clock_at(deleted_at):
        phone.deletes(phone.plays(10).id)
    assert [bin_on(phone, TODAY + timedelta(days=days)) for days in (0, 365, 365, 3650, 1)] == [1] * 5
    assert [bin_on(phone, TODAY + timedelta(days=days)) for days in range(2, 33)][::10] == [1, 1, 1, 0]


@pytest.mark.parametrize("year", [1, 1969, 1970, 3000, 9999])
def test_a_game_can_be_played_and_moved_in_any_year(year):
    phone, other = Phone(), Phone()
    with clock_at(datetime(year, 1, 2, tzinfo=UTC)):
        phone.plays(10)
    assert (other.takes(phone), other.totals()) == ({"added": 1}, [10])


@pytest.mark.parametrize(
    "created",
    ["1900-01-01T00:00+02:00", "1971-01-01T00:00+02:00", "2999-12-31T23:00-05:00", "3000-12-31T00:00-05:00"],
)
def test_a_date_at_the_edge_is_refused_or_can_be_read_back(created):
    phone = Phone()
    try:
        phone.imports(version(10, created=created))
    except DocumentError:
        assert created[:4] in ("1900", "3000")
    else:
        assert Phone().takes(phone) == {"added": 1}


@pytest.mark.parametrize("hours_east", [-5, 12])
def test_a_day_alone_is_that_day_in_every_time_zone(hours_east):
    phone, other = Phone(), Phone()
    phone.imports(version(10, created="2026-12-25"))
    other.takes(phone)
    with time_zone(hours_east):
        day = local_day(other.newest().document.created)
    assert str(day) == "2026-12-25"
