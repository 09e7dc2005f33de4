"""Choosing how to make a leg where the itinerary leaves it open."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from planner.algebra import AllOf, Compare, Rule
from planner.brief import Brief
from planner.habits import rhythm
from planner.items import Item, excess, local_bound, measure, selects
from planner.itinerary import Trip
from planner.money import Money
from planner.places import Place
from planner.schedule import Leg
from planner.travel import Caveat, Mode, Needs, Route, Travel, actual_of, fares_needed, suited

Ways = dict[tuple[int, str, str, Mode | None, int | None], tuple[Route, Money | None]]
# Public transport, or the bicycle that was asked for, is taken unless it is this much slower than a taxi.
_PATIENCE = 20
_LONGEST_HEAD_START = 90


def leg_item(route: Route, people: int, day: int, start: int = 0, visit: str = "") -> Item:
    units = fares_needed(route.mode, people)
    return Item("leg", day, visit, route=route, start=start, end=start + route.minutes, price=route.fare, units=units)


def needs_of(brief: Brief) -> Needs:
    rules = brief.comparisons
    return Needs(
        step_free=any(rule.select.steps and rule.op != ">=" for rule in rules),
        cycling=any("bike" in rule.select.modes and rule.op != "<=" and rule.bound > 0 for rule in rules),
    )


def route_between(
    trip: Trip, travel: Travel, start: Place, end: Place, mode: Mode | None, day: int, clock: int | None = None
) -> Route:
    """By `mode` where that is possible; otherwise the most sensible way that no wish forbids.

    With a `clock` it is the real route of that moment, and without one the typical route.
    """
    needs = needs_of(trip.brief)
    travel = suited(travel, replace(needs, cycling=True) if mode == "bike" else needs)
    actual, date = actual_of(travel), trip.brief.date(day)

    def by(mode: Mode) -> Route | None:
        if actual and clock is not None:
            return actual.route_at(start, end, mode, date, clock)
        return travel.route(start, end, mode)

    if mode not in travel.modes:
        return _sensible(trip, travel.modes, by, day)
    if route := by(mode):
        return route
    route = _sensible(trip, travel.modes, by, day)
    return route.replace(caveat=Caveat(kind="no_service")) if actual and travel.route(start, end, mode) else route


def leg_between(
    trip: Trip, travel: Travel, start: Place, end: Place, mode: Mode | None, day: int, clock: int, ways: Ways
) -> Leg:
    """For a party that is ready to leave at `clock`. `ways` remembers the routes of one trip between calls."""
    if (key := (day, start.id, end.id, mode, clock if actual_of(travel) else None)) not in ways:
        route = route_between(trip, travel, start, end, mode, day, clock)
        ways[key] = route, route.fare and route.fare.times(fares_needed(route.mode, trip.brief.party.size))
    route, cost = ways[key]
    return Leg(route=route, start=clock, end=clock + route.minutes, cost=cost)


def minutes_to_allow(
    trip: Trip, travel: Travel, start: Place, end: Place, mode: Mode | None, day: int, due: int
) -> int:
    """How long before `due` to set off, so as to be there by then."""
    if start.id == end.id:
        return 0
    usual = route_between(trip, travel, start, end, mode, day).minutes
    for allowed in range(usual, min(usual + _LONGEST_HEAD_START, due) + 1, 3):
        if route_between(trip, travel, start, end, mode, day, due - allowed).minutes <= allowed:
            return allowed
    return usual


def _sensible(trip: Trip, modes: Sequence[Mode], by: Callable[[Mode], Route | None], day: int) -> Route:
    walk = by("walk")
    assert walk is not None
    if (trip.brief.outing or walk.minutes <= rhythm(trip.brief.pace).walk) and _allowed(trip, walk, day):
        return walk
    rides = [route for other in modes if other != "walk" and (route := by(other))]
    routes = [route for route in (walk, *rides) if _allowed(trip, route, day)] or [walk, *rides]
    best = min(routes, key=lambda route: route.minutes + _PATIENCE * (route.mode not in ("metro", "bike")))
    # Nobody waits for a bus that gets there after they would have on foot.
    return walk if best.mode == "metro" and walk in routes and walk.minutes <= best.minutes else best


def _allowed(trip: Trip, route: Route, day: int) -> bool:
    item = leg_item(route, trip.brief.party.size, day)
    return not any(_forbids(constraint.rule, item, trip) for constraint in trip.brief.constraints)


def _forbids(rule: Rule, item: Item, trip: Trip) -> bool:
    """Whether this one leg breaks the rule, whatever the rest of the trip is like."""
    if isinstance(rule, AllOf):
        return any(_forbids(part, item, trip) for part in rule.rules)
    if not isinstance(rule, Compare) or rule.measure in ("start", "end") or not selects(rule.select, item):
        return False
    value = measure(rule, item, trip.places)
    bound = local_bound(rule, trip.city.currency, trip.brief.party.size)
    if value is None or bound is None:
        return False
    return excess(value, rule.op, bound) > 0 if rule.per == "item" else rule.op != ">=" and value > bound
