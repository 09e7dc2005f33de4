import datetime as dt

from django.utils import timezone

from backend.accounts import expiry
from backend.accounts.models import Visitor
from backend.mcp import stdio
from backend.trips.models import Trip


def test_the_local_agent_keeps_its_trips_while_it_is_used(trip_of):
    long_ago = timezone.now() - dt.timedelta(days=400)
    trip_of(stdio.LOCAL_AGENT)
    Trip.objects.update(updated_at=long_ago)
    Visitor.objects.create(key=stdio.LOCAL_AGENT.visitor, seen_on=long_ago.date())

    assert stdio._holder(None) == stdio.LOCAL_AGENT
    expiry.expire()
    assert Trip.objects.exists()
