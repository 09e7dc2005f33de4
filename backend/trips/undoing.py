"""Undo and redo. Each person has their own, which leaves the work of others in place. Callers hold the row lock."""

from typing import Literal

from backend.trips import merging, revisions
from backend.trips.models import Trip
from backend.trips.refusals import conflict, plan_of, refusal
from planner import itinerary
from planner.edits import Restore


def can_undo(trip: Trip) -> bool:
    if not trip.plan_json or trip.role == "viewer":
        return False
    return _may_call_off(trip) if _unplanned(trip) else bool((trip.member or trip).undo)


def can_redo(trip: Trip) -> bool:
    return trip.role != "viewer" and bool((trip.member or trip).redo)


def revert(trip: Trip, op: Literal["undo", "redo"], *, base_revision: int) -> None:
    """Take back the revision on top of one of the traveller's stacks, and put the result on the other."""
    plan = plan_of(trip)
    if _missed_their_own(trip, base_revision):  # It would revert something other than what its author saw.
        raise conflict("changed", trip)
    if op == "undo" and _unplanned(trip):  # The last change has not been planned, so it is only called off.
        if not _may_call_off(trip):
            raise conflict("busy", trip)
        trip.set_plan(plan)
        return revisions.record(trip, edit={"op": op}, inverse=Restore())
    stacks = trip.member or trip
    source, target = (stacks.undo, stacks.redo) if op == "undo" else (stacks.redo, stacks.undo)
    if not source:
        raise conflict(f"nothing_to_{op}", trip)
    if trip.busy:
        raise conflict("busy", trip)
    reverted = _without(trip, plan, source.pop())
    target.append(trip.revision + 1)
    trip.set_plan(reverted)
    revisions.record(trip, edit={"op": op}, inverse=Restore.between(reverted, plan))


def _unplanned(trip: Trip) -> bool:
    return trip.busy or trip.brief_is_ahead


def _may_call_off(trip: Trip) -> bool:
    """Planning under way is its author's to stop. Once it has failed, it is anyone's."""
    return not trip.busy or revisions.last_author(trip) == trip.member


def _missed_their_own(trip: Trip, seen: int) -> bool:
    if seen >= trip.revision:
        return seen > trip.revision
    return trip.revisions.filter(number__gt=seen, author=trip.member).exists()


def _without(trip: Trip, plan: itinerary.Trip, number: int) -> itinerary.Trip:
    if not trip.revisions.filter(number__gt=number).exclude(author=trip.member).exists():
        return revisions.inverse_of(trip, number).onto(plan)
    *_, (_, left, found) = revisions.versions(trip, after=number - 1)
    try:
        return merging.merge(left, mine=found or left, theirs=plan)
    except merging.Clash:
        raise refusal("built_upon", trip.language) from None
