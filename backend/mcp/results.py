"""What the tools give back. A model pays for every token, so fields with nothing to say are left out."""

import datetime as dt
import uuid
from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, SerializerFunctionWrapHandler, model_serializer

from backend.judging.payloads import Repair
from backend.trips.models import Role
from planner.base import Language, clock
from planner.findings import Finding, Severity
from planner.items import price_of
from planner.money import Money
from planner.places import Place, PlaceKind
from planner.schedule import Schedule, Visit, VisitKind
from planner.travel import Route

_CATEGORIES_SHOWN = 3


def money(amount: Money | None) -> str | None:
    """As "12.50 EUR". An estimate starts with "~"."""
    return None if amount is None else f"{'~' * amount.estimated}{amount.major} {amount.currency}"


class Result(BaseModel):
    @model_serializer(mode="wrap")
    def _without_nulls(self, write: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]  # A return type would replace the schema.
        return {name: value for name, value in write(self).items() if value is not None}


class FoundPlace(Result):
    id: str
    name: str
    local_name: str | None = None
    kind: PlaceKind
    categories: list[str]
    lat: float
    lon: float
    hours: str | None = Field(default=None, description="In OpenStreetMap's syntax. Absent is unknown.")
    price: str | None = Field(default=None, description="For one person, or one room and night. ~ marks an estimate.")
    visit_minutes: int | None = None
    quoted_by: str | None = Field(default=None, description="The provider of a live price.")

    @classmethod
    def of(cls, place: Place, currency: str, language: Language, **more: Any) -> Self:
        name = place.name_in(language)
        return cls(
            id=place.id,
            name=name,
            local_name=None if name == place.name else place.name,
            kind=place.kind,
            categories=list(place.categories[:_CATEGORIES_SHOWN]),
            lat=round(place.lat, 5),
            lon=round(place.lon, 5),
            hours=place.hours,
            price=money(price_of(place, currency)),
            **more,
        )


class Places(Result):
    places: list[FoundPlace]
    credit: str
    note: str | None = None


class KnownCity(Result):
    id: str
    name: str
    timezone: str
    currency: str
    sights: int


class Cities(Result):
    cities: list[KnownCity]


class Departure(Result):
    mode: str
    code: str
    origin: str
    destination: str
    departs: str
    arrives: str = Field(description="By the destination's clocks. Past 24:00 is the next day.")
    fare: str | None = Field(default=None, description="For one person.")
    quoted_by: str | None = Field(default=None, description="Absent for one from an imported timetable.")


class Departures(Result):
    departures: list[Departure]
    note: str | None = None


class WeatherDay(Result):
    date: dt.date
    unknown: str | None = Field(default=None, description="Why there is no forecast.")
    low_celsius: float | None = None
    high_celsius: float | None = None
    rain_mm: float | None = None
    bad_spells: list[str] | None = Field(default=None, description="When to be indoors.")


class Weather(Result):
    days: list[WeatherDay]
    credit: str | None = None


class Way(Result):
    mode: str = Field(description="`metro` is all public transport.")
    minutes: int
    metres: int
    fare: str | None = None
    lines: list[str] | None = None
    estimated: bool | None = Field(default=None, description="It follows no known street or timetable.")

    @classmethod
    def of(cls, route: Route) -> Self:
        return cls(
            mode=route.mode,
            minutes=route.minutes,
            metres=route.metres,
            fare=money(route.fare) if route.fare and route.fare.amount else None,
            lines=[ride.line for ride in route.rides if ride.line] or None,
            estimated=route.estimated or None,
        )


class Ways(Result):
    origin: str
    destination: str
    ways: list[Way]


class Row(Result):
    id: str = Field(description="For edits. Rows of hotels, trains and flights are not stops.")
    kind: VisitKind
    name: str
    place: str
    start: str
    end: str
    way: str | None = Field(default=None, description="How one gets here.")
    cost: str | None = Field(default=None, description="For the whole party.")

    @classmethod
    def of(cls, visit: Visit) -> Self:
        return cls(
            id=visit.id,
            kind=visit.kind,
            name=f"{visit.service.code} {visit.name}".strip() if visit.service else visit.name,
            place=visit.source_id,
            start=clock(visit.start),
            end=clock(visit.end),
            way=visit.leg and f"{visit.leg.route.by}, {visit.leg.route.minutes} min",
            cost=money(visit.cost) if visit.cost and visit.cost.amount else None,
        )


class TripDay(Result):
    day: int = Field(description="Counted from 0, as in edits.")
    date: dt.date | None = None
    rows: list[Row]


class Fix(Result):
    label: str
    edit: dict[str, Any] = Field(description="For `edit_trip`. It has been tried, and adds no error.")


class Fault(Result):
    severity: Severity
    message: str
    day: int | None = None
    stop: str | None = None
    fixes: list[Fix] | None = None

    @classmethod
    def of(cls, finding: Finding, fixes: list[Fix] | None = None) -> Self:
        stop = next(iter(finding.stops), None)
        return cls(severity=finding.severity, message=finding.message, day=finding.day, stop=stop, fixes=fixes)


class ShownTrip(Result):
    title: str
    state: Literal["ready", "planning"] = Field(description="While it is planning, call `get_trip` again.")
    id: uuid.UUID | None = Field(default=None, description="Absent when it is read by a public link.")
    revision: int | None = None
    role: Role | None = None
    understood: list[str] | None = Field(default=None, description="What the request was taken to ask for.")
    unread: list[str] | None = Field(default=None, description="Its wishes that could not be used.")
    days: list[TripDay] | None = None
    cost: str | None = None
    findings: list[Fault] | None = Field(default=None, description="Errors and warnings. `check_trip` has the rest.")

    def with_plan(self, scheduled: Schedule, findings: Sequence[Finding]) -> Self:
        days = [
            TripDay(day=index, date=day.date, rows=list(map(Row.of, day.stops)))
            for index, day in enumerate(scheduled.days)
        ]
        faults = [Fault.of(finding) for finding in findings if finding.severity != "unverified"]
        return self.model_copy(update={"days": days, "cost": money(scheduled.costs.total), "findings": faults})


class ListedTrip(Result):
    id: uuid.UUID
    title: str
    start: dt.date | None = None
    role: Role


class Trips(Result):
    trips: list[ListedTrip]


class Checked(Result):
    revision: int
    valid: bool = Field(description="No finding is an error.")
    findings: list[Fault]


class Repaired(Result):
    repair: Repair
    trip: ShownTrip


class Link(Result):
    url: str | None = Field(default=None, description="Absent once it is revoked.")
    expires_at: dt.datetime | None = None
