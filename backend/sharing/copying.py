"""New trips from those that exist."""

import uuid

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.checklists.services import copy_checklist
from backend.sharing.selectors import shared_plan
from backend.trips.models import Trip
from backend.trips.presenting import seen_by
from backend.trips.refusals import conflict
from backend.trips.selectors import get_trip
from backend.trips.services import trip_from_plan
from planner.privacy import without_profile


@transaction.atomic
def duplicate_trip(*, traveller: Traveller, id: uuid.UUID, title: str) -> Trip:
    """The plan and the checklist, unticked. Members, links, expenses and history stay behind."""
    original = get_trip(traveller=traveller, id=id)
    if (plan := original.plan) is None:
        raise conflict("no_plan", original)
    trip = trip_from_plan(traveller=traveller, plan=seen_by(original, plan), title=title, how="duplicated")
    copy_checklist(source=original, target=trip)
    return trip


def copy_shared_trip(*, traveller: Traveller, token: str, title: str) -> Trip:
    _, plan = shared_plan(token=token)
    return trip_from_plan(traveller=traveller, plan=without_profile(plan), title=title, how="copied")
