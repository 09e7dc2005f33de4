"""What a traveller does about a changing world: answering a proposal, and telling of a mishap."""

import uuid
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from backend.accounts.travellers import Traveller
from backend.api.errors import ApiError
from backend.api.language import as_read, in_language
from backend.api.refusals import Refusals
from backend.places.services import report_place
from backend.trips import revisions, services
from backend.trips.models import Trip
from backend.trips.refusals import conflict
from backend.trips.selectors import lock_trip
from backend.watching import worlds
from backend.watching.models import Proposal, Watch
from backend.watching.payloads import Closed, Late
from planner import itinerary, repairing
from planner.edits import EditError, Restore
from planner.edits.parts import find
from planner.placeids import split
from planner.repairing.telling import say

_ANSWERS_KEPT = 200

refusal = Refusals("watching")


def answer(*, traveller: Traveller, id: uuid.UUID, proposal_id: int, accept: bool) -> None:
    """Giving the same answer twice does nothing more."""
    with transaction.atomic():
        trip = lock_trip(traveller=traveller, id=id)
        state = Proposal.State.ACCEPTED if accept else Proposal.State.DISMISSED
        if not (row := trip.proposals.filter(id=proposal_id).first()):
            raise refusal("no_proposal", trip.language)
        if row.state == state:
            return
        if row.state == Proposal.State.OPEN and (not accept or _applied(trip, row)):
            row.state, row.change, row.words = state, None, {}
            row.save()
            trip.proposals.exclude(id__in=trip.proposals.order_by("-id").values("id")[:_ANSWERS_KEPT]).delete()
            return services.touch(trip.id)
        trip.proposals.filter(id=proposal_id, state=Proposal.State.OPEN).update(world="")
        Watch.objects.filter(trip=trip).update(world="")
    raise refusal("outdated_proposal", trip.language)


def _applied(trip: Trip, row: Proposal) -> bool:
    if not (plan := trip.plan) or trip.busy or row.revision != trip.revision or row.change is None:
        return False
    world, repaired = worlds.world_of(plan), Restore.model_validate(row.change).onto(plan)
    if row.world != worlds.digest(plan, world.sky) or not repairing.leaves_the_past(plan, repaired, world):
        return False
    trip.set_plan(repaired)
    revisions.record_undoable(trip, edit={"op": "repair"}, inverse=Restore.between(repaired, plan))
    return True


@transaction.atomic
def catch_up(*, traveller: Traveller, id: uuid.UUID, mishap: Late | Closed) -> tuple[repairing.Replanned, bool]:
    """And whether that changed the plan. A delay told twice would count twice, so it needs the latest revision."""
    trip = lock_trip(traveller=traveller, id=id)
    if (plan := trip.plan) is None or trip.busy or trip.brief_is_ahead:
        raise conflict("busy" if trip.busy or trip.plan else "no_plan", trip)
    if mishap.base_revision != trip.revision:
        raise conflict("changed", trip)
    try:
        done = _replanned(as_read(plan), mishap)
    except (EditError, repairing.NoDay) as error:
        raise ApiError(error.code, str(error)) from None
    if (new := in_language(done.trip, plan.brief.language)) != plan:
        trip.set_plan(new)
        revisions.record_undoable(trip, edit={"op": mishap.kind}, inverse=Restore.between(new, plan))
    return done, new != plan


def _replanned(plan: itinerary.Trip, mishap: Late | Closed) -> repairing.Replanned:
    now = mishap.at or timezone.now()
    world = worlds.world_of(plan, now=now)
    if isinstance(mishap, Late):
        day, clock = repairing.moment_in(plan, world.travel, now, mishap.day)
        return repairing.late(plan, world, day=day, clock=clock, minutes=mishap.minutes)
    if mishap.stop is None:
        day, clock = repairing.moment_in(plan, world.travel, now, mishap.day)
        stop = repairing.stop_at(plan, world.travel, day, clock)
    else:
        day, stop = find(plan, mishap.stop)
        today = plan.brief.start is None and day == mishap.day
        clock = repairing.moment_in(plan, world.travel, now, day)[1] if today else world.clock(plan, day)
    done = repairing.closed(plan, world, stop=stop.id, clock=clock)
    if report_closed(plan.city.id, stop.place):
        name = plan.places[stop.place].name_in(plan.brief.language)
        return replace(done, notes=[*done.notes, say("mishaps.reported", plan.brief.language, name=name)])
    return done


def report_closed(main_city: str, place: str) -> bool:
    """The report says nothing of the traveller or their trip."""
    city, bare = split(place, main_city)
    return report_place(city_id=city, place_id=bare, kind="closed")
