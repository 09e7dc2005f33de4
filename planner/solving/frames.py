"""The hotels and services that frame the days, and the hours that each day may take."""

from collections.abc import Sequence
from dataclasses import dataclass

from planner.base import DAY
from planner.booked import Journey
from planner.habits import LEAST_REST, margins_of
from planner.items import Item, excess
from planner.lodging import usual_rooms
from planner.places import Place, Service
from planner.scheduling import arrival_day
from planner.solving.appeal import REPLAN, SERVICE, Appeal
from planner.solving.conditions import Limit, only
from planner.solving.options import Option
from planner.solving.task import Task, local_end

_EARLIEST, _LATEST = 6 * 60, DAY - 15
_WAY_THERE = 75
_OUT_FOR_BREAKFAST = 8 * 60
_MOST_ROOMS = 100
# The way that a schedule finds sensible may take this much longer than the quickest.
_SLOWER_WAY = 25


@dataclass(frozen=True)
class Passage:
    """One way to use a service."""

    service: Service
    day: int
    time: int
    """When the party is free after arriving, or must be at the station."""
    prize: float


def rooms_for(task: Task, limits: Sequence[Limit]) -> int:
    """A room for every two people, or the nearest number that the wishes allow."""
    usual = usual_rooms(task.people)
    rules = [limit.rule for limit in limits if limit.rule.measure == "rooms"]
    counts = sorted(range(1, _MOST_ROOMS + 1), key=lambda rooms: abs(rooms - usual))
    return next((rooms for rooms in counts if not any(excess(rooms, r.op, r.bound) for r in rules)), usual)


def passages(task: Task, appeal: Appeal, limits: Sequence[Limit], direction: str) -> list[Passage]:
    """In order of time, without any that another beats in every way."""
    held, out = task.held, direction == "out"
    if held.has_booked(direction):
        journey = held.arrival if out else held.departure
        if journey is None:
            return []
        time = journey.clock + journey.margins.leave if out else journey.clock - journey.margins.board
        return [Passage(journey.service, journey.day, time, 0)]
    services = [s for s in task.services if s.tags.get("direction") == direction]
    if task.previous and (0 if out else task.brief.days - 1) in held.days:
        taken = task.previous.itinerary.out if out else task.previous.itinerary.back
        services = [service for service in services if taken and service.id == taken.id] or services
    if direction == "out":
        services = [service for service in services if arrival_day(service) < task.brief.days]
    services = [service for service in services if service.fare] or services
    previous = task.previous and (task.previous.itinerary.out, task.previous.itinerary.back)
    rivals: dict[tuple[object, ...], list[tuple[tuple[float, ...], Passage]]] = {}
    for service in services:
        item, times = task.service_item(service), margins_of(service)
        prize = appeal.service(service) + REPLAN.same_day * any(s and s.id == service.id for s in previous or ())
        if direction == "out":
            day = arrival_day(service)
            ways = [Passage(service, day, service.arrives - day * DAY + times.leave, prize)]
        else:
            last = task.brief.days - 1
            tight = SERVICE.tight_abroad if "abroad" in service.tags else SERVICE.tight
            ways = [
                Passage(service, last, service.departs - times.board, prize),
                Passage(service, last, service.departs - times.least, prize - tight),
            ]
        sought = tuple(limit.amount(item, task.by_id) for limit in limits if limit.low > 0)
        spared = tuple(limit.amount(item, task.by_id) for limit in limits if limit.low <= 0)
        for way in ways:
            lateness = way.day * DAY + way.time if direction == "out" else -way.time
            rivals.setdefault((local_end(service).id, way.day, sought), []).append(
                ((lateness, -way.prize, *spared), way)
            )
    kept = [way for group in rivals.values() for way in _unbeaten(group)]
    allowed = [way for way in kept if not _forbidden(task.service_item(way.service), limits, task)]
    return sorted(allowed or kept, key=lambda way: (way.day, way.time))


def _unbeaten(rivals: list[tuple[tuple[float, ...], Passage]]) -> list[Passage]:
    front: list[tuple[tuple[float, ...], Passage]] = []
    for faults, way in sorted(rivals, key=lambda rival: rival[0]):
        if not any(all(a <= b for a, b in zip(other, faults, strict=True)) for other, _ in front):
            front.append((faults, way))
    return [way for _, way in front]


def _forbidden(item: Item, limits: Sequence[Limit], task: Task) -> bool:
    everyday = (limit for limit in limits if len(limit.days) == task.brief.days)
    return any(limit.amount(item, task.by_id) > limit.high for limit in everyday)


def day_bounds(
    task: Task, limits: Sequence[Limit], wished: Sequence[Option], *, strained: bool
) -> tuple[list[int], list[int]]:
    """When each day may start and must end: by the pace, and wider where a wished visit needs it."""
    if walk := task.brief.outing:
        return [walk.start], [walk.end]
    opens, closes = [], []
    for day in range(task.brief.days):
        start, end = (_EARLIEST, _LATEST) if strained else (task.rhythm.start, task.rhythm.end)
        by_place: dict[str, list[tuple[int, int]]] = {}
        for option in wished:
            if spans := option.starts[day]:
                by_place.setdefault(option.place.id, []).append((spans[-1][1], spans[0][0] + option.minutes))
        for times in by_place.values():
            start = min(start, max(max(last for last, _ in times) - _WAY_THERE, 0))
            end = max(end, min(first_end for _, first_end in times) + _WAY_THERE)
        for limit in limits:
            rule = limit.rule
            if limit.seeks_breakfast and day in limit.days:
                start = min(start, _OUT_FOR_BREAKFAST)
            if not limit.on_time or limit.some or day not in limit.days or rule.measure == "minutes":
                continue
            every_leg = only(rule.select, "leg") and not rule.select.modes
            if rule.op == "<=" and (only(rule.select, "night") or every_leg):
                end = min(end, rule.bound)
            elif rule.op == ">=" and every_leg:
                start = max(start, rule.bound)
        opens.append(start)
        closes.append(end)
    return opens, closes


def keep_to_bookings(
    task: Task, opens: list[int], closes: list[int], used: Sequence[Passage], hotels: Sequence[Place]
) -> None:
    """Change the bounds of locked days, and of those with a booked journey that is not among the passages.

    The search takes such a day from hotel to hotel, so it is left time for the way to or from the station.
    """
    passing = {passage.service.id for passage in used}

    def way(journey: Journey) -> int:
        routes = ([task.travel.route(hotel, journey.station, mode) for mode in task.travel.modes] for hotel in hotels)
        return max((min(route.minutes for route in each if route) for each in routes), default=0) + _SLOWER_WAY

    for day, stay in enumerate(task.held.stays):
        if task.previous and day in task.held.days:
            opens[day], closes[day] = min(task.previous.itinerary.days[day].start, opens[day]), 2 * DAY
        elif stay.away:
            closes[day] = -1
        if stay.before and (arrival := stay.before[-1]).booking.id not in passing:
            ready = arrival.clock + arrival.margins.leave + way(arrival)
            opens[day] = max(opens[day], ready + LEAST_REST * arrival.by_night)
        if stay.after and (departure := stay.after[0]).booking.id not in passing:
            closes[day] = min(closes[day], departure.clock - departure.margins.board - way(departure))
