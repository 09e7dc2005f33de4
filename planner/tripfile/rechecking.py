"""A file goes through the same `schedule` and `check` as any trip."""

import datetime as dt
from collections.abc import Iterator, Sequence
from itertools import pairwise

from planner.base import Language, clock
from planner.brief import Brief
from planner.checking import check
from planner.checking.changes import check_changes
from planner.findings import Finding, Severity, worst_first
from planner.itinerary import Day, Stop, Trip
from planner.places import City, Place, Service
from planner.schedule import Schedule, ScheduledDay
from planner.scheduling import schedule
from planner.showing import Wording
from planner.travel import Travel
from planner.tripfile.locating import words
from planner.tripfile.reading import StatedTrip
from planner.tripfile.rebuilding import Rebuilt


def recheck(
    file: StatedTrip, *, city: City, places: Sequence[Place], services: Sequence[Service], travel: Travel
) -> list[Finding]:
    """The findings for a file's stops, judged on `places` and `services` as they are today."""
    dates = [day.date for day in file.days]
    brief = brief_of(file, city)
    rebuilt = Rebuilt(file, city, brief, places, services)
    timed, hurried = _arriving_in_time(rebuilt, setting_off_in_time(rebuilt, travel), travel)
    scheduled = _as_stated(rebuilt, schedule(timed, travel))

    trip, listed = as_decided(rebuilt, rebuilt.trip), rebuilt.locator.by_id
    current = {id: listed.get(id) for id in trip.places if id in listed or id in file.places}
    kept = {id: file.places.get(id, place) for id, place in trip.places.items()}
    # The file's own copies of the facts only serve to say what has changed. Hours are judged on `current`.
    trip = trip.replace(places={id: place.replace(hours=kept[id].hours) for id, place in trip.places.items()})
    findings = [
        *_check_dates(dates, brief.language),
        *rebuilt.findings,
        *hurried,
        *(
            finding
            for finding in check(trip, scheduled, current)
            if finding.topic != "changed" and not (finding.topic == "visit" and set(finding.stops) & rebuilt.no_visit)
        ),
        *check_changes(trip.replace(places=kept), scheduled, current),
    ]
    return worst_first(findings)


def brief_of(file: StatedTrip, city: City) -> Brief:
    return (file.brief or Brief(city=city.id)).replace(city=city.id, days=len(file.days), start=file.days[0].date)


def setting_off_in_time(rebuilt: Rebuilt, travel: Travel) -> Trip:
    """Where the file does not say when the party sets off, it leaves just in time for what comes first."""
    days = list(rebuilt.trip.itinerary.days)
    for index, draft in enumerate(schedule(rebuilt.trip, travel).days):
        rows = rebuilt.rows[index]
        if rows.morning or rebuilt.file.days[index].sets_off is not None:
            continue
        first = next((visit for visit in draft.stops if visit.number or visit.leg), None)
        due = next((row.start for row in (*rows.stops, rows.night) if row), None)
        on_the_way = first.leg.route.minutes if first and first.leg else 0
        days[index] = days[index].replace(start=Day().start if due is None else max(due - on_the_way, 0))
    return _with_days(rebuilt.trip, days)


def _arriving_in_time(rebuilt: Rebuilt, trip: Trip, travel: Travel) -> tuple[Trip, list[Finding]]:
    """Where the file does not say how to go and the sensible way is too slow, a faster one is taken, with a warning."""
    days, findings, say = list(trip.itinerary.days), [], Wording(trip.brief.language)
    for index, draft in enumerate(schedule(trip, travel).days):
        rows, stops = rebuilt.rows[index], list(days[index].stops)
        for previous, visit in pairwise(draft.stops):
            row = rows.stops[visit.number - 1] if visit.number else rows.night if visit.kind == "hotel" else None
            start = trip.places.get(previous.source_id)
            if not (row and row.any_mode and start and visit.leg and visit.leg.end > row.start):
                continue
            routes = filter(None, (travel.route(start, row.place, mode) for mode in travel.modes))
            if not (mode := next((way.mode for way in routes if previous.end + way.minutes <= row.start), None)):
                continue
            if visit.number:
                stops[visit.number - 1] = stops[visit.number - 1].replace(mode=mode)
            days[index] = days[index].replace(stops=tuple(stops), mode=days[index].mode if visit.number else mode)
            message = words("hurried", say.language, name=visit.name, start=clock(row.start), mode=say(mode).lower())
            findings.append(Finding(severity="warning", topic="travel", message=message, day=index, stops=(visit.id,)))
    return _with_days(trip, days), findings


def _as_stated(rebuilt: Rebuilt, scheduled: Schedule) -> Schedule:
    """With the file's dates, and its time at the hotel where that is too early: the checks then say by how much."""

    def day_as_stated(index: int, day: ScheduledDay) -> ScheduledDay:
        stops, night = day.stops, rebuilt.rows[index].night
        if night and stops and stops[-1].id == f"end-{index + 1}" and night.start < stops[-1].start:
            stops = (*stops[:-1], stops[-1].replace(start=night.start))
        return day.replace(date=rebuilt.file.days[index].date, stops=stops)

    return scheduled.replace(days=tuple(day_as_stated(index, day) for index, day in enumerate(scheduled.days)))


def as_decided(rebuilt: Rebuilt, trip: Trip) -> Trip:
    """Without the pins that only held the stated times, since a pin excuses a long wait."""

    def decided(stop: Stop) -> Stop:
        stated = rebuilt.stated[stop.id]
        return stop.replace(pinned=None if stated.pinned is False else stop.pinned, not_before=stated.not_before)

    return _with_days(trip, [day.replace(stops=tuple(map(decided, day.stops))) for day in trip.itinerary.days])


def _with_days(trip: Trip, days: Sequence[Day]) -> Trip:
    return trip.replace(itinerary=trip.itinerary.replace(days=tuple(days)))


def _check_dates(dates: Sequence[dt.date | None], language: Language) -> Iterator[Finding]:
    before, since = None, 0
    for index, date in enumerate(dates if any(dates) else ()):
        fault: tuple[Severity, str] | None = None
        if date is None:
            fault = "warning", "date_missing"
        elif before and date <= before:
            fault = "error", "date_order"
        elif before and (date - before).days > index - since:
            fault = "warning", "date_gap"
        if fault:
            message = words(fault[1], language, day=index + 1, date=date, before=before)
            yield Finding(severity=fault[0], topic="day", message=message, day=index)
        if date:
            before, since = date, index
