"""When a place is open, from hours in OpenStreetMap's syntax."""

import datetime as dt
import re
from collections import Counter
from functools import lru_cache, reduce
from zoneinfo import ZoneInfo

import opening_hours

from planner.base import DAY
from planner.places import City

Span = tuple[int, int]
Spans = tuple[Span, ...]
MAX_LENGTH = 1000

# A trip with no dates is judged on one ordinary week of each season.
SAMPLE_DATES = tuple(
    monday + dt.timedelta(days=day)
    for monday in (dt.date(2027, 1, 18), dt.date(2027, 4, 12), dt.date(2027, 7, 19), dt.date(2027, 10, 18))
    for day in range(7)
)
_ENOUGH_IN_COMMON = 120
# In "Tu, Fr 10:00-18:00" the library would read "Tu" as a rule of its own, open all day.
_SPACED_DAYS = re.compile(r"\b(Mo|Tu|We|Th|Fr|Sa|Su|PH|SH) *, +(?=(?:Mo|Tu|We|Th|Fr|Sa|Su|PH|SH)\b)")
_TIMES_ALONE = re.compile(r"(\d\d:\d\d-\d\d:\d\d,?)+")


def hours_problem(text: str) -> str | None:
    """Why `text` cannot be used as opening hours, or None if it can."""
    if len(text) > MAX_LENGTH:
        return f"Opening hours may have at most {MAX_LENGTH} characters."
    if not text.isprintable() or not opening_hours.validate(text):
        return "These opening hours cannot be read. Write them like “Tu-Fr 10:00-18:00; Sa,Su 11:00-17:00”."
    return None


def open_spans(hours: str | None, date: dt.date, city: City) -> Spans | None:
    """When it is open that day, in minutes since midnight; a late closing passes 24:00. None is unknown."""
    return _spans(hours, date, _where(city)) if hours else None


def sample_spans(hours: str | None, city: City) -> tuple[Spans | None, ...]:
    """`open_spans` for each of SAMPLE_DATES."""
    return _samples(hours, _where(city)) if hours else (None,) * len(SAMPLE_DATES)


def dependable_spans(hours: str | None, date: dt.date | None, city: City) -> Spans | None:
    """The hours to plan by. With no date, those that hold on every day that the place opens at all."""
    if not hours:
        return None
    return _spans(hours, date, _where(city)) if date else _dependable(hours, _where(city))


def covers(spans: Spans, start: int, end: int) -> bool:
    return any(opens <= start and end <= closes for opens, closes in spans)


def overlap(first: Spans, second: Spans) -> Spans:
    both = ((max(a[0], b[0]), min(a[1], b[1])) for a in first for b in second)
    return tuple(span for span in both if span[0] <= span[1])


_Where = tuple[str, str | None, float, float]


def _where(city: City) -> _Where:
    return city.timezone, city.country, city.lat, city.lon


@lru_cache(maxsize=20_000)
def _parsed(hours: str, where: _Where) -> opening_hours.OpeningHours | None:
    # The library reads a bare comment, such as "by appointment", as always open.
    if hours_problem(hours) or not re.sub(r'"[^"]*"', "", hours).strip(" ;,|"):
        return None
    zone, country, lat, lon = where
    try:
        return opening_hours.OpeningHours(
            _SPACED_DAYS.sub(r"\1,", hours),
            ZoneInfo(zone),
            country,
            (lat, lon),
            auto_country=False,
            max_interval_days=7,
        )
    except opening_hours.UnknownCountryError:  # type: ignore[attr-defined]  # missing from the stubs
        return _parsed(hours, (zone, None, lat, lon))


@lru_cache(maxsize=200_000)
def _spans(hours: str, date: dt.date, where: _Where) -> Spans | None:
    parsed = _parsed(hours, where)
    if parsed is None:
        return None
    midnight = dt.datetime.combine(date, dt.time())
    horizon = midnight + dt.timedelta(days=2)
    spans: list[Span] = []
    for start, end, state, _ in parsed.intervals(midnight, horizon):
        if state == opening_hours.State.CLOSED:
            continue
        opens, closes = _since(date, start), _since(date, end or horizon)
        if state == opening_hours.State.UNKNOWN and opens < DAY:
            return None
        if state == opening_hours.State.OPEN and spans and spans[-1][1] == opens:
            spans[-1] = (spans[-1][0], closes)
        elif state == opening_hours.State.OPEN and opens < DAY:
            spans.append((opens, closes))
    return tuple(spans)


def _since(date: dt.date, moment: dt.datetime) -> int:
    """By the wall clock, so a night when the clocks change does not shift the day."""
    return (moment.toordinal() - date.toordinal()) * DAY + moment.hour * 60 + moment.minute


@lru_cache(maxsize=20_000)
def _samples(hours: str, where: _Where) -> tuple[Spans | None, ...]:
    if hours == "24/7" or _TIMES_ALONE.fullmatch(hours):
        return (_spans(hours, SAMPLE_DATES[0], where),) * len(SAMPLE_DATES)
    return tuple(_spans(hours, date, where) for date in SAMPLE_DATES)


@lru_cache(maxsize=20_000)
def _dependable(hours: str, where: _Where) -> Spans | None:
    samples = _samples(hours, where)
    # What is left of last night's opening does not make a day an open one.
    open_days = Counter(spans for spans in samples if spans and spans[-1][1] > 6 * 60)
    if not open_days:
        return None if None in samples else ()
    shared = reduce(overlap, open_days)
    enough = any(closes - opens >= _ENOUGH_IN_COMMON for opens, closes in shared)
    return shared if enough else open_days.most_common(1)[0][0]
