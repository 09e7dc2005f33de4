"""How much a profile changes a three-day trip, how fairly a group is served, and what learning carries over."""

import tomllib
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from backend.places.selectors import city_places
from backend.profiles.services import rate
from backend.trips import models, planning
from backend.trips.leanings import NOBODY, Asker, asker_of, only
from benchmarks.quality.planning import START, errors_in, planned, sights_of, someone
from planner.itinerary import Trip
from planner.places import City
from planner.profiles.profile import Profile

CASES = tomllib.loads((Path(__file__).parents[1] / "data" / "profiles.toml").read_text(encoding="utf-8"))
_ENOUGH, _RATED, _MUST_SEES = 0.7, 4, 5


def _request(city: City) -> str:
    return f"3 days in {city.name_in('en')}"


def _share(trips: Sequence[Trip], likes: Collection[str]) -> float:
    return mean(any(name in likes for name in place.categories) for trip in trips for place in sights_of(trip))


def _meets(off: float, on: float) -> bool:
    return on >= _ENOUGH or (on > 0 and on >= 2 * off)


def _character(trips: Sequence[Trip]) -> dict[str, float]:
    """What a better match might be bought with."""

    def must_sees(trip: Trip) -> int:
        best = [place.id for place in city_places(trip.city.id) if place.kind == "sight"][:_MUST_SEES]
        return len(trip.itinerary.place_ids.intersection(best))

    return {
        "error findings": sum(map(errors_in, trips)),
        "sights a trip": round(mean(len(sights_of(trip)) for trip in trips), 1),
        "mean prominence": round(mean(place.prominence for trip in trips for place in sights_of(trip)), 2),
        f"of the city's {_MUST_SEES} best known": round(mean(map(must_sees, trips)), 1),
    }


def _alone(cities: Sequence[City], plain: Sequence[Trip], progress: Callable[[str], None]) -> dict[str, Any]:
    rows, every, missed = {}, [], []
    for name, stated in CASES["profiles"].items():
        progress(f"Planning for the {name.replace('_', ' ')}…")
        asker, likes = Asker(someone(Profile.model_validate(stated))), stated["likes"]
        every += (trips := [planned(_request(city), asker) for city in cities])
        off, on = _share(plain, likes), _share(trips, likes)
        rows[name] = {"off": round(off, 2), "on": round(on, 2), "meets the target": _meets(off, on)}
        for city, without, trip in zip(cities, plain, trips, strict=True):
            if not _meets(off := _share([without], likes), on := _share([trip], likes)):
                there = sum(p.kind == "sight" and not set(likes).isdisjoint(p.categories) for p in city_places(city.id))
                missed.append(f"{name} in {city.id}: {off:.2f} to {on:.2f}, and the city has {there} such sights")
    return {
        "share of sights that match": rows,
        "single trips": {"planned": len(every), "below the target": missed},
        "off": _character(plain),
        "on": _character(every),
    }


def _group(city: City, tastes: Sequence[Sequence[str]]) -> Trip:
    owner, *others = (someone(Profile(likes=tuple(likes))) for likes in tastes)
    row = models.Trip(visitor=owner.visitor)
    row.set_brief(planning.read_request(text=_request(city), start=START), city)
    row.save()
    for other in others:
        row.members.create(visitor=other.visitor, name="Member", role="editor")
    return planned(_request(city), asker_of(row))


def _groups(cities: Sequence[City], plain: Sequence[Trip]) -> dict[str, Any]:
    rows = {}
    for name, tastes in CASES["groups"].items():
        owner = Asker(someone(Profile(likes=tuple(tastes[0]))))
        ways = {
            "off": plain,
            "owner's profile alone": [planned(_request(city), owner) for city in cities],
            "on": [_group(city, tastes) for city in cities],
        }
        rows[name] = {"equal part": round(1 / len(tastes), 2)} | {
            way: round(mean(min(_share([trip], likes) for likes in tastes) for trip in trips), 2)
            for way, trips in ways.items()
        }
        rows[name]["error findings"] = sum(map(errors_in, ways["on"]))
    return rows


def _learning(cities: Sequence[City], plain: Sequence[Trip]) -> dict[str, Any]:
    """Someone states nothing, and gives five stars to a few sights of their kind in one city, then plans another."""
    shares = []
    for at, stated in enumerate(CASES["profiles"].values()):
        before, after, traveller = cities[at % len(cities)], (at + 1) % len(cities), someone(Profile())
        liked = [p for p in city_places(before.id) if p.kind == "sight" and set(p.categories) & set(stated["likes"])]
        for place in liked[:_RATED]:
            rate(traveller=traveller, city=before.id, place=place.id, stars=5)
        trip = planned(_request(cities[after]), Asker(traveller))
        shares.append((_share([plain[after]], stated["likes"]), _share([trip], stated["likes"])))
    return {"off": round(mean(off for off, _ in shares), 2), "on": round(mean(on for _, on in shares), 2)}


def _returning(cities: Sequence[City], plain: Sequence[Trip]) -> float:
    again = []
    for city, first in zip(cities, plain, strict=True):
        traveller, seen = someone(Profile()), {place.id for place in sights_of(first)}
        for id in seen:
            rate(traveller=traveller, city=city.id, place=id, stars=3)
        again += [place.id in seen for place in sights_of(planned(_request(city), Asker(traveller)))]
    return round(mean(again), 2)


def run(cities: Sequence[City], progress: Callable[[str], None]) -> dict[str, Any]:
    with only("profiles"):
        plain = [planned(_request(city), NOBODY) for city in cities]
        return _alone(cities, plain, progress) | {
            "share of the least served in a group": _groups(cities, plain),
            f"share that matches after {_RATED} ratings elsewhere": _learning(cities, plain),
            "share of a second visit seen before": _returning(cities, plain),
        }
