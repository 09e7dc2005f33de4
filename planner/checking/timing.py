"""Can the party get from each visit to the next in time?"""

from collections.abc import Iterator

from planner.base import DAY, Language, wall_clock
from planner.findings import Finding, Severity, Topic
from planner.habits import margins
from planner.itinerary import Trip
from planner.messages import duration, say
from planner.schedule import Schedule, Visit

LONG_WAIT = 90
LONG_WALK = 60
_Fault = tuple[Severity, Topic, str, int]


def check_timing(trip: Trip, schedule: Schedule) -> Iterator[Finding]:
    language, out = trip.brief.language, trip.itinerary.out
    for index, (day, decided) in enumerate(zip(schedule.days, trip.itinerary.days, strict=True)):
        waits_on_purpose = {stop.id for stop in decided.stops if stop.pinned or stop.not_before}
        for previous, visit in zip((None, *day.stops), day.stops, strict=False):
            faults = list(_reaching(previous, visit, visit.id in waits_on_purpose, language))
            aboard = out.arrives - index * DAY - visit.start if out and visit.id != "out" else 0
            if out and aboard > 0 and not faults:
                message = say("time.aboard", language, code=out.code, start=wall_clock(visit.start))
                faults = [("error", "overlap", message, aboard)]
            for severity, topic, message, miss in faults:
                yield Finding(severity=severity, topic=topic, message=message, day=index, stops=(visit.id,), miss=miss)


def _reaching(previous: Visit | None, visit: Visit, on_purpose: bool, language: Language) -> Iterator[_Fault]:
    if previous is None:
        return
    arrival = visit.leg.end if visit.leg else previous.end
    spare = visit.start - arrival

    def words(key: str, **values: str) -> str:
        return say(
            key, language, place=visit.name, start=wall_clock(visit.start), arrival=wall_clock(arrival), **values
        )

    if visit.service:
        wanted, code = margins(visit.service.mode), visit.service.code
        if spare < wanted.least:
            message = words("time.missed", code=code, least=duration(wanted.least, language))
            yield "error", "travel", message, wanted.least - spare
        elif spare < wanted.board:
            message = words("time.tight", code=code, spare=duration(spare, language))
            yield "warning", "travel", message, wanted.board - spare
    elif visit.start < previous.end:
        message = words("time.overlap", previous=previous.name, end=wall_clock(previous.end))
        yield "error", "overlap", message, -spare
    elif spare < 0:
        yield "error", "travel", words("time.late", miss=duration(-spare, language)), -spare
    elif spare >= LONG_WAIT and not on_purpose:
        yield "warning", "travel", words("time.wait", wait=duration(spare, language)), spare
    if visit.leg and visit.leg.route.mode == "walk" and (minutes := visit.leg.route.minutes) > LONG_WALK:
        yield "warning", "travel", words("time.walk", minutes=duration(minutes, language)), minutes - LONG_WALK
