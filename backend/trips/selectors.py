"""Finding trips. Every route goes through `_of`, so a stranger's trip looks like no trip at all."""

import uuid

from django.db.models import QuerySet

from backend.accounts.travellers import Traveller
from backend.api.errors import not_found
from backend.trips.models import Trip

MAX_LISTED = 500


def list_trips(*, traveller: Traveller) -> list[Trip]:
    return list(_of(traveller).select_related("share").defer("plan_json").order_by("-updated_at")[:MAX_LISTED])


def get_trip(*, traveller: Traveller, id: uuid.UUID) -> Trip:
    # One query for trip and job: read apart, a job could be seen as done beside the trip from before it.
    return _one(_of(traveller).select_related("job", "share"), id)


def require_trip(*, traveller: Traveller, id: uuid.UUID) -> None:
    _one(_of(traveller).only("id"), id)


def lock_trip(*, traveller: Traveller, id: uuid.UUID) -> Trip:
    """The trip, with other writers held off until the transaction ends."""
    return _one(_of(traveller).select_for_update(no_key=True), id)


def _of(traveller: Traveller) -> QuerySet[Trip]:
    if traveller.user_id is not None:
        return Trip.objects.filter(owner_id=traveller.user_id)
    return Trip.objects.filter(visitor=traveller.visitor) if traveller.visitor else Trip.objects.none()


def _one(trips: QuerySet[Trip], id: uuid.UUID) -> Trip:
    if trip := trips.filter(id=id).first():
        return trip
    raise not_found()
