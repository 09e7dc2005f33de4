"""What the planner of a tour is given about each city, and the same under the tour's ids and currency."""

import datetime as dt
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from planner.brief import Brief
from planner.itinerary import Trip
from planner.leanings import Leanings
from planner.money import Money
from planner.placeids import as_in_trip
from planner.places import City, Place, Service
from planner.solving.appeal import Appeal
from planner.solving.task import Task
from planner.travel import Actual, Matrix, Mode, Needs, Route, Travel, actual_of, prepared_for, suited

Journeys = Callable[[City, City, dt.date | None], Sequence[Service]]
"""The services from one city to another that leave on a date. Those for another date are passed over."""


@dataclass(frozen=True)
class Ground:
    city: City
    places: Sequence[Place]
    travel: Travel
    lean: Callable[[Task], Leanings] | None = None
    """Asked once, with the city's places under the tour's ids."""


class Site:
    """A city as a tour sees it: its places have the tour's ids, and every amount is in the tour's currency."""

    def __init__(self, ground: Ground, brief: Brief, currency: str) -> None:
        self.city, self.brief, self.currency = ground.city, brief, currency
        self.places = [as_in_trip(place, ground.city.id, brief.city) for place in ground.places]
        self.travel = in_currency(ground.travel, ground.city.currency, currency)
        self._lean = ground.lean

    @cached_property
    def task(self) -> Task:
        """The whole brief, as if it were for this city alone."""
        task = Task(self.city.replace(currency=self.currency), self.brief, self.places, self.travel)
        return replace(task, leanings=self._lean(task)) if self._lean else task

    @cached_property
    def appeal(self) -> Appeal:
        return Appeal(self.task)


def in_currency(travel: Travel, own: str, wanted: str) -> Travel:
    return travel if own == wanted else _Converted(travel, own, wanted)


@dataclass(frozen=True)
class _Converted:
    travel: Travel
    own: str
    wanted: str

    @property
    def modes(self) -> tuple[Mode, ...]:
        return self.travel.modes

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        matrix = self.travel.matrix(places, mode)
        fares, where = np.unique(matrix.fare, return_inverse=True)
        worth = (Money(amount=max(int(fare), 0), currency=self.own).converted(self.wanted) for fare in fares)
        amounts = np.array([money.amount if money else 0 for money in worth], np.int64)
        return replace(matrix, fare=amounts[where].reshape(matrix.fare.shape))

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        return self._converted(self.travel.route(start, end, mode))

    def route_at(self, start: Place, end: Place, mode: Mode, date: dt.date | None, clock: int) -> Route | None:
        return self._converted(_real(self.travel, start, end, mode, date, clock))

    @property
    def actual(self) -> Actual | None:
        return self if actual_of(self.travel) else None

    def suited(self, needs: Needs) -> Travel:
        return replace(self, travel=suited(self.travel, needs))

    def around(self, hub: Place, others: Sequence[Place]) -> Travel:
        return replace(self, travel=prepared_for(self.travel, hub, others))

    def _converted(self, route: Route | None) -> Route | None:
        if not (route and route.fare):
            return route
        free = Money(amount=0, currency=self.wanted, estimated=route.fare.estimated)
        return route.replace(fare=route.fare.converted(self.wanted) if route.fare.amount else free)


def _real(travel: Travel, start: Place, end: Place, mode: Mode, date: dt.date | None, clock: int) -> Route | None:
    actual = actual_of(travel)
    return actual.route_at(start, end, mode, date, clock) if actual else travel.route(start, end, mode)


def travel_over(trip: Trip, travels: Mapping[str, Travel]) -> Travel:
    """One `Travel` for a whole trip, from each of its cities' by id."""
    if not trip.cities:
        return travels[trip.city.id]
    return _ByCity(trip, {c.id: in_currency(travels[c.id], c.currency, trip.city.currency) for c in trip.cities})


@dataclass(frozen=True)
class _ByCity:
    trip: Trip
    travels: Mapping[str, Travel]

    @property
    def modes(self) -> tuple[Mode, ...]:
        return tuple(dict.fromkeys(mode for travel in self.travels.values() for mode in travel.modes))

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        return self._at(places[0]).matrix(places, mode)

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        travel = self._at(end)
        return travel.route(start, end, mode) if mode in travel.modes else None

    def route_at(self, start: Place, end: Place, mode: Mode, date: dt.date | None, clock: int) -> Route | None:
        travel = self._at(end)
        return _real(travel, start, end, mode, date, clock) if mode in travel.modes else None

    @property
    def actual(self) -> Actual | None:
        return self if any(map(actual_of, self.travels.values())) else None

    def suited(self, needs: Needs) -> Travel:
        return replace(self, travels={id: suited(travel, needs) for id, travel in self.travels.items()})

    def around(self, hub: Place, others: Sequence[Place]) -> Travel:
        city = self.trip.city_of(hub)
        near = [other for other in others if self.trip.city_of(other) is city]
        return replace(self, travels={**self.travels, city.id: prepared_for(self._at(hub), hub, near)})

    def _at(self, place: Place) -> Travel:
        return self.travels.get(self.trip.city_of(place).id) or next(iter(self.travels.values()))
