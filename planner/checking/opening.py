"""Is each place open for the whole visit?"""

import datetime as dt
from collections.abc import Iterator, Mapping, Sequence

from babel.dates import get_day_names

from planner.base import Language, wall_clock
from planner.checking.entering import entry_fault
from planner.findings import Finding, Severity
from planner.hours import SAMPLE_DATES, Spans, covers, open_spans, sample_spans
from planner.itinerary import Trip
from planner.messages import listed, say, weekday_and_date
from planner.places import Place
from planner.schedule import Schedule, Visit

_Fault = tuple[Severity, str, int | None]


def check_hours(
    trip: Trip, schedule: Schedule, current: Mapping[str, Place | None], days: Sequence[int]
) -> Iterator[Finding]:
    language = trip.brief.language
    for index in days:
        day = schedule.days[index]
        for visit in day.stops:
            if visit.number is None or visit.kind == "meeting":
                continue
            kept = trip.places[visit.source_id]
            now = current.get(kept.id) or kept
            hours = now.hours
            if barred := entry_fault(visit, now, day.date, language):
                yield Finding(severity=barred[0], topic=barred[1], message=barred[2], day=index, stops=(visit.id,))
                if barred[1] == "hours":
                    continue
            if day.date:
                fault = _on_date(visit, open_spans(hours, day.date, trip.city_on(index)), day.date, language)
            else:
                fault = _on_any_date(visit, sample_spans(hours, trip.city_on(index)), language)
            # A ticket for that time is better evidence than our hours.
            if fault and not (visit.booking and fault[0] == "unverified"):
                severity, message, miss = fault
                severity = "warning" if visit.booking and visit.pinned else severity
                if severity == "error" and hours != kept.hours:
                    message = say("hours.changed", language, finding=message)
                yield Finding(
                    severity=severity, topic="hours", message=message, day=index, stops=(visit.id,), miss=miss
                )


def _on_date(visit: Visit, spans: Spans | None, date: dt.date, language: Language) -> _Fault | None:
    if spans is None:
        return "unverified", say("hours.unknown", language, place=visit.name), None
    if covers(spans, visit.start, visit.end):
        return None
    if not spans:
        when = weekday_and_date(date, language)
        return "error", say("hours.closed", language, place=visit.name, date=when), None
    return _outside(visit, spans, language)


def _on_any_date(visit: Visit, samples: tuple[Spans | None, ...], language: Language) -> _Fault | None:
    fits = {spans: spans is not None and covers(spans, visit.start, visit.end) for spans in set(samples)}
    if all(fits.values()):
        return None
    if None in fits:
        return "unverified", say("hours.unknown", language, place=visit.name), None
    if not any(fits.values()):
        spans = tuple(sorted({span for spans in fits for span in spans or ()}))
        if not spans:
            return "error", say("hours.never", language, place=visit.name), None
        return _outside(visit, spans, language)
    shut = [date.weekday() for date, spans in zip(SAMPLE_DATES, samples, strict=True) if not fits[spans]]
    severity: Severity = "warning" if len(shut) > len(samples) / 2 else "unverified"
    weekdays = sorted(set(shut))
    if len(shut) < len(weekdays) * len(samples) // 7:
        return severity, say("hours.seasons", language, place=visit.name), None
    names = get_day_names("wide", locale=language)
    days = listed((names[day] + "s" * (language == "en") for day in weekdays), language)
    return severity, say("hours.weekdays", language, place=visit.name, days=days), None


def _outside(visit: Visit, spans: Spans, language: Language) -> _Fault:
    """Explain by the opening that the visit misses least."""
    miss, opens, closes = min((max(a - visit.start, visit.end - b), a, b) for a, b in spans)
    key = "early" if visit.start < opens else "late" if visit.start >= closes else "long"
    times = {"opens": opens, "closes": closes, "start": visit.start, "end": visit.end}
    return (
        "error",
        say(f"hours.{key}", language, place=visit.name, **{k: wall_clock(v) for k, v in times.items()}),
        miss,
    )
