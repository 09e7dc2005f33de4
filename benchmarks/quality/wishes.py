"""Precision in the first five places for open-ended wishes, read as part of a request."""

import datetime as dt
from collections.abc import Callable, Sequence
from itertools import chain, zip_longest
from statistics import mean
from time import process_time
from typing import Any

from backend.embeddings import services, weights
from backend.places import selectors as places
from backend.runtime.console import Refusal
from planner.brief import Brief
from planner.matching.rules import matched
from planner.places import City, Place
from planner.reading import Gazetteer, read
from planner.solving.appeal import Appeal
from planner.solving.task import Task
from planner.tables import table

FIRST = 5
SETS = {"first set": "wishes"} | {f"{nth} set": f"wishes_{nth}" for nth in ("second", "third", "fourth")}
_REQUESTS = {"en": "2 days in {city}: {wish}", "zh": "{city}两日游：{wish}"}


class _WithoutModel:
    def cities(self) -> Sequence[City]:
        return places.Gazetteer().cities()

    def places(self, city_id: str) -> Sequence[Place]:
        return places.city_places(city_id)


def first_places(brief: Brief, city: City, *, worded: bool) -> list[Place]:
    """The matches of its open-ended wishes, taken in turn. With none, what the planner would rank first anyway."""
    offered = places.city_places(city.id)
    by_id = {place.id: place for place in offered}
    lists = [matched(wish).places for wish in brief.constraints if worded and wish.worded and wish.worded.liked]
    if ids := [id for id in dict.fromkeys(chain.from_iterable(zip_longest(*lists))) if id]:
        return [by_id[id] for id in ids[:FIRST]]
    appeal = Appeal(Task(city, brief, offered, places.travel_in(city.id)))
    liked = [place for place in offered if appeal.interests.intersection(place.categories)]
    sights = sorted((p for p in liked if p.kind == "sight"), key=appeal.sight, reverse=True)
    food = sorted((p for p in liked if p.kind == "food"), key=appeal.food, reverse=True)
    return (sights or food or sorted((p for p in offered if p.kind == "sight"), key=appeal.sight, reverse=True))[:FIRST]


def precision(case: dict[str, Any], found: Sequence[Place]) -> float:
    """Fewer than five places count as misses."""
    ids, kinds = set(case.get("places", "").split()), set(case.get("categories", ()))
    return sum(place.id in ids or bool(kinds.intersection(place.categories)) for place in found) / FIRST


def brief_for(case: dict[str, Any], city: City, gazetteer: Gazetteer) -> Brief:
    text = _REQUESTS[case["language"]].format(city=city.name_in("en"), wish=case["wish"])
    return read(text, gazetteer=gazetteer, today=dt.date(2027, 1, 1))


def _scored(file: str, cities: Sequence[City], gazetteer: Gazetteer, *, worded: bool) -> dict[str, Any]:
    by_id, cases = {city.id: city for city in cities}, table(file, "benchmarks")["scored"]
    began = process_time()
    briefs = [brief_for(case, by_id[case["city"]], gazetteer) for case in cases]
    seconds = process_time() - began
    scores = [precision(c, first_places(b, by_id[b.city], worded=worded)) for c, b in zip(cases, briefs, strict=True)]
    groups: dict[str, list[float]] = {}
    for case, score in zip(cases, scores, strict=True):
        for group in ("all", case["language"], case["city"]):
            groups.setdefault(group, []).append(score)
    figures: dict[str, Any] = {group: round(mean(each), 3) for group, each in groups.items()}
    if worded:
        figures["wishes matched"] = sum(any(wish.worded for wish in brief.constraints) for brief in briefs)
        figures["CPU ms to read one"] = round(1000 * seconds / len(cases))
    return figures


def _each_set(cities: Sequence[City], gazetteer: Gazetteer, *, worded: bool) -> dict[str, Any]:
    return {name: _scored(file, cities, gazetteer, worded=worded) for name, file in SETS.items()}


def run(cities: Sequence[City], progress: Callable[[str], None]) -> dict[str, Any]:
    figures: dict[str, Any] = {
        "off": _each_set(cities, _WithoutModel(), worded=False),
        "words and tags": _each_set(cities, _WithoutModel(), worded=True),
    }
    try:
        weights.fetch()
    except Refusal as refusal:
        return figures | {"with embeddings": f"Not measured: {refusal}"}
    for stale in services.stale_cities():
        if stale.id in {city.id for city in cities}:
            progress(f"Making the vectors of {stale}…")
            services.embed_city(city=stale)
    return figures | {"with embeddings": _each_set(cities, places.Gazetteer(), worded=True)}
