"""From a stated plan to what the validators and the facts say about it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import get_args

from planner import messages
from planner.algebra import leaves, selections
from planner.brief import Brief, Constraint
from planner.checking import check
from planner.findings import Finding, Severity, worst_first
from planner.itinerary import Trip
from planner.judging import scoring
from planner.judging.drafting import drafted, stop_id
from planner.judging.facts import compared, kind_of
from planner.judging.stated import HoursClaim, StatedPlan
from planner.judging.values import CheckedFact, JudgedStop, Remark, Scores, Standing, Verdict
from planner.judging.words import say
from planner.places import City, Place
from planner.schedule import Schedule, Visit
from planner.scheduling import schedule
from planner.travel import Travel
from planner.weather import Sky, check_weather

_WORST_FIRST: tuple[Severity, ...] = get_args(Severity)


def judge(
    plan: StatedPlan,
    *,
    city: City,
    brief: Brief,
    named: Mapping[str, Place],
    travel: Travel,
    sky_over: Callable[[Trip], Sky] = lambda trip: {},
) -> Verdict:
    """`brief` has the wishes to hold the plan to, and `named` the places that they name."""
    beyond = [wish for wish in brief.constraints if _is_beyond_the_stops(wish, named)]
    wishes = tuple(wish for wish in brief.constraints if wish not in beyond)
    trip = drafted(plan, city, brief.replace(constraints=wishes, home=None), travel)
    trip = trip.replace(places={**named, **trip.places})
    scheduled = schedule(trip, travel)
    findings = [finding for finding in check(trip, scheduled) if _is_fair(finding, plan, brief)]
    findings += check_weather(trip, scheduled, sky_over(trip))
    findings = worst_first(findings)
    stops = list(_stops(plan, trip, scheduled, findings))
    facts = list(_facts(plan, trip, travel))
    remarks = [_remark(finding) for finding in findings]
    for stop in (stop for stop in stops if stop.standing == "unknown"):
        message = say("unknown", brief.language, name=stop.written, city=city.name_in(brief.language))
        remarks.append(Remark(severity="unverified", topic="place", message=message, day=stop.day, stop=stop.id))
    days = brief.days if "days" in brief.origins else len(plan.days)
    if days != len(plan.days):
        message = say("other_length", brief.language, asked=days, stated=len(plan.days))
        remarks.append(Remark(severity="error", topic="wish", message=message))
    faults = sum(each.severity == "error" and (bool(each.constraint) or not each.stops) for each in findings)
    spans = (wish.origin.span for wish in beyond)
    return Verdict(
        city=city.id,
        language=brief.language,
        start=brief.start,
        days=len(plan.days),
        scores=Scores(
            feasibility=scoring.feasibility(
                stops, remarks, trip.places, days=days, faults=faults + (len(plan.days) > days)
            ),
            agreement=scoring.agreement(stops, facts, days=max(days, len(plan.days))),
        ),
        stops=tuple(stops),
        findings=tuple(sorted(remarks, key=lambda remark: _WORST_FIRST.index(remark.severity))),
        facts=tuple(facts),
        unread=tuple(dict.fromkeys((*brief.unread, *(brief.text[slice(*span)] for span in spans if span)))),
    )


def _is_beyond_the_stops(wish: Constraint, named: Mapping[str, Place]) -> bool:
    """Beds and journeys between cities are not read from a plan, so no wish about them can be held against it."""
    selected = [select for leaf in leaves(wish.rule) for select in selections(leaf)]
    hotels = {id for id, place in named.items() if place.kind == "hotel"}
    return any((s.kinds and {*s.kinds} <= {"night", "service"}) or hotels.intersection(s.places) for s in selected)


def _is_fair(finding: Finding, plan: StatedPlan, brief: Brief) -> bool:
    """A plan need not say where it sleeps or eats, and a day is not empty for being spent at places that we lack."""
    if finding.day is None or finding.stops:
        return True
    day, language = plan.days[finding.day], brief.language
    meals = (messages.say(f"word.{meal}", language) for meal in day.meals)
    excused = [messages.say("day.no_meal", language, day=finding.day + 1, meal=meal) for meal in meals]
    return not (finding.topic == "bed" or finding.message in excused or (finding.topic == "day" and day.stops))


def _remark(finding: Finding) -> Remark:
    stop = next(iter(finding.stops), None)
    return Remark(severity=finding.severity, topic=finding.topic, message=finding.message, day=finding.day, stop=stop)


def _stops(plan: StatedPlan, trip: Trip, scheduled: Schedule, findings: Sequence[Finding]) -> Iterator[JudgedStop]:
    visits: dict[str, Visit] = {visit.id: visit for day in scheduled.days for visit in day.stops}
    seen: set[str] = set()
    for index, day in enumerate(plan.days):
        for number, stated in enumerate(day.stops):
            id = stop_id(index, number)
            visit = visits.get(id)
            place = trip.places[visit.source_id] if visit else next(iter(stated.places), None)
            found = [each.severity for each in findings if each.stops[:1] == (id,) and not each.constraint]
            standing: Standing = "unknown" if not place else found[0] if found else "sound"
            if visit and visit.source_id in seen and standing != "error":
                standing = "repeated"
            seen.add(place.id if place else "")
            yield JudgedStop(
                id=id,
                day=index,
                line=stated.line,
                written=stated.name,
                place=place.id if place else None,
                name=place.name_in(trip.brief.language) if place else None,
                start=visit.start if visit else None,
                end=visit.end if visit else None,
                timed=stated.timed,
                standing=standing,
            )


def _facts(plan: StatedPlan, trip: Trip, travel: Travel) -> Iterator[CheckedFact]:
    """Saying the same thing about a place again earns nothing."""
    places = {stop.id: trip.places[stop.place] for day in trip.itinerary.days for stop in day.stops}
    said: set[object] = set()
    for index, day in enumerate(plan.days):
        for number, stated in enumerate(day.stops):
            id = stop_id(index, number)
            for line, claim in stated.claims if id in places else ():
                agrees, message = compared(
                    claim, places[id], places.get(stop_id(index, number - 1)), trip, index, travel
                )
                weekly = isinstance(claim, HoursClaim) and claim.closed_on is not None
                about = (places[id].id, kind_of(claim), weekly, agrees or message)
                if about not in said:
                    said.add(about)
                    yield CheckedFact(
                        kind=kind_of(claim), stop=id, line=line, stated=claim.text, agrees=agrees, message=message
                    )
