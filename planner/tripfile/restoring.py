"""A trip file as a trip again: the same trip where the file is as we wrote it, and what it states where it is not."""

from collections.abc import Sequence

from pydantic import ValidationError

from planner.base import DAY
from planner.itinerary import Stop, Trip
from planner.places import OWN, City, Place, Service
from planner.scheduling import schedule_day
from planner.solving.settling import settled
from planner.travel import Travel
from planner.tripfile.reading import BadFile, StatedTrip
from planner.tripfile.rebuilding import Rebuilt
from planner.tripfile.rechecking import as_decided, brief_of, setting_off_in_time


def restore(file: StatedTrip, *, city: City, places: Sequence[Place], travel: Travel) -> Trip:
    """It keeps the facts that the file has. A stop that the city does not list becomes a place of one's own."""
    services = [
        stop.service for stop in file.stops if isinstance(stop.service, Service) and "direction" in stop.service.tags
    ]
    known = {**{place.id: place for place in places}, **{id: place.replace(id=id) for id, place in file.places.items()}}
    rebuilt = Rebuilt(file, city, brief_of(file, city), list(known.values()), services)
    trip = _with_own_places(as_decided(rebuilt, setting_off_in_time(rebuilt, travel)), set(known))
    for index in range(len(trip.itinerary.days)):
        trip = at_the_stated_times(trip, index, [row.start for row in rebuilt.rows[index].stops], travel)
    try:
        return Trip.model_validate_json(settled(trip, travel).without_spare_places().model_dump_json())
    except ValidationError as error:
        raise BadFile(f"holds more than a trip can: {error.errors()[0]['msg']}") from None


def _with_own_places(trip: Trip, known: set[str]) -> Trip:
    def own(id: str) -> str:
        return id if id in known or id.startswith(OWN) else OWN + id

    def stop_at_own(stop: Stop) -> Stop:
        return stop.replace(place=own(stop.place), minutes=min(max(stop.minutes, 1), DAY))

    days = (
        day.replace(stops=tuple(map(stop_at_own, day.stops)), hotel=day.hotel and own(day.hotel))
        for day in trip.itinerary.days
    )
    places = {own(id): place.replace(id=own(id)) for id, place in trip.places.items()}
    return trip.with_itinerary(days=tuple(days)).replace(places=places)


def at_the_stated_times(trip: Trip, index: int, starts: Sequence[int], travel: Travel) -> Trip:
    """A stop that the file puts later than it would fall waits for that time."""
    for at, start in enumerate(starts):
        day, visits = trip.itinerary.days[index], schedule_day(trip, index, travel).stops
        if next(visit.start for visit in visits if visit.number == at + 1) < start:
            stops = (*day.stops[:at], day.stops[at].replace(not_before=start), *day.stops[at + 1 :])
            trip = trip.with_day(index, day.replace(stops=stops))
    return trip
