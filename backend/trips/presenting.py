"""A stored trip as it is shown: scheduled, checked and narrated at the moment of reading."""

from backend.api.language import as_read, brief_as_read
from backend.live.presenting import LivePrices, live_prices
from backend.places import selectors as places
from backend.traces.presenting import review_of
from backend.trips import undoing
from backend.trips.models import Job, Trip
from backend.trips.narrations import facts_of, narrations_of
from backend.trips.payloads import JobStatus, Plan, PlanDay, ShareLink, TripDetail, TripSummary
from backend.trips.planning import findings_of, schedule_of
from backend.trips.touring import route_of
from geodata.map_apps import map_apps
from planner import advice, itinerary, narration
from planner.brief import Brief
from planner.chips import Chip, chips
from planner.places import City
from planner.privacy import brief_without_profile, without_profile
from planner.schedule import Schedule
from planner.travel import modes_offered

_PROGRESS = {"": 0.05, "ranking": 0.15, "clustering": 0.3, "ordering": 0.45, "improving": 0.7}


def summary(trip: Trip) -> TripSummary:
    brief, city = trip.brief, trip.city
    return TripSummary(
        id=trip.id,
        title=trip.title or title_of(city, brief),
        city=city,
        days=brief.days,
        start=brief.start,
        shared=_link(trip) is not None,
        role=trip.role,
        updated_at=trip.updated_at,
    )


@places.steady()
def detail(trip: Trip) -> TripDetail:
    brief, whole = trip.brief, as_read(trip.plan) if trip.plan else None
    brief, plan = brief if trip.role == "owner" else brief_without_profile(brief), whole and seen_by(trip, whole)
    # A model narrates in the language of the request only. A reader of the other gets the template.
    ask_model = not trip.busy and brief_as_read(brief) is brief and (plan is whole or plan == whole)
    shown = plan_as_scheduled(trip, plan, schedule_of(whole), ask_model=ask_model) if plan and whole else None
    scheduled = Schedule(days=shown.days, costs=shown.costs) if shown else None
    return TripDetail(
        id=trip.id,
        title=trip.title or title_of(trip.city, brief),
        revision=trip.revision,
        role=trip.role,
        touches=trip.touches,
        city=plan.city if plan else trip.city,
        brief=brief,
        chips=tuple(chips_of(brief, plan)),
        job=_status(trip.job) if trip.job else None,
        plan=shown,
        quality=advice.quality(plan, scheduled) if plan and scheduled else None,
        budget_split=advice.budget_split(plan, scheduled) if plan and scheduled else None,
        live=live_prices(plan, scheduled) if plan and scheduled else LivePrices(),
        review=review_of(trip, plan, scheduled, untold=shown is not None and not trip.busy and _has_untold_day(shown)),
        can_undo=undoing.can_undo(trip),
        can_redo=undoing.can_redo(trip),
        share=_link(trip),
    )


def seen_by(trip: Trip, plan: itinerary.Trip) -> itinerary.Trip:
    """What whoever asked for the trip may know of its plan."""
    return plan if trip.role == "owner" else without_profile(plan)


def shown_plan(trip: Trip, plan: itinerary.Trip, *, ask_model: bool) -> Plan:
    """For anyone at all, so with nothing from the owner's profile."""
    return plan_as_scheduled(trip, without_profile(plan), schedule_of(plan), ask_model=ask_model)


def plan_as_scheduled(trip: Trip, plan: itinerary.Trip, scheduled: Schedule, *, ask_model: bool) -> Plan:
    texts = narrations_of(trip, facts_of(plan, scheduled), ask=ask_model)
    return Plan(
        itinerary=plan.itinerary,
        places=plan.places,
        days=tuple(
            PlanDay(**dict(day), title=narration.day_title(plan, scheduled, index), narration=texts[index])
            for index, day in enumerate(scheduled.days)
        ),
        costs=scheduled.costs,
        findings=tuple(findings_of(plan, scheduled)),
        modes=modes_offered(places.travel_for(plan)),
        route=route_of(plan, scheduled) if plan.cities else None,
        map_apps=map_apps(plan.city, (visit for day in scheduled.days for visit in day.stops)),
    )


def chips_of(brief: Brief, plan: itinerary.Trip | None) -> list[Chip]:
    current = places.current_places(brief.city, brief.places_named)
    named = {**(plan.places if plan else {}), **{id: place for id, place in current.items() if place}}
    return chips(brief_as_read(brief), cities=places.list_cities(), places=named)


def title_of(city: City, brief: Brief) -> str:
    """From the brief alone, so that a trip has the same title before and after it is planned."""
    if brief.tour:
        names = {each.id: each for each in places.list_cities()}
        asked = [names[each.city] for each in brief.tour.cities if each.city in names and not each.optional]
        return narration.tour_title(brief_as_read(brief), asked or [city])
    blank = itinerary.Itinerary(days=(itinerary.Day(),) * brief.days)
    return narration.title(itinerary.Trip(city=city, brief=brief_as_read(brief), itinerary=blank, places={}))


def _link(trip: Trip) -> ShareLink | None:
    return ShareLink(url=trip.share.url) if trip.role == "owner" and hasattr(trip, "share") else None


def _has_untold_day(plan: Plan) -> bool:
    told = (day.narration for day in plan.days if any(visit.number for visit in day.stops))
    return any(text.by == "template" and not text.pending for text in told)


def _status(job: Job) -> JobStatus:
    running = job.state == Job.State.RUNNING
    return JobStatus.model_validate(
        {
            "state": job.state,
            "stage": job.stage if running and job.stage else None,
            "progress": _PROGRESS[job.stage] if running else float(job.state == Job.State.DONE),
            "error": job.error or None,
        }
    )
