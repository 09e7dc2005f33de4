"""Is each day one that a person could live through: meals, visits worth making, a bed and sleep?"""

from collections.abc import Iterator, Sequence

from planner.base import DAY, wall_clock
from planner.booked import Stay
from planner.findings import Finding, Severity, Topic
from planner.habits import LEAST_REST, least_minutes, mealtime, rhythm
from planner.itinerary import Meal, Trip
from planner.messages import duration, say
from planner.schedule import JOURNEY_KINDS, Schedule, Visit
from planner.walks.planning import meals_on
from planner.zones import elapsed

# A day that is still going this long after a meal's usual start needs that meal.
_HUNGRY_AFTER = 75


def check_days(trip: Trip, schedule: Schedule, days: Sequence[int], stays: Sequence[Stay]) -> Iterator[Finding]:
    first_seen: dict[str, int] = {}
    itinerary = trip.itinerary
    if trip.brief.home not in (None, trip.city.id):
        booked = {booking.direction for booking in itinerary.bookings}
        if not ((itinerary.out or "arrive" in booked) and (itinerary.back or "depart" in booked)):
            yield Finding(severity="unverified", topic="travel", message=say("day.no_service", trip.brief.language))
    for index in range(len(schedule.days)):
        if stays[index].away or itinerary.aboard(index):
            continue
        day = _DayCheck(trip, schedule, index)
        if index in days:
            yield from day.length()
            yield from day.meals()
            yield from day.visits()
        yield from day.repeats(first_seen)
        if stays[index].sleeps and (index in days or index + 1 in days):
            yield from day.night()


class _DayCheck:
    def __init__(self, trip: Trip, schedule: Schedule, index: int) -> None:
        self.trip, self.schedule, self.index = trip, schedule, index
        self.language = trip.brief.language
        self.all = schedule.days[index].stops
        self.stops = [visit for visit in self.all if visit.number]

    def finding(
        self, severity: Severity, topic: Topic, key: str, visit: Visit | None, miss: int | None = None, **values: object
    ) -> Finding:
        message = say(f"day.{key}", self.language, **{"day": self.index + 1, **values})
        stops = (visit.id,) if visit else ()
        return Finding(severity=severity, topic=topic, message=message, day=self.index, stops=stops, miss=miss)

    def span(self) -> tuple[int, int]:
        """From setting off in the city until the last stop or the hotel."""
        first = self.stops[0]
        last = self.all[-1] if self.all[-1].kind == "hotel" and self.all[-2].number else self.stops[-1]
        return min(first.leg.start, first.start) if first.leg else first.start, last.end

    def length(self) -> Iterator[Finding]:
        if not self.stops:
            if not any(visit.kind in JOURNEY_KINDS for visit in self.all):
                yield self.finding("warning", "day", "empty", None)
            return
        start, end = self.span()
        last = self.stops[-1]
        if last.end > DAY:
            yield self.finding("warning", "day", "midnight", last, last.end - DAY)
        if (walk := self.trip.brief.outing) and last.end > walk.end:
            times = {"end": wall_clock(last.end), "asked": wall_clock(walk.end)}
            yield self.finding("warning", "day", "walk_over", last, last.end - walk.end, **times)
        if (over := end - start - rhythm(self.trip.brief.pace).longest_day) > 0:
            length = duration(end - start, self.language)
            yield self.finding(
                "warning", "day", "long", last, over, length=length, start=wall_clock(start), end=wall_clock(end)
            )

    def meals(self) -> Iterator[Finding]:
        eaten: set[Meal] = set()
        for visit in self.stops:
            if not visit.meal:
                continue
            name = say(f"word.{visit.meal}", self.language)
            earliest, latest = mealtime(visit.meal, self.trip.city_on(self.index).country).sensible
            if visit.meal in eaten:
                yield self.finding("warning", "meal", "meal_twice", visit, meal=name)
            elif (miss := max(earliest - visit.start, visit.start - latest)) > 0:
                yield self.finding(
                    "warning", "meal", "meal_time", visit, miss, meal=name, start=wall_clock(visit.start)
                )
            eaten.add(visit.meal)
        for meal in ("lunch", "dinner"):
            if self.stops and meal not in eaten and self._hungry(meal):
                yield self.finding("warning", "meal", "no_meal", None, meal=say(f"word.{meal}", self.language))

    def _hungry(self, meal: Meal) -> bool:
        start, end = self.span()
        times = mealtime(meal, self.trip.city_on(self.index).country)
        if any(visit.kind == "meal" and times.sensible[0] <= visit.start <= times.sensible[1] for visit in self.stops):
            return False
        if walk := self.trip.brief.outing:
            return meal in meals_on(walk, self.trip.city.country) and end > times.usual[1]
        return start < times.usual[0] + _HUNGRY_AFTER and (self.all[-1].night or end > times.usual[0] + _HUNGRY_AFTER)

    def repeats(self, first_seen: dict[str, int]) -> Iterator[Finding]:
        for visit in self.stops:
            if visit.kind == "sight" and not visit.booking:
                if visit.source_id in first_seen:
                    day = first_seen[visit.source_id] + 1
                    yield self.finding("warning", "visit", "again", visit, place=visit.name, day=day)
                first_seen.setdefault(visit.source_id, self.index)

    def visits(self) -> Iterator[Finding]:
        for visit in self.stops:
            place, least = self.trip.places[visit.source_id], 0
            if visit.booking or (place.own and not place.visit_minutes):  # The traveller knows best how long it takes.
                continue
            if visit.meal:
                least = mealtime(visit.meal, self.trip.city_on(self.index).country).least
            elif visit.kind == "sight":
                least = least_minutes(place)
            if (minutes := visit.end - visit.start) < least:
                lengths = {"minutes": duration(minutes, self.language), "least": duration(least, self.language)}
                yield self.finding("warning", "visit", "short", visit, least - minutes, place=visit.name, **lengths)

    def night(self) -> Iterator[Finding]:
        if self.index == len(self.schedule.days) - 1:
            return
        if not (self.all and self.all[-1].night):
            yield self.finding("warning", "bed", "no_bed", None)
        tomorrow = self.schedule.days[self.index + 1].stops
        if not (self.all and tomorrow):
            return
        date, zone = self.schedule.days[self.index].date, self.trip.sleeps_in(self.index).timezone
        if (rest := elapsed(date, self.all[-1].end, DAY + tomorrow[0].start, zone)) < LEAST_REST:
            # No edit gives more sleep before a booked journey at dawn, or after one at midnight.
            forced = (tomorrow[1:2] and tomorrow[1].direction) or (self.all[-2:-1] and self.all[-2].direction)
            words = duration(max(rest, 0), self.language)
            yield self.finding(
                "warning" if forced else "error", "day", "rest", self.all[-1], LEAST_REST - rest, rest=words
            )
