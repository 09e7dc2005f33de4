"""Everything that a trip could hold, measured once for all the wishes that are tried."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from planner.algebra import Compare, Select
from planner.base import DAY
from planner.categories import is_snack
from planner.habits import margins_of
from planner.items import Item, measure, selects
from planner.itinerary import Meal
from planner.places import Place, Service
from planner.scheduling import arrival_day
from planner.solving.conditions import Limit
from planner.solving.task import Task

Figures = NDArray[np.float64]
MEALS: tuple[Meal, ...] = ("breakfast", "lunch", "dinner")


class Shelf:
    """Items of one kind."""

    def __init__(self, items: Sequence[Item], places: Mapping[str, Place], allowed: Sequence[bool] = ()) -> None:
        self.items, self._places = items, places
        self.allowed = np.array(allowed or [True] * len(items), bool)
        self.prices: Figures = np.array([item.price.amount if item.price else 0 for item in items], float)
        self._selected: dict[Select, NDArray[np.bool_]] = {}
        self._values: dict[tuple[str, str | None], Figures] = {}

    def selected(self, select: Select) -> NDArray[np.bool_]:
        if select not in self._selected:
            self._selected[select] = np.array([selects(select, item) for item in self.items], bool) & self.allowed
        return self._selected[select]

    def values(self, rule: Compare) -> Figures:
        """NaN where unknown."""
        key = rule.measure, rule.to
        if key not in self._values:
            self._values[key] = np.array([measure(rule, item, self._places) for item in self.items], float)
        return self._values[key]

    def is_open(self, limit: Limit) -> bool:
        """Whether the limit is about times that only a plan would settle. A service's are in the timetable."""
        return limit.rule.measure in ("start", "end", "minutes") and not (self.items and self.items[0].service)

    def amounts(self, limit: Limit) -> Figures:
        """`Limit.amount` for all items at once; where that is open, 1 for each item that the limit concerns."""
        rule, selected = limit.rule, self.selected(limit.rule.select)
        if self.is_open(limit) or not selected.any():
            return selected.astype(float)
        values = self.values(rule)
        known = selected & ~np.isnan(values)
        if rule.per != "item":
            return np.where(known, values, 0)
        misses = ((values > rule.bound) & (rule.op != ">=")) | ((values < rule.bound) & (rule.op != "<="))
        return (known & (misses != limit.some)).astype(float)


class Stock:
    def __init__(self, task: Task) -> None:
        self.task, named = task, task.brief.places_named
        sights = [p for p in task.places if p.kind == "sight" or (p.kind == "station" and p.id in named)]
        food = [place for place in task.places if place.kind == "food"]
        self.hotels = [place for place in task.places if place.kind == "hotel"]
        self.sights = Shelf([task.stop_item(place) for place in sights], task.by_id)
        self.food = [Shelf([task.stop_item(place, meal) for place in food], task.by_id) for meal in MEALS]
        snacks = [is_snack(place.categories) for place in food]
        self.food.append(Shelf([task.stop_item(place) for place in food], task.by_id, snacks))
        self.services = Shelf([task.service_item(service) for service in task.services], task.by_id)
        self._nights: dict[int, Shelf] = {}

    def nights(self, rooms: int) -> Shelf:
        if rooms not in self._nights:
            self._nights[rooms] = Shelf([self.task.night_item(hotel, rooms) for hotel in self.hotels], self.task.by_id)
        return self._nights[rooms]


def last_arrival(back: Service, days: int) -> int:
    """The latest that the service out may arrive for this one to be caught, from the first day's midnight."""
    return (days - 1) * DAY + back.departs - margins_of(back).least


def has_return(services: Sequence[Service], days: int) -> bool:
    """Whether the timetable allows a trip of this length at all."""
    arrivals = [s.arrives for s in services if s.tags.get("direction") == "out" and arrival_day(s) < days]
    limits = [last_arrival(s, days) for s in services if s.tags.get("direction") == "back"]
    return bool(arrivals and limits) and min(arrivals) <= max(limits)
