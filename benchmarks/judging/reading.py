"""Reads, judges and repairs labelled itineraries, in cities that are already loaded."""

import datetime as dt
import time
from collections import Counter
from collections.abc import Callable
from statistics import median
from typing import Any

from backend.judging.payloads import CheckRequest
from backend.judging.reading import read_submission
from backend.judging.services import as_written, judge_plan
from backend.places import selectors as places
from backend.trips.planning import findings_of, plan_brief, schedule_of
from planner import judging
from planner.reading.atoms import key
from planner.reading.names import base_name
from planner.tables import table

SETS = ("first", "second")
# Many museums close on it, so there is something to repair.
MONDAY = dt.date(2027, 3, 1)


def measure(name: str, progress: Callable[[str], None]) -> dict[str, Any]:
    counts, seconds = Counter[str](), []
    for sample in table(name, "benchmarks.judging")["plans"]:
        given = CheckRequest(text=sample["text"], start=MONDAY)
        judge_plan(given=given)  # The first call loads the city.
        began = time.process_time()
        verdict = judge_plan(given=given)
        seconds.append(time.process_time() - began)
        counts["city_found"] += verdict.city == sample["city"].lower()
        counts.update(_compared(sample["days"], verdict, progress))
        counts.update(_repaired(given, verdict, progress))
    return {**counts, "cpu_ms": {"median": round(1000 * median(seconds)), "most": round(1000 * max(seconds))}}


def _compared(days: list[list[str]], verdict: judging.Verdict, progress: Callable[[str], None]) -> Counter[str]:
    known = places.current_places(verdict.city, (stop.place for stop in verdict.stops if stop.place))
    counts = Counter[str](plans=1)
    for day in range(max(len(days), verdict.days)):
        labels = list(days[day]) if day < len(days) else []
        counts.update("stops_not_in_data" if label.startswith("?") else "stops_in_data" for label in labels)
        for stop in (stop for stop in verdict.stops if stop.day == day):
            place = known.get(stop.place or "")
            names = (key(place.name), base_name(place)) if place else ()
            label = next(
                (each for each in labels if (key(each) in names if place else each == f"?{stop.written}")), None
            )
            if label:
                labels.remove(label)
                counts["linked_rightly" if place else "listed_as_unknown"] += 1
            else:
                counts["linked_wrongly_or_no_stop" if place else "wrongly_unknown"] += 1
                progress(f"{verdict.city}: “{stop.written}” was read as {place.name if place else 'unknown'}")
        for label in labels:
            progress(f"{verdict.city}: missed {label}")
    return counts


def _repaired(given: CheckRequest, verdict: judging.Verdict, progress: Callable[[str], None]) -> Counter[str]:
    written = as_written(read_submission(given=given))
    trip = plan_brief(brief=written.brief, progress=lambda stage: None, before=written)
    days = zip(written.itinerary.days, trip.itinerary.days, strict=True)
    counts = Counter[str]()
    counts["errors_before_repair"] = sum(finding.severity == "error" for finding in verdict.findings)
    counts["errors_after_repair"] = sum(each.severity == "error" for each in findings_of(trip, schedule_of(trip)))
    for change in judging.changes_between(written, trip, schedule_of(trip)):
        counts["retimed"] += change.kind == "retimed"
        if change.kind == "dropped":
            progress(f"{verdict.city}: {change.message}")
    counts["places_to_keep"] = len(written.itinerary.place_ids)
    counts["kept"] = len(written.itinerary.place_ids & trip.itinerary.place_ids)
    counts["kept_on_their_day"] = sum(len({s.place for s in a.stops} & {s.place for s in b.stops}) for a, b in days)
    return counts
