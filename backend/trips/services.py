"""Making, naming, deleting and handing over trips."""

import uuid

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.places.selectors import get_city
from backend.trips import jobs
from backend.trips.models import Trip
from backend.trips.selectors import lock_trip
from planner.brief import Brief


@transaction.atomic
def create_trip(*, traveller: Traveller, brief: Brief) -> Trip:
    trip = Trip(owner_id=traveller.user_id, visitor=traveller.visitor)
    trip.set_brief(brief, get_city(brief.city))
    trip.save(force_insert=True)
    jobs.queue(trip)
    return trip


@transaction.atomic
def rename_trip(*, traveller: Traveller, id: uuid.UUID, title: str) -> None:
    trip = lock_trip(traveller=traveller, id=id)
    trip.title = title
    trip.save(update_fields=["title", "updated_at"])


@transaction.atomic
def delete_trip(*, traveller: Traveller, id: uuid.UUID) -> None:
    lock_trip(traveller=traveller, id=id).delete()


def adopt_trips(*, visitor: str, user_id: int) -> None:
    Trip.objects.filter(visitor=visitor).update(visitor="", owner_id=user_id)
