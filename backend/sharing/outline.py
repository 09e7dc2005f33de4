"""A shared trip in words, arranged as its page shows it."""

from collections.abc import Sequence
from typing import Any

from babel.dates import format_interval

from backend.sharing.selectors import SharedTrip
from backend.trips.payloads import PlanDay
from geodata.maps.drawing import day_colour
from planner.categories import label
from planner.findings import Finding
from planner.messages import capitalised, duration
from planner.schedule import Visit
from planner.showing import Wording, dotted

_PLAIN_WORDS = ("shared", "plan_own", "map", "days", "by_model", "costs", "total")


def outline(trip: SharedTrip) -> dict[str, Any]:
    say, plan = Wording(trip.language), trip.plan
    first, last = plan.days[0].date, plan.days[-1].date
    dates = format_interval(first, last, "yMMMd", locale=_locale(trip)) if first and last else say("no_dates")
    facts = dotted(dates, say.count(trip.party.size, "person", "people"), say.money(plan.costs.total))
    return {
        "title": trip.title,
        "language": "zh-Hans" if trip.language == "zh" else trip.language,
        "facts": facts,
        "description": dotted(dates, *(day.title for day in plan.days))[:200],
        "verdict": _verdict(plan.findings, say),
        "findings": [finding for finding in plan.findings if finding.day is None],
        "days": [_day(trip, index, day, say) for index, day in enumerate(plan.days)],
        "costs": [(say(kind), say.money(money)) for kind, money in plan.costs.by_kind.items() if money.amount],
        "total": say.money(plan.costs.total),
        "unpriced": say.unpriced(plan.costs),
        "local_time": say("local_time", city=trip.city.name_in(trip.language)),
        "credit": trip.attribution and say("labelled", label=say("data"), text=trip.attribution),
        "words": {key: say(key) for key in _PLAIN_WORDS},
    }


def _locale(trip: SharedTrip) -> str:
    return "en_GB" if trip.language == "en" else trip.language


def _verdict(findings: Sequence[Finding], say: Wording) -> dict[str, str]:
    for severity, one, many in (("error", "problem", "problems"), ("warning", "caution", "cautions")):
        if count := sum(finding.severity == severity for finding in findings):
            return {"severity": severity, "text": say.count(count, one, many)}
    return {"severity": "ok", "text": say("doubts", n=len(findings)) if findings else say("no_errors")}


def _day(trip: SharedTrip, index: int, day: PlanDay, say: Wording) -> dict[str, Any]:
    ids = {visit.id for visit in day.stops}
    on: dict[str | None, list[Finding]] = {}
    for finding in trip.plan.findings:
        if finding.day == index:
            on.setdefault(next((id for id in finding.stops if id in ids), None), []).append(finding)
    return {
        "label": say("day", n=index + 1),
        "date": say.date(day.date) if day.date else "",
        "title": day.title,
        "colour": day_colour(index),
        "summary": say.day(day),
        "narration": day.narration,
        "findings": on.get(None, []),
        "rows": [_row(trip, visit, say) | {"findings": on.get(visit.id, [])} for visit in day.stops],
    }


def _row(trip: SharedTrip, visit: Visit, say: Wording) -> dict[str, Any]:
    place = trip.plan.places.get(visit.source_id) if visit.number else None
    category = capitalised(label(place.categories[0], trip.language)) if place and place.categories else ""
    length = duration(visit.end - visit.start, trip.language) if visit.number else ""
    return {
        "id": visit.id,
        "number": visit.number,
        "start": say.time(visit.start),
        "end": say.time(visit.end) if visit.end != visit.start else "",
        "name": say.name(visit),
        "about": dotted(say.role(visit), category, length, say.cost(visit)),
        "leg": visit.leg and say.leg(visit.leg),
        "estimated": visit.leg and visit.leg.route.estimated,
    }
