"""Judging a plan, and making a trip of it."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError, not_found
from backend.api.language import as_read
from backend.judging.payloads import CheckRequest, Repair
from backend.judging.reading import Submission, read_submission
from backend.places import selectors as places
from backend.trips import editing, jobs, revisions
from backend.trips.models import Job, Trip
from backend.trips.planning import findings_of, schedule_of
from backend.trips.presenting import seen_by
from backend.trips.selectors import get_trip
from backend.trips.services import trip_from_plan
from backend.watching import worlds
from planner import itinerary, judging
from planner.reading import Unreadable
from planner.weather import Sky

_PASTED = "pasted"


@contextmanager
def refusals() -> Iterator[None]:
    try:
        yield
    except judging.Unjudgeable as error:
        raise ApiError(error.code, str(error)) from None
    except Unreadable as error:
        raise ApiError(error.code, str(error), question=error.question) from None


@places.steady()
def judge_plan(*, given: CheckRequest) -> judging.Verdict:
    """Nothing is stored."""
    with refusals():
        read = read_submission(given=given)
    return judging.judge(
        read.plan,
        city=read.city,
        brief=read.brief,
        named=read.named,
        travel=places.travel_in(read.city.id),
        sky_over=_sky_over,
    )


def _sky_over(plan: itinerary.Trip) -> Sky:
    """It waits, or the first verdict would differ from the second."""
    return worlds.sky_in(worlds.forecasts_for(plan, wait=True))


def as_written(read: Submission) -> itinerary.Trip:
    travel = places.travel_in(read.city.id)
    return judging.to_repair(read.plan, city=read.city, brief=read.brief, named=read.named, travel=travel)


def repair_plan(*, traveller: Traveller, given: CheckRequest) -> Trip:
    """A trip whose first version is the plan as written, with a job queued to plan it again. Undo goes back to it."""
    with refusals():
        read = read_submission(given=given)
        plan = as_written(read)
    with transaction.atomic():
        trip = trip_from_plan(traveller=traveller, plan=plan, how=_PASTED)
        editing.plan_again(trip, {"op": "replan"})
    return trip


def repair_of(*, traveller: Traveller, id: uuid.UUID) -> Repair:
    """How the trip now differs from the plan that was pasted."""
    trip = get_trip(traveller=traveller, id=id)
    if trip.job and jobs.JOBS.recover(trip.job):
        trip = get_trip(traveller=traveller, id=id)
    first = trip.revisions.filter(edit__op=_PASTED).first()
    written = first and revisions.plan_at(trip, first.number)
    if not (written and trip.plan):
        raise not_found()
    wanted = written.itinerary.place_ids
    if trip.busy:
        return Repair(trip=id, state="pending", stops=len(wanted))
    if trip.job and trip.job.state == Job.State.FAILED:
        return Repair(trip=id, state="failed", error=trip.job.error, stops=len(wanted))
    scheduled, plan = schedule_of(as_read(trip.plan)), as_read(seen_by(trip, trip.plan))
    return Repair(
        trip=id,
        state="done",
        stops=len(wanted),
        kept=len(wanted & plan.itinerary.place_ids),
        changes=tuple(judging.changes_between(written, plan, scheduled)),
        errors=tuple(finding for finding in findings_of(plan, scheduled) if finding.severity == "error"),
    )
