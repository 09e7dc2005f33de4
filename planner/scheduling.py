"""The one function that turns decisions into times, legs and costs."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from planner.base import DAY
from planner.hours import dependable_spans
from planner.items import price_of, priced, stop_kind
from planner.itinerary import Day, Stop, Trip
from planner.modes import route_between
from planner.money import Money, amount_of
from planner.places import Place, Service
from planner.schedule import CostKind, Costs, Leg, Schedule, ScheduledDay, Visit
from planner.travel import Mode, Travel, fares_needed

# An arrival up to this time still belongs to the evening before: the party goes to bed first.
SMALL_HOURS = 4 * 60
_COST_KINDS: dict[str, CostKind] = {
    "sight": "sights",
    "meal": "meals",
    "hotel": "beds",
    "train": "services",
    "flight": "services",
}


def schedule(trip: Trip, travel: Travel) -> Schedule:
    """Lay out every day. It never refuses: what cannot work is for `check` to report."""
    currency = trip.city.currency
    days = []
    for index in range(len(trip.itinerary.days)):
        visits = _Timeline(trip, travel, index).visits
        routes = [visit.leg.route for visit in visits if visit.leg]
        days.append(
            ScheduledDay(
                date=trip.brief.date(index),
                stops=tuple(visits),
                costs=_costs(visits, currency),
                walk_metres=sum(route.walk_metres for route in routes),
                travel_minutes=sum(route.minutes for route in routes),
            )
        )
    return Schedule(days=tuple(days), costs=_costs([visit for day in days for visit in day.stops], currency))


def arrival_day(out: Service | None) -> int:
    """The first day that the party spends in the city, counted from 0."""
    return max(out.arrives - SMALL_HOURS - 1, 0) // DAY if out else 0


class _Timeline:
    """One day, walked through from its morning."""

    def __init__(self, trip: Trip, travel: Travel, index: int) -> None:
        self.trip, self.travel, self.index = trip, travel, index
        self.people = trip.brief.party.size
        self.nothing = Money(amount=0, currency=trip.city.currency)
        self.visits: list[Visit] = []
        self.here: Place | None = None
        day = trip.itinerary.days[index]
        self.now = day.start
        self._set_off(day)
        for number, stop in enumerate(day.stops, start=1):
            self._stop(stop, number)
        self._finish(day)

    def _set_off(self, day: Day) -> None:
        itinerary, out = self.trip.itinerary, self.trip.itinerary.out
        if out and self.index <= arrival_day(out):
            arrives = out.arrives - self.index * DAY
            if self.index == 0:
                self._service("out", out, out.destination, None)
            elif self.index == arrival_day(out):
                self._add(out.destination, "arrival", out.mode, arrives, arrives, cost=self.nothing)
            self.here, self.now = out.destination, max(day.start, arrives)
        elif slept := (itinerary.days[self.index - 1].hotel if self.index else day.hotel):
            start, meal = max(day.start - day.breakfast, 0), "breakfast" if day.breakfast else None
            hotel = self.trip.places[slept]
            self._add(hotel, f"start-{self.index + 1}", "hotel", start, day.start, meal=meal, cost=self.nothing)

    def _stop(self, stop: Stop, number: int) -> None:
        place = self.trip.places[stop.place]
        leg = self._leg(place, stop.mode)
        start = stop.pinned
        if start is None:
            start = self._when_open(place, max(leg.end if leg else self.now, stop.not_before or 0), stop.minutes)
        price = price_of(place, self.trip.city.currency)
        self._add(
            place,
            stop.id,
            stop_kind(place),
            start,
            start + stop.minutes,
            number=number,
            meal=stop.meal,
            pinned=stop.pinned is not None,
            cost=price and price.times(self.people),
            leg=leg,
        )

    def _when_open(self, place: Place, ready: int, minutes: int) -> int:
        """The first time that the whole visit fits the hours; failing that, that any of it does."""
        spans = dependable_spans(place.hours, self.trip.brief.date(self.index), self.trip.city) or ()
        starts = [(max(opens, ready), closes) for opens, closes in spans if ready < closes]
        whole = (start for start, closes in starts if start + minutes <= closes)
        return next(whole, starts[0][0] if starts else ready)

    def _finish(self, day: Day) -> None:
        itinerary = self.trip.itinerary
        last = self.index == len(itinerary.days) - 1
        if last and itinerary.back:
            self._service("back", itinerary.back, itinerary.back.origin, self._leg(itinerary.back.origin, day.mode))
        elif day.hotel:
            hotel = self.trip.places[day.hotel]
            leg = self._leg(hotel, day.mode)
            arrives = leg.end if leg else self.now
            price = self.nothing if last else price_of(hotel, self.trip.city.currency)
            cost = price and price.times(itinerary.rooms)
            self._add(hotel, f"end-{self.index + 1}", "hotel", arrives, arrives, night=not last, cost=cost, leg=leg)

    def _service(self, direction: str, service: Service, station: Place, leg: Leg | None) -> None:
        fare = priced(service.fare, self.trip.city.currency)
        cost = fare and fare.times(self.people)
        self._add(
            station, direction, service.mode, service.departs, service.arrives, cost=cost, leg=leg, service=service
        )

    def _leg(self, to: Place, mode: Mode | None) -> Leg | None:
        if self.here is None or self.here.id == to.id:
            return None
        route = route_between(self.trip, self.travel, self.here, to, mode, self.index)
        cost = route.fare and route.fare.times(fares_needed(route.mode, self.people))
        return Leg(route=route, start=self.now, end=self.now + route.minutes, cost=cost)

    def _add(self, place: Place, visit_id: str, kind: Any, start: int, end: int, **details: Any) -> None:
        self.visits.append(
            Visit(
                id=visit_id,
                kind=kind,
                name=place.name_in(self.trip.brief.language),
                source_id=place.id,
                lat=place.lat,
                lon=place.lon,
                start=start,
                end=end,
                **details,
            )
        )
        self.here, self.now = place, end


def _costs(visits: Sequence[Visit], currency: str) -> Costs:
    amounts: dict[CostKind, list[Money | None]] = {kind: [] for kind in get_args(CostKind)}
    for visit in visits:
        amounts[_COST_KINDS[visit.kind]].append(visit.cost)
        if visit.leg:
            amounts["transport"].append(visit.leg.cost)
    by_kind = {kind: _sum(filter(None, costs), currency) for kind, costs in amounts.items() if costs}
    unknown = sum(cost is None for costs in amounts.values() for cost in costs)
    return Costs(total=_sum(by_kind.values(), currency), by_kind=by_kind, unknown=unknown)


def _sum(amounts: Iterable[Money], currency: str) -> Money:
    total, estimated = 0, False
    for money in amounts:
        total, estimated = total + money.amount, estimated or money.estimated
    return amount_of(total, currency, estimated)
