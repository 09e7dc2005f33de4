"""Each planned walk beside the shortest valid order of its stops, found without any of the search's code."""

import datetime as dt
import math
from collections.abc import Callable, Iterator, Sequence
from statistics import mean, median
from time import process_time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from backend.places import selectors as places
from backend.trips import planning
from planner.algebra import Before, leaves
from planner.base import DAY
from planner.habits import mealtime
from planner.hours import Spans, dependable_spans
from planner.items import Item, selects, stop_kind
from planner.itinerary import Stop, Trip
from planner.places import City
from planner.solving.tidying import pleasant_hours
from planner.travel import Travel

_DATE = dt.date(2027, 5, 4)
_REQUESTS = (
    "A walk in {city}",
    "A 2-hour walk in {city} in the morning",
    "An afternoon in {city}",
    "An evening stroll in {city}, ending at a bar",
    "A 6-hour walking tour of {city}",
    "A one-day walking tour of {city}",
    "A quiet afternoon of bookshops and old bridges in {city}, ending at a bar",
    "A 5-hour walk in {city} starting at {sight}",
    "A 4-hour walk in {city} from 10am, ending at {sight}",
    "下午在{city}漫步三小时，想看老建筑",
    "{city}半日游，想找安静的地方",
    "上午在{city}散步，喜欢公园和寺庙",
)
_SIGHT_NAMED = 4


def _start_times(trip: Trip, stop: Stop, *, usual_hours: bool) -> Spans:
    place, date = trip.places[stop.place], trip.brief.date(0)
    hours = pleasant_hours(trip, place, 0) if usual_hours else dependable_spans(place.hours_on(date), date, trip.city)
    times = mealtime(stop.meal, trip.city.country) if stop.meal else None
    first, last = (times.wished if usual_hours else times.sensible) if times else (0, 2 * DAY)
    spans = ((0, 2 * DAY),) if hours is None else hours
    return tuple((max(opens, first), min(closes - stop.minutes, last)) for opens, closes in spans)


def _must_follow(trip: Trip, stops: Sequence[Stop]) -> list[int]:
    """For each stop, the set of those that a wish puts before it."""
    items = [Item(stop_kind(trip.places[s.place]), place=trip.places[s.place], meal=s.meal) for s in stops]
    orders = [leaf for wish in trip.brief.constraints for leaf in leaves(wish.rule) if isinstance(leaf, Before)]
    return [
        sum(1 << at for at, a in enumerate(items) if any(selects(o.first, a) and selects(o.then, b) for o in orders))
        for b in items
    ]


def _still_to_walk(metres: NDArray[np.int64]) -> NDArray[np.int64]:
    """By the subset visited and its last stop, the least metres through all the others, whatever their hours."""
    count = len(metres)
    subsets = np.arange(1 << count)
    sizes, rest = np.bitwise_count(subsets), np.full((1 << count, count), 10**9)
    rest[-1] = 0
    for size in range(count - 1, 0, -1):
        for stop in range(count):
            rows = subsets[(sizes == size) & (subsets >> stop & 1 == 0)]
            rest[rows] = np.minimum(rest[rows], metres[:, stop] + rest[rows | 1 << stop, stop][:, None])
    return rest


def shortest(trip: Trip, travel: Travel, *, usual_hours: bool) -> float:
    """Held and Karp's programme, keeping for each subset and last stop every (time, metres) that no other beats.

    Orders that are sure to be longer than the planned one are dropped.
    """
    stops, walk = trip.itinerary.days[0].stops, trip.brief.outing
    assert walk is not None
    matrix = travel.matrix([trip.places[stop.place] for stop in stops], "walk")
    minutes, metres = matrix.minutes.tolist(), matrix.metres.tolist()
    rest, walked = _still_to_walk(matrix.metres), sum(metres[at][at + 1] for at in range(len(stops) - 1))
    windows, needs = [_start_times(trip, stop, usual_hours=usual_hours) for stop in stops], _must_follow(trip, stops)

    def onward(subset: int, last: int | None, now: int, so_far: int) -> Iterator[tuple[int, int, int]]:
        for at, stop in enumerate(stops):
            if not subset >> at & 1 and not needs[at] & ~subset:
                ready = now if last is None else now + minutes[last][at]
                start = next((max(ready, a) for a, b in windows[at] if max(ready, a) <= b), None)
                if start is not None and start + stop.minutes <= walk.end:
                    yield at, start + stop.minutes, so_far + (0 if last is None else metres[last][at])

    layer: dict[tuple[int, int | None], list[tuple[int, int]]] = {(0, None): [(walk.start, 0)]}
    for _ in stops:
        grown: dict[tuple[int, int | None], list[tuple[int, int]]] = {}
        for (subset, last), labels in layer.items():
            for at, now, so_far in (step for label in labels for step in onward(subset, last, *label)):
                if so_far + rest[subset | 1 << at, at] > walked:
                    continue
                kept = grown.setdefault((subset | 1 << at, at), [])
                if not any(time <= now and length <= so_far for time, length in kept):
                    kept.append((now, so_far))
        layer = grown
    return min((length for labels in layer.values() for _, length in labels), default=math.inf)


def _gaps(walked: Sequence[int], least: Sequence[float]) -> dict[str, Any]:
    gaps = [100 * (metres / best - 1) if best else 0 for metres, best in zip(walked, least, strict=True)]
    gaps = [max(gap, 0) for gap, best in zip(gaps, least, strict=True) if best < math.inf]
    return {
        "compared": len(gaps),
        "within 1%": sum(gap <= 1 for gap in gaps),
        "mean gap %": round(mean(gaps), 2),
        "worst gap %": round(max(gaps), 2),
    }


def planned(cities: Sequence[City], progress: Callable[[str], None]) -> Iterator[tuple[Trip, float]]:
    for city in cities:
        progress(f"Walking in {city.name_in('en')}…")
        sight = [place for place in places.city_places(city.id) if place.kind == "sight"][_SIGHT_NAMED]
        for number, request in enumerate(_REQUESTS):
            text, began = request.format(city=city.name_in("en"), sight=sight.name), process_time()
            brief = planning.read_request(text=text, start=_DATE + dt.timedelta(days=number % 6))
            yield planning.plan_brief(brief=brief, progress=lambda _: None), process_time() - began


def run(cities: Sequence[City], progress: Callable[[str], None]) -> dict[str, Any]:
    trips, seconds = zip(*planned(cities, progress), strict=True)
    schedules = [planning.schedule_of(trip) for trip in trips]
    findings = [f for trip, laid in zip(trips, schedules, strict=True) for f in planning.findings_of(trip, laid)]
    walked, sizes = [laid.days[0].walk_metres for laid in schedules], [len(laid.days[0].stops) for laid in schedules]
    figures: dict[str, Any] = {
        "walks": len(trips),
        "stops": {"least": min(sizes), "median": median(sizes), "most": max(sizes)},
        "errors": sum(finding.severity == "error" for finding in findings),
        "median CPU seconds": round(median(seconds), 2),
    }
    for name, usual_hours in (("orders that pass the checks", False), ("and keep to usual hours and daylight", True)):
        least = [shortest(trip, places.travel_for(trip), usual_hours=usual_hours) for trip in trips]
        figures[name] = _gaps(walked, least)
    return figures
