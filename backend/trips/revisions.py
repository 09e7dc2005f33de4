"""A trip's numbered history. Callers hold the trip's row lock."""

from typing import Any

from backend.trips.models import Job, Revision, Trip
from planner import itinerary
from planner.edits import Restore

MAX_UNDO = 200
MAX_REBASE = 100


def record(trip: Trip, *, edit: dict[str, Any], inverse: Restore | None) -> None:
    """Save the trip as its next revision. A job for an earlier one is no longer wanted."""
    if trip.job_id:
        Job.objects.filter(id=trip.job_id, state__in=Job.PENDING).update(state=Job.State.SUPERSEDED)
    trip.job = None
    trip.revision += 1
    trip.save()
    stored = None if inverse is None else inverse.model_dump(mode="json")
    Revision.objects.create(trip=trip, number=trip.revision, edit=edit, inverse=stored)


def record_undoable(trip: Trip, *, edit: dict[str, Any], inverse: Restore) -> None:
    trip.undo, trip.redo = [*trip.undo, trip.revision + 1][-MAX_UNDO:], []
    record(trip, edit=edit, inverse=inverse)


def inverse_of(trip: Trip, number: int) -> Restore:
    return Restore.model_validate(trip.revisions.get(number=number).inverse)


def plan_at(trip: Trip, number: int) -> itinerary.Trip | None:
    """The plan as it was at a recent revision, or None where there was none or it is too long ago."""
    plan = trip.plan
    if plan is None or not 0 <= trip.revision - number <= MAX_REBASE:
        return None
    for inverse in trip.revisions.filter(number__gt=number).order_by("-number").values_list("inverse", flat=True):
        if inverse is None:
            return None
        plan = Restore.model_validate(inverse).onto(plan)
    return plan
