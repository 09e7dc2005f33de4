"""What each of the library's priors changes in a plan, with each route left out in turn.

The routes in `data/routes` were written by a language model, each for the request that is its name. A request is
planned with its own route taken out, and the plan is then compared with that route, which the planner never saw.
"""

import datetime as dt
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib.resources import files
from itertools import pairwise
from statistics import fmean, stdev
from typing import Any, get_args

from django.db import transaction

from backend.accounts.travellers import Traveller
from backend.library.curating import import_routes
from backend.library.leanings import using
from backend.library.models import Entry
from backend.library.services import publish_trip
from backend.places.selectors import current_places
from backend.trips import planning
from backend.trips.leanings import only
from backend.trips.services import trip_from_plan
from planner.advice.scoring import quality
from planner.brief import Brief
from planner.itinerary import Trip
from planner.places import City
from planner.precedents import Call, Days, Prior, snapshots_of, usual_priors

Figures = dict[str, float]
_SEEDS, _OTHER_SEEDS = (0, 1, 2), (3, 4, 5)
_TUESDAY = dt.date(2027, 5, 11)
_EVERY: tuple[Prior, ...] = get_args(Prior)
_WAYS: dict[str, tuple[Prior, ...]] = {prior: (prior,) for prior in _EVERY} | {"all": _EVERY, "default": usual_priors()}


def run(cities: Sequence[City], progress: Callable[[str], None]) -> dict[str, Any]:
    Entry.objects.all().delete()
    measured = defaultdict[str, list[Figures]](list)
    by_city = {}
    for city in cities:
        progress(f"Planning in {city.name_in('en')}…")
        first = len(measured["off"])
        for way, figures in _in_city(city):
            measured[way].append(figures)
        by_city[city.id] = _changes(measured["off"][first:], measured["default"][first:])
    off = measured.pop("off")
    return {
        "requests": len(off),
        "default_priors": usual_priors(),
        "off": {name: round(mean, 2) for name, mean in _means(off).items()},
        "changes": {way: _changes(off, on) for way, on in measured.items()},
        "default_changes_by_city": by_city,
    }


def _in_city(city: City) -> Iterator[tuple[str, Figures]]:
    name = f"{city.name_in('en').lower()}.csv"
    with (files("benchmarks") / "data" / "routes" / name).open("rb") as file:
        import_routes(file=file, name=name, city_id=city.id)
    entries = list(Entry.objects.filter(city_id=city.id).order_by("title"))
    briefs = {entry: planning.read_request(text=entry.title, start=_TUESDAY) for entry in entries}
    plain = {entry: _planned(brief, entry, (), 0)[0] for entry, brief in briefs.items()}  # It warms the city, too.
    for entry, brief in briefs.items():
        with _undone():
            Entry.objects.filter(id=entry.id).delete()
            yield "off", _averaged(brief, entry, ())
            yield "off, other seeds", _averaged(brief, entry, (), _OTHER_SEEDS)
            by_priors = {priors: _averaged(brief, entry, priors) for priors in dict.fromkeys(_WAYS.values())}
            yield from ((way, by_priors[priors]) for way, priors in _WAYS.items())
    # Many published trips will be the planner's own, unedited. These are its plans for the other requests.
    for entry, brief in briefs.items():
        with _undone():
            Entry.objects.all().delete()
            for other in (other for other in entries if other != entry):
                author = Traveller(visitor=other.id.hex)
                publish_trip(traveller=author, id=trip_from_plan(traveller=author, plan=plain[other]).id)
            yield "default, from the planner's own trips", _averaged(brief, entry, usual_priors())


@contextmanager
def _undone() -> Iterator[None]:
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def _averaged(brief: Brief, unseen: Entry, priors: tuple[Prior, ...], seeds: Sequence[int] = _SEEDS) -> Figures:
    return _means([_planned(brief, unseen, priors, seed)[1] for seed in seeds])


def _means(runs: Sequence[Figures]) -> Figures:
    names = dict.fromkeys(name for figures in runs for name in figures)
    return {name: fmean(figures[name] for figures in runs if name in figures) for name in names}


def _planned(brief: Brief, unseen: Entry, priors: tuple[Prior, ...], seed: int) -> tuple[Trip, Figures]:
    began = time.process_time()
    with only("library") if priors else only(), using(*priors):
        trip = planning.plan_brief(brief=brief, progress=lambda stage: None, seed=seed)
    spent, laid_out = time.process_time() - began, planning.schedule_of(trip)
    severities = [finding.severity for finding in planning.findings_of(trip, laid_out)]
    return trip, {
        "quality": quality(trip, laid_out).score,
        "errors": severities.count("error"),
        "warnings": severities.count("warning"),
        "travel_minutes_a_day": fmean(day.travel_minutes for day in laid_out.days),
        "cpu_ms": 1000 * spent,
        **_agreement(snapshots_of(trip, laid_out).get(brief.city, ()), unseen.days, brief.city),
    }


def _agreement(plan: Days, route: Days, city: str) -> Figures:
    """Lengths and times are compared at the sights that both visit."""
    ours, theirs = _sights(plan, city), _sights(route, city)
    planned, written = ({call.place: call for day in days for call in day} for days in (ours, theirs))
    pairs = [{frozenset((a.place, b.place)) for day in days for a, b in pairwise(day)} for days in (ours, theirs)]
    shared = [(planned[id], written[id]) for id in planned.keys() & written.keys()]
    figures = {
        "sights_shared_percent": 100 * len(shared) / len(written),
        "pairs_shared_percent": 100 * len(pairs[0] & pairs[1]) / len(pairs[1]),
    }
    if shared:
        figures["length_off_minutes"] = fmean(abs((a.minutes or 0) - (b.minutes or 0)) for a, b in shared)
        figures["start_off_minutes"] = fmean(abs((a.start or 0) - (b.start or 0)) for a, b in shared)
    return figures


def _sights(days: Days, city: str) -> list[list[Call]]:
    places = current_places(city, {call.place for day in days for call in day})
    return [[call for call in day if (place := places[call.place]) and place.kind == "sight"] for day in days]


def _changes(off: Sequence[Figures], on: Sequence[Figures]) -> dict[str, str]:
    """Each figure's mean change over the requests, with its standard error."""
    both = list(zip(off, on, strict=True))
    changes = {name: [b[name] - a[name] for a, b in both if name in a and name in b] for name in _means(off)}
    return {name: f"{fmean(each):+.2f} ± {stdev(each) / len(each) ** 0.5:.2f}" for name, each in changes.items()}
