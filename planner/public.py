"""The functions that `planner` exports. They take one city as plain values, so what is behind them may change."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass

from planner import checking, reading, scheduling, solving, tripfile
from planner.brief import Brief
from planner.findings import Finding
from planner.itinerary import Trip
from planner.places import City, Place
from planner.schedule import Schedule
from planner.travel import Travel


@dataclass(frozen=True)
class _OneCity:
    """A `reading.Gazetteer`."""

    city: City
    listed: Sequence[Place]

    def cities(self) -> Sequence[City]:
        return (self.city,)

    def places(self, city_id: str) -> Sequence[Place]:
        return self.listed


def read_request(text: str, *, city: City, places: Sequence[Place], today: dt.date | None = None) -> Brief:
    """What a request in Chinese or English asks for. `today` settles words such as "next Friday".

    Raises `Unreadable`. The index of names is kept for as long as `places` is the same object.
    """
    return reading.read(text, gazetteer=_OneCity(city, places), today=today or dt.date.today())


def solve(brief: Brief, *, city: City, places: Sequence[Place], travel: Travel, seed: int = 0) -> Trip:
    """The best trip found, even one that breaks a wish: `check` says whether it does. Raises `NoPlan`."""
    if brief.city_ids != [city.id]:
        raise ValueError(f"the brief is for {', '.join(brief.city_ids)}, and this plans only {city.id}")
    return solving.solve(city=city, brief=brief, places=places, travel=travel, seed=seed).trip


def schedule_of(trip: Trip, *, travel: Travel) -> Schedule:
    """Times, legs and costs. It never refuses: what cannot work is for `check` to report."""
    return scheduling.schedule(trip, travel)


def check(trip: Trip, schedule: Schedule) -> list[Finding]:
    """Everything that is wrong or uncertain, the worst first."""
    return checking.check(trip, schedule)


def write_trip(trip: Trip, schedule: Schedule, findings: Sequence[Finding]) -> str:
    """The text of a trip file."""
    return tripfile.write(trip, schedule, findings)


def read_trip(data: bytes, *, city: City, places: Sequence[Place], travel: Travel) -> Trip:
    """The trip that a file states, with the facts that the file keeps. Raises `BadFile`."""
    file = tripfile.read(data)
    if file.cities:
        raise tripfile.BadFile("is a tour of several cities; import it into a server, or use `tripwright check`")
    tripfile.find_city(file, _OneCity(city, places))
    return tripfile.restore(file, city=city, places=places, travel=travel)
