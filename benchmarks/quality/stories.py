"""What a theme and coherence change in a plan, and whether its tour states anything that its sources lack.

Each city's leading themes are planned three ways: with no theme, with the theme's sights worth more but nothing gained
by their order, and with coherence too. Tours with no subject (`any`) show what coherence would do to every trip.
"""

import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from statistics import fmean
from typing import Any, get_args
from unittest import mock

from backend.api.language import in_language
from backend.knowledge.graphs import graph_of
from backend.trips import planning
from backend.trips.leanings import only
from benchmarks.quality.planning import START, errors_in, sights_of
from planner.base import Language
from planner.brief import Brief, Origin
from planner.itinerary import Trip
from planner.places import City
from planner.solving.appeal import Appeal
from planner.stories.graph import Graph, rules
from planner.stories.passages import Voice
from planner.stories.themes import theme_about, themes_in
from planner.stories.tour import tell
from planner.stories.vetting import unsourced

Figures = dict[str, float]
_THEMES_A_CITY = 5
_PLAIN_REQUESTS = ("1 day in {}", "2 days in {}", "3 days in {}, we like history")
_TELLING = 0.5


def run(cities: Sequence[City], progress: Callable[[str], None]) -> dict[str, Any]:
    measured = defaultdict[str, dict[str, list[Figures]]](lambda: defaultdict(list))
    passages = faults = 0
    for city in cities:
        progress(f"Telling tours of {city.name_in('en')}…")
        graph = graph_of(city.id)
        for group, way, trip, figures in _in_city(city, graph):
            for name in (group, f"{group}, {city.name_in('en')}"):
                measured[name][way].append(figures)
            counts = list(_unsourced(trip, graph))
            passages, faults = passages + len(counts), faults + sum(counts)
    means = {group: {way: _summary(plans) for way, plans in ways.items()} for group, ways in sorted(measured.items())}
    return {**means, "passages": passages, "unsourced_names_dates_and_numbers": faults}


def _in_city(city: City, graph: Graph) -> Iterator[tuple[str, str, Trip, Figures]]:
    plain = [planning.read_request(text=text.format(city.name_in("en")), start=START) for text in _PLAIN_REQUESTS]
    _planned(plain[0])  # The city's first plan loads its networks.
    without = {brief.text: _planned(brief) for brief in plain}
    themed = [("themed", plain[0], topic) for topic in themes_in(graph)[:_THEMES_A_CITY]]
    for group, brief, topic in (*themed, *(("any", brief, None) for brief in plain)):
        asked = brief.replace(theme=theme_about(topic, "en", Origin()))
        with mock.patch.dict(rules()["worth"], bond=0):
            incoherent = _planned(asked)
        ways = {"no theme": without[brief.text], "coherence off": incoherent, "coherence on": _planned(asked)}
        appeal = Appeal(planning.task_for(brief, None))
        for way, (trip, seconds) in ways.items():
            trip = trip.replace(brief=trip.brief.replace(theme=asked.theme))
            yield group, way, trip, _figures(trip, graph, appeal) | {"seconds": seconds}


def _planned(brief: Brief) -> tuple[Trip, float]:
    with only("knowledge"):
        started = time.process_time()
        return planning.plan_brief(brief=brief, progress=lambda _: None), time.process_time() - started


def _figures(trip: Trip, graph: Graph, appeal: Appeal) -> Figures:
    """Appeal is what the sights are worth to someone who asked for no theme."""
    schedule = planning.schedule_of(trip)
    told, findings = tell(trip, schedule, graph), planning.findings_of(trip, schedule)
    links = [passage.link for passage in told if passage.kind == "lead"]
    return {
        "leads": len(links),
        "linked": sum(link is not None for link in links),
        "strongly": sum(rules()["relations"][link]["strength"] >= _TELLING for link in links if link),
        "sights": len(sights_of(trip)),
        "sights_on_theme": sum(passage.on_theme for passage in told),
        "travel_minutes": sum(day.travel_minutes for day in schedule.days),
        "appeal": sum(map(appeal.sight, sights_of(trip))),
        "errors": errors_in(trip),
        "warnings": sum(finding.severity == "warning" for finding in findings),
    }


def _unsourced(trip: Trip, graph: Graph) -> Iterator[int]:
    """For each passage, in every language and voice."""
    for language, voice in product(get_args(Language), get_args(Voice)):
        shown = in_language(trip, language)
        for passage in tell(shown, planning.schedule_of(shown), graph, voice):
            yield len(unsourced(passage.text, passage.facts, language))


def _summary(plans: Sequence[Figures]) -> Figures:
    means = {name: fmean(plan[name] for plan in plans) for name in plans[0]}
    leads = means.pop("leads") or 1
    shares = {"linked_share": means.pop("linked") / leads, "by_person_style_or_period": means.pop("strongly") / leads}
    return {"plans": len(plans)} | {name: round(value, 2) for name, value in (shares | means).items()}
