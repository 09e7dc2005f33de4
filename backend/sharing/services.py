import uuid

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError
from backend.sharing.models import Share
from backend.trips.selectors import lock_trip
from planner.edits import EditError


@transaction.atomic
def share_trip(*, traveller: Traveller, id: uuid.UUID) -> Share:
    """The trip's link. It is a new one only if the trip has none."""
    trip = lock_trip(traveller=traveller, id=id)
    if trip.plan_json is None:
        raise ApiError("no_plan", str(EditError("no_plan", trip.brief.language)), status=409)
    return Share.objects.get_or_create(trip=trip)[0]


@transaction.atomic
def revoke_share(*, traveller: Traveller, id: uuid.UUID) -> None:
    Share.objects.filter(trip=lock_trip(traveller=traveller, id=id)).delete()
