"""A stated plan as an ordinary trip. Where it is silent, it gets the benefit of the doubt."""

from collections.abc import Iterator
from itertools import pairwise

from planner.base import DAY
from planner.brief import Brief
from planner.distance import metres_between
from planner.habits import least_minutes, meal_at, mealtime
from planner.itinerary import Day, Itinerary, Stop, Trip
from planner.judging.stated import StatedDay, StatedPlan, StatedStop
from planner.lodging import usual_rooms
from planner.places import City, Place
from planner.scheduling import schedule_day
from planner.travel import Travel

_USUAL_START = 9 * 60
_SNACK = 20
_PART_OF_A_DAY = 4 * 60


def stop_id(day: int, number: int) -> str:
    return f"d{day + 1}s{number + 1}"


def drafted(plan: StatedPlan, city: City, brief: Brief, travel: Travel) -> Trip:
    """Stated times are pinned. Names that match nothing are left out, and so are hotels, which are no stops."""
    places = {place.id: place for place in brief.places}
    days = []
    for index, day in enumerate(plan.days):
        stops = []
        for number, stated, place in _visited(day):
            places[place.id] = place
            stops.append(_stop(stop_id(index, number), stated, place, city))
        first = (stops[0].pinned if stops[0].pinned is not None else stops[0].not_before) if stops else None
        pins = [stop.pinned for stop in stops[1:] if stop.pinned is not None]
        start = first if first is not None else max(min([_USUAL_START, *(pin - 120 for pin in pins)]), 0)
        days.append(Day(start=start, stops=tuple(stops)))
    itinerary = Itinerary(days=tuple(days), rooms=usual_rooms(brief.party.size))
    trip = Trip(city=city, brief=brief.replace(days=len(days)), itinerary=itinerary, places=places)
    for index in range(len(days)):
        trip = _without_long_waits(_leaving_in_time(trip, index, travel), index, travel)
    return trip


def _visited(day: StatedDay) -> Iterator[tuple[int, StatedStop, Place]]:
    """Of a chain, the branch nearest to the stop before."""
    here = next((stop.places[0] for stop in day.stops if len(stop.places) == 1), None)
    for number, stop in enumerate(day.stops):
        if stop.places and stop.places[0].kind != "hotel":
            away = [metres_between(here, place) if here else 0 for place in stop.places]
            here = stop.places[away.index(min(away))]
            yield number, stop, here


def _stop(id: str, stated: StatedStop, place: Place, city: City) -> Stop:
    meal = None
    if place.kind == "food":
        meal = stated.meal or (meal_at(stated.start, city.country) if stated.start is not None else None)
    not_before = mealtime(meal, city.country).usual[0] if meal and meal != "breakfast" else stated.not_before
    stop = Stop(id=id, place=place.id, minutes=1, meal=meal, pinned=stated.start, mode=stated.mode)
    return stop.replace(
        minutes=min(stated.minutes or _least(stop, place, city), DAY), not_before=None if stated.timed else not_before
    )


def _least(stop: Stop, place: Place, city: City) -> int:
    if place.kind == "food":
        return mealtime(stop.meal, city.country).least if stop.meal else _SNACK
    return least_minutes(place)


def _leaving_in_time(trip: Trip, index: int, travel: Travel) -> Trip:
    """People write 9–11 and then 11–12, and mean the way to come out of the first visit. It may, if enough is left."""
    day = trip.itinerary.days[index]
    stops = list(day.stops)
    for at, (visit, following) in enumerate(pairwise(schedule_day(trip, index, travel).stops)):
        late = following.leg.end - following.start if following.leg else 0
        spare = stops[at].minutes - _least(stops[at], trip.places[stops[at].place], trip.city)
        if visit.end <= following.start and 0 < late <= spare:
            stops[at] = stops[at].replace(minutes=stops[at].minutes - late)
    return trip.with_day(index, day.replace(stops=tuple(stops)))


def _without_long_waits(trip: Trip, index: int, travel: Travel) -> Trip:
    """A morning stop that only opens in the afternoon is held to the morning, so that the checker says so."""
    for at in range(len(trip.itinerary.days[index].stops)):
        day = trip.itinerary.days[index]
        if (stop := day.stops[at]).not_before is None or stop.meal:
            continue
        visit = schedule_day(trip, index, travel).stops[at]
        ready = max(visit.leg.end if visit.leg else day.start, stop.not_before)
        if ready < stop.not_before + _PART_OF_A_DAY <= visit.start:
            stops = (*day.stops[:at], stop.replace(pinned=ready), *day.stops[at + 1 :])
            trip = trip.with_day(index, day.replace(stops=stops))
    return trip
