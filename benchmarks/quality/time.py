"""From words to a plan, for someone who uses everything and for someone who uses nothing."""

import time
from collections.abc import Callable, Sequence
from importlib.resources import files
from statistics import median
from typing import Any

from backend.collections.services import collect
from backend.library.curating import import_routes
from backend.library.models import Entry
from backend.places.selectors import city_places
from backend.profiles.services import rate
from backend.trips import models, planning
from backend.trips.leanings import NOBODY, SOURCES, Asker, asker_of, only
from benchmarks.figures import percentile_95
from benchmarks.quality.planning import START, errors_in, planned, someone
from planner.places import City
from planner.profiles.profile import Profile

# Each as it is asked with nothing on, and with an open-ended wish or a theme.
_REQUESTS = (
    ("1 day in {en}", "A themed tour of {en}"),
    ("2 days in {en}, we like museums and architecture", "2 days in {en}, we like museums and architecture"),
    ("3 days in {en}", "3 days in {en}, with a quiet old church and somewhere to watch the sunset"),
    ("{zh}三日游", "{zh}三日游，想去安静的老街，再找个能看夜景的地方"),
    ("5 days in {en}", "5 days in {en}"),
)
_LONG = "14 days in {en}"
_TARGETS = {"median": 1, "95th percentile": 3, "14 days": 10}
_PROFILE = Profile.model_validate(
    {
        "likes": ["art", "park", "local_food"],
        "dislikes": ["amusement"],
        "diets": ["vegetarian"],
        "budget": {"amount": 250, "currency": "EUR"},
        "companions": [{"name": "Mia", "child": True, "likes": ["family"]}],
    }
)
_RATED, _COLLECTED, _REPEATS = 50, 8, 2


def _asker(cities: Sequence[City]) -> Asker:
    """With ratings, a collection and a library in every city, on a trip that someone has joined."""
    owner = someone(_PROFILE)
    Entry.objects.all().delete()
    for city in cities:
        places = city_places(city.id)
        for at, place in enumerate(places[5::5][:_RATED]):
            rate(traveller=owner, city=city.id, place=place.id, stars=at % 5 + 1)
        names = [place.name for place in places if place.kind == "sight"][3 : 3 + _COLLECTED]
        collect(traveller=owner, text="\n".join(names), city_id=city.id)
        routes = files("benchmarks") / "data" / "routes" / f"{city.name_in('en').lower()}.csv"
        with routes.open("rb") as file:
            import_routes(file=file, name=routes.name, city_id=city.id)
    trip = models.Trip(visitor=owner.visitor)
    trip.set_brief(planning.read_request(text=cities[0].name, start=START), cities[0])
    trip.save()
    trip.members.create(visitor=someone(Profile(likes=("history",))).visitor, name="Member", role="editor")
    return asker_of(trip)


def _timed(request: str, city: City, asker: Asker) -> tuple[float, float, int]:
    """Seconds by the clock and of this process, each the least of a few runs, and the plan's errors."""
    runs = []
    for _ in range(_REPEATS):
        wall, cpu = time.perf_counter(), time.process_time()
        trip = planned(request.format(en=city.name_in("en"), zh=city.name_in("zh")), asker)
        runs.append((time.perf_counter() - wall, time.process_time() - cpu))
    return min(wall for wall, _ in runs), min(cpu for _, cpu in runs), errors_in(trip)


def _figures(requests: Sequence[str], cities: Sequence[City], asker: Asker) -> dict[str, Any]:
    usual = [_timed(request, city, asker) for city in cities for request in requests]
    long = _timed(_LONG, max(cities, key=lambda city: len(city_places(city.id))), asker)
    figures: dict[str, Any] = {"plans": len(usual) + 1, "error findings": sum(run[2] for run in (*usual, long))}
    for at, clock in enumerate(("seconds", "CPU seconds")):
        times = sorted(run[at] for run in usual)
        measured = (median(times), percentile_95(times), long[at])
        figures[clock] = {name: round(seconds, 2) for name, seconds in zip(_TARGETS, measured, strict=True)}
    return figures | {"within the targets": all(figures["seconds"][name] <= most for name, most in _TARGETS.items())}


def run(cities: Sequence[City], progress: Callable[[str], None]) -> dict[str, Any]:
    progress("Planning with everything off…")
    with only():
        off = _figures([plain for plain, _ in _REQUESTS], cities, NOBODY)
    progress("Planning with everything on…")
    with only(*SOURCES):
        on = _figures([full for _, full in _REQUESTS], cities, _asker(cities))
    return {"targets in seconds": _TARGETS, "off": off, "on": on}
