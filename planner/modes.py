"""Choosing how to make a leg where the itinerary leaves it open."""

from planner.algebra import AllOf, Compare, Rule
from planner.habits import rhythm
from planner.items import Item, excess, local_bound, measure, selects
from planner.itinerary import Trip
from planner.places import Place
from planner.travel import Mode, Route, Travel, fares_needed

# The metro is taken unless it is this much slower than a taxi.
_METRO_PATIENCE = 20


def leg_item(route: Route, people: int, day: int, start: int = 0, visit: str = "") -> Item:
    units = fares_needed(route.mode, people)
    return Item("leg", day, visit, route=route, start=start, end=start + route.minutes, price=route.fare, units=units)


def route_between(trip: Trip, travel: Travel, start: Place, end: Place, mode: Mode | None, day: int) -> Route:
    """By `mode` where that is possible; otherwise the most sensible way that no wish forbids."""
    if mode in travel.modes and (route := travel.route(start, end, mode)):
        return route
    limit = rhythm(trip.brief.pace).walk
    walk = travel.route(start, end, "walk")
    assert walk is not None
    if walk.minutes <= limit and _allowed(trip, walk, day):
        return walk
    rides = [route for other in travel.modes if other != "walk" and (route := travel.route(start, end, other))]
    routes = [route for route in (walk, *rides) if _allowed(trip, route, day)] or [walk, *rides]
    return min(routes, key=lambda route: route.minutes + _METRO_PATIENCE * (route.mode != "metro"))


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
