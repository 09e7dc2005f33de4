"""All that may be said about a day, in the traveller's language."""

import hashlib
import operator
from collections.abc import Iterator, Sequence
from typing import Literal

from babel.dates import format_date
from pydantic import Field

from planner import categories
from planner.base import DAY, Language, Value, clock
from planner.itinerary import Meal, Trip
from planner.places import Service
from planner.reading.constraints import places_in
from planner.reading.vocabulary import liking
from planner.schedule import Schedule, Visit
from planner.scheduling import arrival_day
from planner.travel import Mode, Vehicle

# Categories that say no more than "a sight" or "a meal".
_BLAND = ("attraction", "restaurant")


class StopFacts(Value):
    name: str
    kind: Literal["sight", "snack"] | Meal
    category: str | None = Field(description="What it is, or what it serves.")
    start: str
    end: str
    minutes: int
    reached_by: Mode | Vehicle | None
    travel_minutes: int | None
    asked_for: bool = Field(description="The traveller named this place.")
    interest: str | None = Field(description="The traveller's interest that it answers.")
    why: str | None = Field(default=None, exclude_if=operator.not_, description="Another reason why it was chosen.")


class ServiceFacts(Value):
    mode: Literal["train", "flight", "drive", "taxi", "held"] = Field(description="Held: the traveller is to book it.")
    code: str
    origin: str
    destination: str
    departs: str
    arrives: str
    days_later: int = Field(description="How many midnights pass between its departure and its arrival.")


class BookedJourneyFacts(Value):
    """A train or flight that the traveller booked, when it reaches or leaves the city."""

    mode: Literal["train", "flight"]
    code: str
    arrives: bool
    time: str
    before_stops: bool


class DayFacts(Value):
    language: Language
    city: str
    number: int = Field(description="The first day is 1.")
    last: bool
    weekday: str | None
    arrival: ServiceFacts | None = Field(description="The way to the city, on each day that it takes up.")
    in_city: bool = Field(description="False while the party is still on its way.")
    stops: tuple[StopFacts, ...]
    hotel: str | None = Field(description="Where the day ends.")
    sleeps_there: bool
    at_hotel: str | None = Field(description="When the party reaches it.")
    departure: ServiceFacts | None
    booked: tuple[BookedJourneyFacts, ...] = Field(default=(), exclude_if=operator.not_)
    day_trip: bool = Field(default=False, exclude_if=operator.not_, description="The departure is back to the hotel.")
    sets_out: bool = Field(default=False, exclude=True)
    """Whether the arrival leaves on this day."""
    walk_km: float
    cost: str | None = Field(description="For the whole party. None unless every part has a price.")

    @property
    def digest(self) -> str:
        """The same for as long as the facts are, so a passage can be kept by it."""
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:32]


def day_facts(trip: Trip, schedule: Schedule, day: int) -> DayFacts:
    """The facts of a day, counted from 0."""
    language, scheduled = trip.brief.language, schedule.days[day]
    by_id = {visit.id: visit for visit in scheduled.stops}
    out, since = trip.itinerary.inbound(day) or (None, 0)
    leave = trip.itinerary.days[day].leave
    end, costs = by_id.get(f"end-{day + 1}"), scheduled.costs
    return DayFacts(
        language=language,
        city=trip.city_on(day).name_in(language),
        number=day + 1,
        last=day == len(schedule.days) - 1,
        weekday=format_date(scheduled.date, "EEEE", locale=language) if scheduled.date else None,
        arrival=_service(out, language) if since <= arrival_day(out) else None,
        sets_out=not since,
        in_city=since >= arrival_day(out),
        stops=tuple(_stop(trip, visit) for visit in scheduled.stops if visit.number is not None),
        hotel=trip.places[end.source_id].name_in(language) if end else None,
        sleeps_there=bool(end and end.night),
        at_hotel=_time(end.start) if end else None,
        departure=_service(trip.itinerary.back if "back" in by_id else leave, language),
        booked=tuple(_booked(scheduled.stops)),
        day_trip=leave is not None,
        walk_km=round(scheduled.walk_metres / 1000, 1),
        cost=costs.total.text(language) if costs.total.amount and not costs.unknown else None,
    )


def _time(minutes: int) -> str:
    return clock(minutes % DAY)


def _booked(visits: Sequence[Visit]) -> Iterator[BookedJourneyFacts]:
    for at, visit in enumerate(visits):
        if visit.direction and not visit.service:
            yield BookedJourneyFacts(
                mode="flight" if visit.kind == "flight" else "train",
                code=visit.title or "",
                arrives=visit.direction == "arrive",
                time=_time(visit.start),
                before_stops=any(later.number is not None for later in visits[at:]),
            )


def _stop(trip: Trip, visit: Visit) -> StopFacts:
    brief, place = trip.brief, trip.places[visit.source_id]
    telling = next((row.id for row in categories.rows(place.categories) if row.id not in _BLAND), None)
    liked = next((item.category for item in brief.interests if item.category in place.categories), None)
    wishes = filter(None, map(places_in, brief.constraints))
    return StopFacts(
        name=place.name_in(brief.language),
        kind=visit.meal or ("snack" if place.kind == "food" else "sight"),
        category=categories.label(telling, brief.language) if telling else None,
        start=_time(visit.start),
        end=_time(visit.end),
        minutes=visit.end - visit.start,
        reached_by=visit.leg.route.by if visit.leg else None,
        travel_minutes=visit.leg.route.minutes if visit.leg else None,
        asked_for=any(wanted and place.id in ids for ids, wanted in wishes),
        interest=liking(liked, brief.language) if liked else None,
        why=next((reason.text(brief.language) for reason in trip.reasons.get(place.id, ())), None),
    )


def _service(service: Service | None, language: Language) -> ServiceFacts | None:
    if service is None:
        return None
    return ServiceFacts(
        mode="held" if service.held else service.mode,
        code=service.code,
        origin=service.origin.name_in(language),
        destination=service.destination.name_in(language),
        departs=_time(service.departs),
        arrives=_time(service.arrives),
        days_later=service.arrives // DAY,
    )
