"""Which legs are not what the timetable or a provider would give, and why?"""

import datetime as dt
from collections import defaultdict
from collections.abc import Iterator, Sequence

from babel.dates import format_date

from planner.base import Language, wall_clock
from planner.findings import Finding, Severity
from planner.messages import duration, length, listed, locale_of, say
from planner.schedule import Leg, Schedule, Visit
from planner.travel import Caveat


def check_ways(schedule: Schedule, days: Sequence[int], language: Language) -> Iterator[Finding]:
    untimed: dict[Caveat, dict[int, None]] = defaultdict(dict)
    for index in days:
        for visit in schedule.days[index].stops:
            if not (visit.leg and (caveat := visit.leg.route.caveat)):
                continue
            if caveat.dates:
                untimed[caveat][index + 1] = None
            else:
                severity: Severity = "warning" if caveat.kind == "no_service" else "unverified"
                message = _about_leg(visit, visit.leg, caveat, language)
                yield Finding(severity=severity, topic="travel", message=message, day=index, stops=(visit.id,))
    for caveat, numbers in untimed.items():
        first, last = (_date(date, language) for date in caveat.dates or ())
        message = say(f"way.{caveat.kind}", language, first=first, last=last, days=listed(map(str, numbers), language))
        yield Finding(severity="unverified", topic="travel", message=message)


def _about_leg(visit: Visit, leg: Leg, caveat: Caveat, language: Language) -> str:
    return say(
        f"way.{caveat.kind}",
        language,
        place=visit.name,
        start=wall_clock(leg.start),
        provider=caveat.provider,
        said=duration(caveat.minutes or 0, language),
        distance=length(leg.route.metres, language),
        minutes=duration(leg.route.minutes, language),
    )


def _date(date: dt.date, language: Language) -> str:
    return format_date(date, "long", locale=locale_of(language))
