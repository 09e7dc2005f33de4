"""All that is kept of a published trip. It is built from what may be shown, rather than by removing what may not."""

from planner.itinerary import Trip
from planner.placeids import split
from planner.precedents.routes import Call, Days
from planner.schedule import Schedule


def snapshots_of(trip: Trip, schedule: Schedule) -> dict[str, Days]:
    """By city: the public sights and places to eat of each day, with their times. Hotels and journeys are left out."""
    found: dict[str, Days] = {}
    for index, (day, timed) in enumerate(zip(trip.itinerary.days, schedule.days, strict=True)):
        city, starts = trip.city_on(index).id, {visit.id: visit.start for visit in timed.stops}
        calls = []
        for stop in day.stops:
            place, (its_city, id) = trip.places[stop.place], split(stop.place, trip.city.id)
            if place.kind in ("sight", "food") and not place.own and its_city == city:
                calls.append(Call(place=id, start=starts.get(stop.id), minutes=stop.minutes, meal=stop.meal))
        if calls:
            found[city] = (*found.get(city, ()), tuple(calls))
    return found
