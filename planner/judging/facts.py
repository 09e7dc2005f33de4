"""Whether what a plan says about hours, prices and ways is what we know. An estimate of ours contradicts nobody."""

import datetime as dt
from collections.abc import Sequence

from planner.base import DAY, wall_clock
from planner.hours import SAMPLE_DATES, Spans, open_spans, sample_spans
from planner.items import price_of
from planner.itinerary import Trip
from planner.judging.stated import Claim, HoursClaim, PriceClaim, TravelClaim
from planner.judging.values import FactKind
from planner.judging.words import say
from planner.messages import duration
from planner.modes import route_between
from planner.places import Place
from planner.tables import table
from planner.travel import Travel

_Compared = tuple[bool | None, str]


def kind_of(claim: Claim) -> FactKind:
    return "hours" if isinstance(claim, HoursClaim) else "price" if isinstance(claim, PriceClaim) else "travel"


def compared(claim: Claim, place: Place, before: Place | None, trip: Trip, day: int, travel: Travel) -> _Compared:
    """Whether it agrees, and a sentence that says so. `before` is the stop before, if we know it."""
    language, start = trip.brief.language, ""
    if isinstance(claim, HoursClaim):
        agrees, ours = _hours(claim, place, trip, trip.brief.date(day))
    elif _is_too_wide(claim):
        return None, say("too_wide", language, stated=claim.text)
    elif isinstance(claim, PriceClaim):
        agrees, ours = _price(claim, place, trip)
    elif (origin := claim.origin or before) and origin.id != place.id:
        (agrees, ours), start = _travel(claim, origin, place, trip, day, travel), origin.name_in(language)
    else:
        agrees, ours = None, ""
    key = f"no_{kind_of(claim)}" if agrees is None else kind_of(claim)
    return agrees, say(key, language, stated=claim.text, place=place.name_in(language), ours=ours, start=start)


def _tolerance(name: str) -> float:
    return float(table("judging")["tolerance"][name])


def _is_too_wide(claim: PriceClaim | TravelClaim) -> bool:
    if isinstance(claim, PriceClaim):
        return claim.most.amount > 2 * claim.least.amount
    return claim.most > 2 * claim.least + _tolerance("travel_minutes")


def _hours(claim: HoursClaim, place: Place, trip: Trip, date: dt.date | None) -> _Compared:
    samples = sample_spans(place.hours, trip.city)
    if None in samples:
        return None, ""
    ours = place.hours or ""
    if claim.closed_on is not None:
        opens_on = {day.weekday() for day, spans in zip(SAMPLE_DATES, samples, strict=True) if spans}
        closed_on = {day.weekday() for day, spans in zip(SAMPLE_DATES, samples, strict=True) if not spans}
        return (set(claim.closed_on) <= closed_on if claim.closed_on else len(opens_on) == 7), ours
    # On a day that it is closed, the checker says so; the hours are then those of the other days.
    if date and (that_day := open_spans(place.hours, date, trip.city)):
        samples, ours = (that_day,), ", ".join(f"{wall_clock(a)}–{wall_clock(min(b, a + DAY))}" for a, b in that_day)
    return any(_are_the_hours(claim, spans) for spans in samples if spans), ours


def _are_the_hours(claim: HoursClaim, spans: Spans) -> bool:
    def near(stated: int | None, ours: int) -> bool:
        return stated is None or min((stated - ours) % DAY, (ours - stated) % DAY) <= _tolerance("hours_minutes")

    whole: Sequence[tuple[int, int]] = (*spans, (spans[0][0], spans[-1][1]))
    return any(near(claim.opens, opens) and near(claim.closes, closes) for opens, closes in whole)


def _price(claim: PriceClaim, place: Place, trip: Trip) -> _Compared:
    ours, language = price_of(place, trip.city.currency), trip.brief.language
    least, most = (stated.converted(trip.city.currency) for stated in (claim.least, claim.most))
    if ours is None or ours.estimated or least is None or most is None:
        return (False, say("charges", language)) if place.fee and not claim.most.amount else (None, "")
    # What a meal costs depends on what is ordered.
    slack = ours.amount * _tolerance("price_share") * (2 if place.kind != "sight" else 1)
    return least.amount - slack <= ours.amount <= most.amount + slack, ours.text(language)


def _travel(claim: TravelClaim, start: Place, end: Place, trip: Trip, day: int, travel: Travel) -> _Compared:
    route = route_between(trip, travel, start, end, claim.mode, day)
    if claim.mode and route.mode != claim.mode:
        return None, ""
    slack = max(_tolerance("travel_minutes"), route.minutes * _tolerance("travel_share"))
    miss = max(claim.least - route.minutes, route.minutes - claim.most)
    # A time from the straight line is rough, and only refutes what is far off.
    agrees = True if miss <= slack else None if route.estimated and miss <= 1.5 * slack else False
    return agrees, duration(route.minutes, trip.brief.language)
