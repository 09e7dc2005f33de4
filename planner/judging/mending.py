"""A stated plan as the solver's starting point: what works stays where it is, and the rest is free to move."""

from collections.abc import Mapping

from planner.brief import Brief, Constraint, Origin
from planner.checking import check
from planner.habits import mealtime, usual_minutes
from planner.hours import covers, dependable_spans
from planner.itinerary import MAX_NOTE, Note, Stop, Trip
from planner.judging.drafting import drafted, stop_id
from planner.judging.stated import StatedPlan
from planner.judging.words import Unjudgeable, say
from planner.messages import listed
from planner.places import City, Place
from planner.scheduling import schedule
from planner.travel import Travel
from planner.wishes import want_place


def to_repair(plan: StatedPlan, *, city: City, brief: Brief, named: Mapping[str, Place], travel: Travel) -> Trip:
    """Every stop is wanted. One with a stated time, on a day whose times work, stays pinned there."""
    trip = drafted(plan, city, brief, travel)
    if not trip.itinerary.place_ids:
        raise Unjudgeable("nothing_known", brief.language)
    trip = trip.replace(places={**named, **trip.places})
    free = _free_to_move(trip, travel)
    trip = _unhurried(trip, plan, travel)
    days = []
    for day, stated in zip(trip.itinerary.days, plan.days, strict=True):
        stops = tuple(_wanted(stop, pinned=stop.id not in free) for stop in day.stops)
        unknown = listed(dict.fromkeys(stop.name for stop in stated.stops if not stop.places), brief.language)
        note = Note(text=say("left_out", brief.language, names=unknown)[:MAX_NOTE]) if unknown else None
        days.append(day.replace(stops=stops, note=note))
    trip = trip.with_itinerary(days=tuple(days))
    known = (stop.places[0] for day in plan.days for stop in day.stops if stop.places)
    if len(days) > 1 and (hotel := next((place for place in known if place.kind == "hotel"), None)):
        wish = Constraint(id=f"stay:{hotel.id}", rule=want_place(hotel.id), priority=5, origin=Origin(how="inferred"))
        trip = trip.with_place(hotel).replace(brief=trip.brief.replace(constraints=(*brief.constraints, wish)))
    return trip


def _wanted(stop: Stop, *, pinned: bool) -> Stop:
    """`not_before` keeps the stated time in sight, and binds no search."""
    stated = stop.not_before if stop.pinned is None else stop.pinned
    return stop.replace(pinned=stop.pinned if pinned else None, not_before=stated, wanted=True, mode=None)


def _free_to_move(trip: Trip, travel: Travel) -> set[str]:
    findings = check(trip, schedule(trip, travel))
    faults = [finding for finding in findings if finding.severity != "unverified"]
    stops = [stop for day in trip.itinerary.days for stop in day.stops]
    # With no dates, the solver keeps to the hours that hold on every day, and would drop a stop pinned outside them.
    doubted = {id for finding in findings if finding.topic == "hours" for id in finding.stops}
    unsure = {stop.id for stop in stops if stop.id in doubted and trip.places[stop.place].hours}
    if any(fault.constraint and fault.severity == "error" for fault in faults):  # Any stop may have to give way.
        return {stop.id for stop in stops}
    places = [stop.place for stop in stops]
    repeated = {stop.id for stop in stops if places.count(stop.place) > 1}
    # A stop that misses by some minutes needs the others of its day to make room.
    tight = {fault.day for fault in faults if fault.severity == "error" and fault.miss and fault.day is not None}
    crowding = {stop.id for day in tight for stop in trip.itinerary.days[day].stops}
    return repeated.union(unsure, crowding, *(fault.stops for fault in faults))


def _unhurried(trip: Trip, plan: StatedPlan, travel: Travel) -> Trip:
    """A visit of no stated length was judged at its shortest. It gets its usual length, as far as there is time."""
    for index, scheduled in enumerate(schedule(trip, travel).days):
        day, date = trip.itinerary.days[index], scheduled.date
        unstated = {stop_id(index, at) for at, stop in enumerate(plan.days[index].stops) if stop.minutes is None}
        stops = list(day.stops)
        for at, (stop, visit) in enumerate(zip(day.stops, scheduled.stops, strict=True)):
            if stop.pinned is None or stop.id not in unstated:
                continue
            place, later = trip.places[stop.place], scheduled.stops[at + 1 : at + 2]
            usual = mealtime(stop.meal, trip.city.country).minutes if stop.meal else usual_minutes(place)
            ends = [visit.start + usual, *(each.start - each.leg.route.minutes for each in later if each.leg)]
            spans = dependable_spans(place.hours_on(date), date, trip.city) or ()
            ends += [closes for opens, closes in spans if covers(((opens, closes),), visit.start, visit.end)]
            stops[at] = stop.replace(minutes=max(min(ends) - visit.start, stop.minutes))
        trip = trip.with_day(index, day.replace(stops=tuple(stops)))
    return trip
