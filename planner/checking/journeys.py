"""Are the journeys between cities ones that can be made, and is the route the one that was asked for?"""

from collections import Counter
from collections.abc import Iterator

from planner.findings import Finding, Severity, Topic
from planner.itinerary import Trip
from planner.journeys import minutes_of
from planner.messages import duration, weekday_and_date
from planner.schedule import Schedule
from planner.tables import table


def check_journeys(trip: Trip, schedule: Schedule) -> Iterator[Finding]:
    language = trip.brief.language
    rides = [(index, v, v.service) for index, day in enumerate(schedule.days) for v in day.stops if v.service]
    for index, visit, service in rides:
        ends = {"origin": service.origin.name_in(language), "destination": service.destination.name_in(language)}
        time = duration(minutes_of(service), language)
        if service.held:
            yield _finding(trip, "unverified", "travel", "book", index, visit.id, time=time, **ends)
        if service.mode == "drive" and minutes_of(service) > table("tours")["leaving"]["long_drive"]:
            yield _finding(trip, "warning", "travel", "long_drive", index, visit.id, time=time, **ends)
        if service.date and service.date != schedule.days[index].date:
            date = weekday_and_date(service.date, language)
            yield _finding(trip, "error", "travel", "other_date", index, visit.id, code=service.code, date=date)
    if len({service.mode == "drive" for *_, service in rides}) > 1:
        yield _finding(trip, "error", "travel", "car_left")
    if trip.cities:
        yield from _in_their_cities(trip, schedule)
        yield from _as_asked(trip, schedule)


def _in_their_cities(trip: Trip, schedule: Schedule) -> Iterator[Finding]:
    language = trip.brief.language
    for index, day in enumerate(schedule.days):
        for visit in (visit for visit in day.stops if visit.number or visit.night):
            here = trip.sleeps_in(index) if visit.night else trip.city_on(index)
            if (place := trip.places[visit.source_id]).located and (city := trip.city_of(place)).id != here.id:
                names = {"place": visit.name, "city": city.name_in(language), "here": here.name_in(language)}
                yield _finding(trip, "error", "place", "elsewhere", index, visit.id, **names)


def _as_asked(trip: Trip, schedule: Schedule) -> Iterator[Finding]:
    if not (tour := trip.brief.tour):
        return
    days = range(len(schedule.days))
    visited = {trip.city_on(day).id for day in days}
    nights = Counter(trip.sleeps_in(day).id for day in days[:-1] if not trip.itinerary.aboard(day))
    names = {city.id: city.name_in(trip.brief.language) for city in trip.cities}
    for asked in tour.cities:
        city = names.get(asked.city, asked.city)
        if asked.city not in visited and not asked.optional:
            yield _finding(trip, "error", "day", "left_out", city=city)
        elif asked.city in visited and asked.nights not in (None, nights[asked.city]):
            yield _finding(
                trip, "warning", "day", "other_nights", city=city, asked=asked.nights, count=nights[asked.city]
            )
    if tour.count not in (None, len(visited)):
        yield _finding(trip, "error", "day", "other_count", asked=tour.count, count=len(visited))


def _finding(
    trip: Trip, severity: Severity, topic: Topic, key: str, day: int | None = None, visit: str = "", **values: object
) -> Finding:
    message = table("tours")["words"][key][trip.brief.language].format(day=(day or 0) + 1, **values)
    return Finding(severity=severity, topic=topic, message=message, day=day, stops=(visit,) if visit else ())
