"""A trip's numbered history. Callers that write hold the trip's row lock."""

from collections.abc import Iterator
from typing import Any

from backend.trips.models import Job, Member, Revision, Trip
from planner import itinerary
from planner.edits import Restore

MAX_UNDO = 200
MAX_REBASE = 100


def record(trip: Trip, *, edit: dict[str, Any], inverse: Restore | None, undoable: bool = False) -> None:
    """Save the trip as its next revision. A job for an earlier one is no longer wanted."""
    if trip.job_id:
        Job.objects.filter(id=trip.job_id, state__in=Job.PENDING).update(state=Job.State.SUPERSEDED)
    # A job's plan belongs to whoever asked for it.
    author = last_author(trip) if edit.get("op") == "planned" else trip.member
    stacks = author or trip
    trip.job = None
    trip.revision += 1
    if undoable:
        stacks.undo = [*stacks.undo, trip.revision][-MAX_UNDO:]
    if edit.get("op") not in ("undo", "redo"):
        stacks.redo = []
    trip.save()
    if author:
        author.save(update_fields=["undo", "redo"])
    stored = None if inverse is None else inverse.model_dump(mode="json")
    Revision.objects.create(
        trip=trip, number=trip.revision, edit=edit, inverse=stored, author=author, key=trip.edit_key
    )


def record_undoable(trip: Trip, *, edit: dict[str, Any], inverse: Restore) -> None:
    record(trip, edit=edit, inverse=inverse, undoable=True)


def last_author(trip: Trip) -> Member | None:
    """The member who made the latest revision. None for the owner."""
    latest = trip.revisions.filter(number=trip.revision).select_related("author").defer("inverse").first()
    return latest.author if latest else None


def inverse_of(trip: Trip, number: int) -> Restore:
    return Restore.model_validate(trip.revisions.get(number=number).inverse)


def versions(trip: Trip, *, after: int = 0) -> Iterator[tuple[Revision, itinerary.Trip, itinerary.Trip | None]]:
    """Revisions, the latest first, each with the plan that it left and the one that it found."""
    plan = trip.plan
    rows = trip.revisions.filter(number__gt=after, number__lte=trip.revision).select_related("author")
    for revision in rows.order_by("-number"):
        if plan is None:
            return
        found = None if revision.inverse is None else Restore.model_validate(revision.inverse).onto(plan)
        yield revision, plan, found
        plan = found


def plan_at(trip: Trip, number: int, *, within: int = MAX_REBASE) -> itinerary.Trip | None:
    """The plan as it was at a revision, or None where there was none or it is too long ago."""
    if not 0 <= trip.revision - number <= within:
        return None
    plan = trip.plan
    for _, _, found in versions(trip, after=number):
        plan = found
    return plan
