"""The same edits, searches and share pages, before and after each city's places and the trips grow tenfold."""

import time
import uuid
from collections.abc import Callable, Iterator
from statistics import median
from typing import Any
from urllib.parse import urlencode

from backend.trips.models import Trip
from benchmarks.load import meters, seeding
from benchmarks.ownsite import GaveUp, Site
from benchmarks.visiting import Visitor

TIMES = 10
TRIPS, ROUNDS = 40, 5
_SERVING = ("web", "PostgreSQL", "Redis")

Request = tuple[str, str, object]


def run(site: Site, progress: Callable[[str], None]) -> dict[str, Any]:
    trips = seeding.copies()[-TRIPS:]
    progress("Timing edits, searches and share pages…")
    small = _costs(site, trips)
    progress(f"Making {TIMES} times the places and trips…")
    seeding.multiply_places(TIMES)
    seeding.add_trips(TIMES * Trip.objects.count())
    large = _costs(site, trips)
    return {"grown to": seeding.size()} | {
        what: {
            figure: {"before": cost, "after": large[what][figure], "times": round(large[what][figure] / cost, 2)}
            for figure, cost in costs.items()
        }
        for what, costs in small.items()
    }


def _costs(site: Site, trips: list[Trip]) -> dict[str, dict[str, float]]:
    visitors = [Visitor(site.port, seeding.cookies_of(trip.visitor)) for trip in trips]
    costs = {}
    with site.serving("web", TRIPWRIGHT_WEB_WORKERS="1"):
        for what, requests in {"edit": _edits, "search": _searches, "share page": _pages}.items():
            asked = [
                (visitor, list(requests(Trip.objects.get(id=trip.id))))
                for visitor, trip in zip(visitors, trips, strict=True)
            ]
            for visitor, own in asked:  # The first loads its city.
                _wait(visitor, own.pop(0))
            before = meters.cpu_seconds(site)
            waits = [_wait(visitor, request) for visitor, own in asked for request in own]
            spent = meters.cpu_seconds(site) - before
            cpu = 1000 * sum(spent[part] for part in _SERVING) / len(waits)
            costs[what] = {"median ms": round(median(waits), 2), "CPU ms": round(cpu, 2)}
    return costs


def _wait(visitor: Visitor, request: Request) -> float:
    started = time.monotonic()
    if not (answer := visitor.ask(*request)).ok:
        raise GaveUp(f"The site answered {answer.status}: {answer.body[:200]!r}")
    return 1000 * (time.monotonic() - started)


def _edits(trip: Trip) -> Iterator[Request]:
    stop = trip.plan_json["itinerary"]["days"][0]["stops"][0]
    for number in range(1 + ROUNDS):
        edit = {"op": "set_length", "stop": stop["id"], "minutes": stop["minutes"] + 1 + number}
        body = {"base_revision": trip.revision + number, "edit": edit, "key": uuid.uuid4().hex}
        yield "POST", f"/api/v1/trips/{trip.id}/edits/", body


def _searches(trip: Trip) -> Iterator[Request]:
    """Names begun and whole, a category, and words that match nothing."""
    names = [place["name"] for place in trip.plan_json["places"].values()][:ROUNDS]
    for words in ("park", *names, *(name[:2] for name in names), "museum", "art museum", "a", "nowhere at all"):
        yield "GET", f"/api/v1/cities/{trip.city_json['id']}/places/?{urlencode({'q': words})}", None


def _pages(trip: Trip) -> Iterator[Request]:
    for _ in range(1 + ROUNDS):
        yield "GET", f"/s/{trip.share.token}/", None
