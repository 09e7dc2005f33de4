import datetime as dt
from unittest import mock

import pytest

from backend.trips import errands
from tests.changes.alderby import at
from tests.support.open_meteo import open_meteo
from tests.support.trips import TUESDAY
from tests.trips.conftest import owner, trip

__all__ = ["owner", "trip"]


@pytest.fixture
def clock(monkeypatch):
    """It is noon on the day before the sample trip, until `clock.return_value` says otherwise."""
    monkeypatch.setattr(errands, "RESEND_AFTER", dt.timedelta.max)  # A job's own times are by the real clock.
    with mock.patch("django.utils.timezone.now", return_value=at("12:00", day=-1)) as now:
        yield now


@pytest.fixture
def sky(settings, clock, db):
    with open_meteo(settings) as served:
        served.today = TUESDAY - dt.timedelta(days=1)
        yield served
