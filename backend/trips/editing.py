"""Changes to a trip's plan and brief. Each takes the trip's row lock, so they happen one at a time."""

import secrets
import uuid
from collections.abc import Sequence
from typing import Any

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError
from backend.api.language import as_read
from backend.places import selectors as places
from backend.trips import advising, jobs, revisions, services, undoing
from backend.trips.editor_payloads import BlankRequest
from backend.trips.models import Trip
from backend.trips.payloads import Choose, Redo, Undo
from backend.trips.refusals import conflict, plan_of
from backend.trips.selectors import lock_trip
from backend.trips.tour_payloads import NightRequest
from planner import chips, edits, itinerary
from planner.algebra import Compare
from planner.brief import Brief, BriefField, Constraint, Origin
from planner.edits import operations as ops
from planner.habits import rhythm
from planner.reading import Unreadable
from planner.tours.nights import NightError, with_night_moved


def create_blank(*, traveller: Traveller, given: BlankRequest) -> Trip:
    try:
        city = places.get_city(given.city)
    except places.UnknownCity as error:
        raise ApiError("unknown_city", str(error)) from None
    fields: tuple[BriefField, ...] = ("city", "days", "start", "party")
    origins = {
        field: Origin(how="stated") for field in fields if getattr(given, field) and field in given.model_fields_set
    }
    brief = Brief(**dict(given), origins=origins)
    days = (itinerary.Day(start=rhythm(brief.pace).start),) * brief.days
    empty = itinerary.Itinerary(days=days, rooms=-(-brief.party.size // 2))
    plan = itinerary.Trip(city=city, brief=brief, itinerary=empty, places={})
    return services.trip_from_plan(traveller=traveller, plan=plan, how="blank")


@transaction.atomic
def edit_trip(
    *,
    traveller: Traveller,
    id: uuid.UUID,
    base_revision: int,
    edit: edits.Edit | Choose | Undo | Redo,
    key: str | None = None,
) -> Trip:
    """With a `key`, an edit whose answer was lost on the way can be sent again without being made twice."""
    trip = lock_trip(traveller=traveller, id=id)
    if not (key and trip.revisions.filter(key=key).exists()):
        trip.edit_key = key or ""
        _edit(trip, base_revision, edit)
    return trip


def _edit(trip: Trip, base_revision: int, edit: edits.Edit | Choose | Undo | Redo) -> None:
    if isinstance(edit, Undo | Redo):
        return undoing.revert(trip, edit.op, base_revision=base_revision)
    stale = base_revision != trip.revision
    plan = plan_of(trip)
    if trip.busy:  # The job is about to replace every stop, and the edit would go with them.
        raise conflict("busy", trip)
    if isinstance(edit, Choose):
        # It replaces every stop, so it must not overwrite an edit that its author has not seen.
        if stale or not (chosen := advising.chosen_plan(trip, plan, edit.choice)):
            raise conflict("changed", trip)
        trip.set_plan(chosen)
        return revisions.record_undoable(trip, edit=edit.model_dump(), inverse=edits.Restore.between(chosen, plan))
    if stale:
        seen = revisions.plan_at(trip, base_revision)
        if seen is None or not (carried := edits.rebased(edit, seen=seen, now=plan)):
            raise conflict("changed", trip)
        edit = carried
    try:
        edited, inverse = _apply(plan, edit)
    except edits.EditError as error:
        raise ApiError(error.code, str(error), status=409 if stale else 400) from None
    if edited != plan:
        trip.set_plan(edited)
        revisions.record_undoable(trip, edit=edit.model_dump(mode="json"), inverse=inverse)


@transaction.atomic
def change_brief(*, traveller: Traveller, id: uuid.UUID, base_revision: int, change: chips.BriefChange) -> None:
    """A change names its own field, so one made on an older revision applies to the latest brief."""
    trip = lock_trip(traveller=traveller, id=id)
    if base_revision > trip.revision:
        raise conflict("changed", trip)
    try:
        brief = chips.change(trip.brief, change, gazetteer=places.Gazetteer())
    except Unreadable as error:
        raise ApiError(error.code, str(error), status=400 if base_revision == trip.revision else 409) from None
    if brief == trip.brief:
        return
    edit = {"op": "brief", "change": change.model_dump(mode="json")}
    plan = trip.plan
    if plan and not trip.busy and _shapes_the_plan(brief) == _shapes_the_plan(plan.brief):
        rechecked = edits.with_brief(plan, brief, travel=places.travel_for(plan))
        trip.set_plan(rechecked)
        revisions.record_undoable(trip, edit=edit, inverse=edits.Restore.between(rechecked, plan))
    else:
        trip.set_brief(brief, places.get_city(brief.city))
        plan_again(trip, edit)


@transaction.atomic
def move_night(*, traveller: Traveller, id: uuid.UUID, given: NightRequest) -> None:
    """The journeys between the two cities change their dates, so it takes a job."""
    trip = lock_trip(traveller=traveller, id=id)
    if (plan := trip.plan) is None or trip.busy:
        raise conflict("busy" if trip.busy else "no_plan", trip)
    if given.base_revision != trip.revision:
        raise conflict("changed", trip)
    try:
        brief = with_night_moved(as_read(plan), given.source, given.target)
    except NightError as error:
        raise ApiError("no_night", str(error)) from None
    trip.set_brief(brief.replace(language=plan.brief.language), plan.city)
    plan_again(trip, {"op": "move_night", "source": given.source, "target": given.target})


@transaction.atomic
def replan_trip(*, traveller: Traveller, id: uuid.UUID) -> None:
    trip = lock_trip(traveller=traveller, id=id)
    if not trip.busy:
        plan_again(trip, {"op": "replan"})


@transaction.atomic
def plan_around(*, traveller: Traveller, id: uuid.UUID, places: Sequence[str] = ()) -> None:
    """`places` are ids of ideas or of the city's places. None named is all the ideas."""
    trip = lock_trip(traveller=traveller, id=id)
    if (plan := trip.plan) is None or trip.busy:
        raise conflict("busy" if trip.busy else "no_plan", trip)
    ideas = tuple(ops.NewIdea(place=place) for place in places or [idea.place for idea in plan.itinerary.ideas])
    if not ideas:
        raise conflict("no_ideas", trip)
    edit = ops.AddIdeas(op="add_ideas", ideas=ideas, wanted=True)
    _edit(trip, trip.revision, edit)
    plan_again(trip, {"op": "plan_around"})


def plan_again(trip: Trip, edit: dict[str, Any]) -> None:
    revisions.record(trip, edit=edit, inverse=edits.Restore() if trip.plan_json else None)
    jobs.queue(trip)


def _shapes_the_plan(brief: Brief) -> Brief:
    """The brief without its dates and budget. A change to those keeps the stops, and the findings say what broke."""
    wishes = tuple(each.replace(origin=Origin()) for each in brief.constraints if not _is_budget(each))
    interests = tuple(each.replace(origin=Origin()) for each in brief.interests)
    return brief.replace(start=None, constraints=wishes, interests=interests, origins={}, unread=())


def _is_budget(constraint: Constraint) -> bool:
    return isinstance(constraint.rule, Compare) and constraint.rule.measure == "cost"


def _apply(plan: itinerary.Trip, edit: edits.Edit) -> tuple[itinerary.Trip, edits.Restore]:
    current = places.current_places(plan.city.id, edits.places_named(edit) | plan.places.keys())
    travel = places.travel_for(plan)
    # Not the revision's number: a copied or imported trip counts its revisions anew.
    return edits.apply(plan, edit, current=current, travel=travel, new_id=f"added-{secrets.token_hex(5)}")
