"""How planning grows with the city, and how long a recheck takes."""

import datetime as dt
import resource
import sys
import time
from collections.abc import Callable
from statistics import median
from typing import Any

from benchmarks.figures import percentile_95
from benchmarks.invented import CITY, invented_places
from geodata.streets import StreetTravel
from planner import wishes
from planner.brief import Brief, Constraint, Interest, Party
from planner.checking import check
from planner.itinerary import Trip
from planner.money import Money
from planner.places import Place
from planner.scheduling import schedule
from planner.solving import solve, warm_up

_STOPS = 50


def _seconds(work: Callable[[], object], repeats: int) -> list[float]:
    times = []
    for _ in range(repeats):
        started = time.perf_counter()
        work()
        times.append(time.perf_counter() - started)
    return times


def _plan(places: list[Place], days: int) -> Trip:
    rules = wishes.budget(Money.of(330 * days, "EUR")), wishes.want_place("sight/3"), wishes.refuse_category("zoo")
    brief = Brief(
        city=CITY.id,
        days=days,
        start=dt.date(2027, 5, 3),
        party=Party(adults=2),
        pace="full",
        interests=(Interest(category="museum"),),
        constraints=tuple(Constraint(id=str(index), rule=rule) for index, rule in enumerate(rules)),
    )
    return solve(city=CITY, brief=brief, places=places, travel=StreetTravel(CITY)).trip


def _errors(trip: Trip) -> int:
    return sum(finding.severity == "error" for finding in check(trip, schedule(trip, StreetTravel(CITY))))


def _scaling(count: int) -> dict[str, float]:
    places, trips = invented_places(count), []
    seconds = median(_seconds(lambda: trips.append(_plan(places, 14)), 3))
    return {"seconds": round(seconds, 2), "errors": _errors(trips[-1])}


def _recheck() -> dict[str, float]:
    trip, travel = _plan(invented_places(2000, spread_km=1), 7), StreetTravel(CITY)
    days = list(trip.itinerary.days)
    while sum(len(day.stops) for day in days) > _STOPS:
        fullest = max(range(len(days)), key=lambda index: len(days[index].stops))
        days[fullest] = days[fullest].replace(stops=days[fullest].stops[:-1])
    trip = trip.replace(itinerary=trip.itinerary.replace(days=tuple(days)))
    times = _seconds(lambda: check(trip, schedule(trip, travel), trip.places), 500)
    return {
        "stops": sum(len(day.stops) for day in days),
        "median ms": round(1000 * median(times), 2),
        "95th percentile ms": round(1000 * percentile_95(times), 2),
    }


def run() -> dict[str, Any]:
    warm_up()
    figures: dict[str, Any] = {f"14 days among {count} places": _scaling(count) for count in (2_000, 20_000)}
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    figures["peak memory MB"] = round(peak / (2**20 if sys.platform == "darwin" else 2**10))
    return figures | {"schedule and check of 7 days": _recheck()}
