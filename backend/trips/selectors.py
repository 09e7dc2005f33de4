"""Finding trips. Every route goes through `_one`, so a stranger's trip looks like no trip at all."""

import datetime as dt
import uuid
from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.utils import timezone

from backend.accounts.owning import owned_by
from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.trips.models import Member, Role, Trip
from backend.trips.refusals import refusal

MAX_LISTED = 500
BIN_TIME = dt.timedelta(days=30)
_RANK: dict[Role, int] = {"viewer": 0, "editor": 1, "owner": 2}

# Every route of a trip asks these, and open pages ask all the time. The ORM would take longer to build them than
# PostgreSQL takes to answer.
_SMALL = ", ".join(f'"{field.column}"' for field in Trip._meta.concrete_fields if not field.name.endswith("_json"))
_GLIMPSE = f"SELECT {_SMALL} FROM trips_trip WHERE id = %s AND deleted_at IS NULL"
_LOCK = "SELECT * FROM trips_trip WHERE id = %s AND deleted_at IS NULL FOR NO KEY UPDATE"
_MEMBER = """SELECT * FROM trips_member
    WHERE trip_id = %s AND left_at IS NULL AND (user_id = %s OR visitor = NULLIF(%s, ''))"""


def list_trips(*, traveller: Traveller) -> list[Trip]:
    """The traveller's own trips and those that they have joined."""
    joined = {member.trip_id: member for member in memberships(traveller)}
    found = Trip.objects.filter(owned_by(traveller) | Q(id__in=joined), deleted_at=None)
    trips = list(found.select_related("share").defer("plan_json").order_by("-updated_at")[:MAX_LISTED])
    for trip in trips:
        trip.member = joined.get(trip.id)
    return trips


def binned_trips(*, traveller: Traveller) -> QuerySet[Trip]:
    kept = Trip.objects.filter(owned_by(traveller), deleted_at__gt=timezone.now() - BIN_TIME)
    return kept.defer("plan_json").order_by("-deleted_at")


def get_trip(*, traveller: Traveller, id: uuid.UUID, needs: Role = "viewer") -> Trip:
    # One query for trip and job: read apart, a job could be seen as done beside the trip from before it.
    return _one(Trip.objects.select_related("job", "share").filter(id=id, deleted_at=None), traveller, needs)


def require_trip(*, traveller: Traveller, id: uuid.UUID, needs: Role = "viewer") -> Trip:
    """The trip with its large columns left unread."""
    return _one(Trip.objects.raw(_GLIMPSE, [id]), traveller, needs)


def lock_trip(*, traveller: Traveller, id: uuid.UUID, needs: Role = "editor") -> Trip:
    """The trip, with other writers held off until the transaction ends."""
    return _one(Trip.objects.raw(_LOCK, [id]), traveller, needs)


def memberships(traveller: Traveller, *, former: bool = False) -> QuerySet[Member]:
    members = Member.objects.all() if former else Member.objects.filter(left_at=None)
    if traveller.user_id is not None:
        return members.filter(user_id=traveller.user_id)
    return members.filter(visitor=traveller.visitor) if traveller.visitor else members.none()


def owns(traveller: Traveller, trip: Trip) -> bool:
    # A trip always has an owner or a visitor, so someone who is neither matches none.
    return (trip.owner_id, trip.visitor) == (traveller.user_id, traveller.visitor)


def _one(found: Iterable[Trip], traveller: Traveller, needs: Role) -> Trip:
    if (trip := next(iter(found), None)) is None:
        raise not_found()
    if not owns(traveller, trip):
        trip.member = next(iter(Member.objects.raw(_MEMBER, [trip.id, traveller.user_id, traveller.visitor])), None)
        if trip.member is None:
            raise not_found()
    if _RANK[trip.role] < _RANK[needs]:
        raise refusal(f"needs_{needs}", trip.language)
    return trip
