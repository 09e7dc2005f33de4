"""Answers to questions about the plan. Every figure in them is the schedule's or a place's own."""

from collections.abc import Iterator, Sequence

from planner.base import wall_clock
from planner.conversation.commands import Command, bare
from planner.conversation.draft import Draft, faults_of
from planner.conversation.referring import Spot, meaning_of, narrowed, one_spot, spots, spots_meant
from planner.conversation.replies import Line
from planner.hours import dependable_spans
from planner.messages import length, listed
from planner.privacy import brief_without_profile
from planner.reading import constraints as stated
from planner.reading.vocabulary import lexicon
from planner.schedule import ScheduledDay, Visit
from planner.showing import Wording

_MOST_LINES = 7


def visit_of(draft: Draft, spot: Spot) -> Visit:
    return next(visit for visit in draft.schedule.days[spot.day].stops if visit.id == spot.stop.id)


def _days(draft: Draft, command: Command) -> Iterator[tuple[int, ScheduledDay]]:
    """Those named, or all, by their numbers from 1."""
    named = draft.days(command)
    return ((index + 1, day) for index, day in enumerate(draft.schedule.days) if not named or index in named)


def cost(draft: Draft, command: Command) -> bool:
    said, wording = command.slots.get("what", ""), Wording(draft.language)
    kind = lexicon().of(bare(said)[0]).get("spending")
    if said and not kind:
        return _price(draft, command, said)
    named = [(draft.words("day", day=number), day.costs) for number, day in _days(draft, command)]
    people = draft.trip.brief.party.size
    for subject, costs in named if command.days else [(draft.words("the_trip"), draft.schedule.costs)]:
        parts = {name: money for name, money in costs.by_kind.items() if money.amount}
        if kind:
            chosen = [name for name in parts if name == kind or (kind, name) == ("transport", "services")]
            split = [draft.words("part", kind=wording(name), amount=draft.money(parts[name])) for name in chosen]
            draft.say("answer", "cost_of" if split else "no_cost", subject=subject, parts=listed(split, draft.language))
            continue
        each = draft.money(costs.total.replace(amount=costs.total.amount // people, estimated=True))
        draft.say("answer", "cost", subject=subject, total=draft.money(costs.total), n=people, each=each)
        split = [draft.words("part", kind=wording(name), amount=draft.money(money)) for name, money in parts.items()]
        draft.lines += [Line(kind="answer", text=text) for text in (" · ".join(split), wording.unpriced(costs)) if text]
    if not (command.days or kind):
        _left(draft)
    return True


def _left(draft: Draft) -> None:
    total, party = draft.schedule.costs.total, draft.brief.party
    wishes = brief_without_profile(draft.brief).constraints
    for budget in filter(None, (stated.budget_in(wish, party) for wish in wishes)):
        limit = budget.limit.times(party.size if budget.per == "person" else 1).converted(total.currency)
        if limit and budget.on == "all" and budget.per in ("trip", "person"):
            rest = draft.money(total.replace(amount=abs(limit.amount - total.amount)))
            key = "left" if total.amount <= limit.amount else "over"
            draft.say("answer", key, amount=rest, budget=limit.text(draft.language))


def _price(draft: Draft, command: Command, said: str) -> bool:
    found = spots_meant(draft, command, said, draft.days(command))
    for spot in found[:_MOST_LINES]:
        price = Wording(draft.language).cost(visit_of(draft, spot))
        draft.say("answer", "price", name=draft.name(spot.place), price=price, n=draft.trip.brief.party.size)
        draft.subject = spot.place.id
    return bool(found) or one_spot(draft, command, said, draft.days(command)) is not None


def walking(draft: Draft, command: Command) -> bool:
    days, language = list(_days(draft, command)), draft.language
    each = [draft.words("walk_part", day=number, distance=length(day.walk_metres, language)) for number, day in days]
    total = length(sum(day.walk_metres for _, day in days), language)
    draft.say("answer", "walking", n=len(days), total=total, day=days[0][0], parts=listed(each, language))
    legs = [(visit.leg.route.walk_metres, visit.name) for _, day in days for visit in day.stops if visit.leg]
    if legs and max(legs)[0]:
        draft.say("answer", "longest_walk", distance=length(max(legs)[0], language), name=max(legs)[1])
    return True


def outline(draft: Draft, command: Command) -> bool:
    for number, day in _days(draft, command):
        names = [visit.name for visit in day.stops if visit.number]
        if not names:
            draft.say("answer", "outline_empty", day=number)
            continue
        first, last = day.stops[0], day.stops[-1]
        start = wall_clock(first.end if first.kind == "hotel" else first.start)
        end = wall_clock(last.start if last.kind == "hotel" else last.end)
        draft.say("answer", "outline", day=number, start=start, end=end, names=" → ".join(names))
    return True


def meals(draft: Draft, command: Command) -> bool:
    days = draft.days(command)
    return _times(draft, [spot for spot in spots(draft) if spot.stop.meal and (not days or spot.day in days)])


def when(draft: Draft, command: Command) -> bool:
    said, days = command.slots["what"], draft.days(command)
    return _times(draft, spots_meant(draft, command, said, days)) or one_spot(draft, command, said, days) is not None


def _times(draft: Draft, found: Sequence[Spot]) -> bool:
    for spot in found[: 2 * _MOST_LINES]:
        span = Wording(draft.language).span(visit_of(draft, spot))
        draft.say("answer", "when", name=draft.name(spot.place), day=spot.day + 1, span=span)
        draft.subject = spot.place.id
    return bool(found)


def way(draft: Draft, command: Command) -> bool:
    if not (spot := one_spot(draft, command, command.slots["what"], draft.days(command))):
        return False
    visits = draft.schedule.days[spot.day].stops
    at = visits.index(visit_of(draft, spot))
    if not (at and (leg := visits[at].leg)):
        raise draft.stop("no_leg", name=draft.name(spot.place))
    draft.say("answer", "way", start=visits[at - 1].name, end=visits[at].name, leg=Wording(draft.language).leg(leg))
    return True


def hours(draft: Draft, command: Command) -> bool:
    said = command.slots["what"]
    found = narrowed(draft, command, said, spots_meant(draft, command, said))
    places = [spot.place for spot in found] or meaning_of(draft, command, said).places
    if not places:
        return False
    day = next(iter(draft.days(command)), found[0].day if found else 0)
    date = draft.brief.date(day)
    spans = dependable_spans(places[0].hours_on(date), date, draft.trip.city_of(places[0]))
    times = listed((f"{wall_clock(first)}–{wall_clock(last)}" for first, last in spans or ()), draft.language)
    key = "hours_unknown" if spans is None else "hours" if spans else "closed"
    draft.say("answer", key, name=draft.name(places[0]), day=day + 1, times=times)
    draft.subject = places[0].id
    return True


def problems(draft: Draft, command: Command) -> bool:
    days = draft.days(command)
    faults = [fault for fault in faults_of(draft.trip, draft.situation.travel) if not days or fault.day in days]
    draft.lines += [Line(kind="warning", text=fault.message) for fault in faults[:_MOST_LINES]]
    if not faults:
        draft.say("answer", "no_problems")
    return True
