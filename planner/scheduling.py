"""The one function that turns decisions into times, legs and costs."""

from collections.abc import Iterable, Sequence
from typing import Any, get_args

from planner.base import DAY
from planner.booked import Journey, Stay, booked_nights, paid, stays
from planner.bookings import Booking
from planner.habits import margins_of
from planner.hours import dependable_spans
from planner.items import price_of, priced, stop_kind
from planner.itinerary import Day, Stop, Trip, arrival_day
from planner.journeys import fares_for
from planner.lodging import rooms_at
from planner.modes import Ways, leg_between, minutes_to_allow
from planner.money import Money, amount_of
from planner.places import Place, Service
from planner.schedule import JOURNEY_KINDS, CostKind, Costs, Leg, Schedule, ScheduledDay, Visit
from planner.ticketed import BOOKING
from planner.travel import Mode, Travel
from planner.zones import elapsed

__all__ = ["Ways", "arrival_day", "reschedule", "schedule", "schedule_day"]

_COST_KINDS: dict[str, CostKind] = {
    "sight": "sights",
    "meeting": "sights",
    "meal": "meals",
    "hotel": "beds",
    **dict.fromkeys(JOURNEY_KINDS, "services"),
}


def schedule(trip: Trip, travel: Travel) -> Schedule:
    """Lay out every day. It never refuses: what cannot work is for `check` to report."""
    days = tuple(schedule_day(trip, index, travel, stay) for index, stay in enumerate(stays(trip)))
    return Schedule(days=days, costs=_costs([visit for day in days for visit in day.stops], trip.city.currency))


def reschedule(trip: Trip, travel: Travel, before: Trip, laid_out: Schedule, ways: Ways) -> Schedule:
    """`schedule` of an edit of `before`, which keeps the days of `laid_out` that it did not touch."""
    old, new = before.itinerary.days, trip.itinerary.days
    if (
        trip.brief is not before.brief
        or trip.itinerary.replace(days=old, ideas=before.itinerary.ideas) != before.itinerary
        or [(day.hotel, day.city, day.arrive, day.leave) for day in old]
        != [(day.hotel, day.city, day.arrive, day.leave) for day in new]
        or any(before.places.get(id, place) is not place for id, place in trip.places.items())
    ):
        return schedule(trip, travel)
    days = tuple(
        laid_out.days[index] if new[index] == old[index] else schedule_day(trip, index, travel, stay, ways)
        for index, stay in enumerate(stays(trip))
    )
    return Schedule(days=days, costs=_costs([visit for day in days for visit in day.stops], trip.city.currency))


def schedule_day(
    trip: Trip, index: int, travel: Travel, stay: Stay | None = None, ways: Ways | None = None
) -> ScheduledDay:
    """A day depends on no other day's stops, so after an edit only those that it touched need laying out again.

    `ways` remembers the routes chosen, for a caller that lays out many orders of the same trip.
    """
    visits = _Timeline(trip, travel, index, stay or stays(trip)[index], {} if ways is None else ways).visits
    routes = [visit.leg.route for visit in visits if visit.leg]
    return ScheduledDay(
        date=trip.brief.date(index),
        city=trip.itinerary.days[index].city,
        stops=tuple(visits),
        costs=_costs(visits, trip.city.currency),
        walk_metres=sum(route.walk_metres for route in routes),
        travel_minutes=sum(route.minutes for route in routes),
    )


class _Timeline:
    """One day, walked through from its morning."""

    def __init__(self, trip: Trip, travel: Travel, index: int, stay: Stay, ways: Ways) -> None:
        self.trip, self.travel, self.index, self.ways = trip, travel, index, ways
        self.people, self.city = trip.brief.party.size, trip.city_on(index)
        self.nothing = amount_of(0, trip.city.currency, False)
        self.visits: list[Visit] = []
        self.here: Place | None = None
        day = trip.itinerary.days[index]
        self.now = day.start
        if stay.wakes:
            self._set_off(day, next(iter(stay.before or (() if day.stops else stay.after)), None), not stay.before)
        for journey in stay.before:
            self._journey(journey, None)
        if stay.before and stay.before[-1].by_night and day.hotel:
            self._sleep_first(day, trip.places[day.hotel])
        elif stay.before and day.stops:
            self.now = max(self.now, day.start)
        for number, stop in enumerate(day.stops, start=1):
            self._stop(stop, number)
        for journey in stay.after:
            self._journey(journey, day.mode)
        if stay.sleeps:
            self._finish(day)

    def _set_off(self, day: Day, straight_to: Journey | None, by_days_mode: bool) -> None:
        itinerary = self.trip.itinerary
        out, since = itinerary.inbound(self.index) or (None, 0)
        if out and since <= arrival_day(out):
            arrives = out.arrives - since * DAY
            if day.arrive:
                self._service(f"arrive-{self.index + 1}", out, out.destination, self._check_out(day, out))
            elif self.index == 0:
                self._service("out", out, out.destination, None)
            elif since == arrival_day(out):
                id = "arrival" if out is itinerary.out else f"arrival-{self.index + 1}"
                self._add(out.destination, id, out.mode, arrives, arrives, cost=self.nothing)
            self.here, self.now = out.destination, max(day.start, arrives)
        elif slept := (itinerary.days[self.index - 1].hotel if self.index else day.hotel):
            self.here, leaves = self.trip.places[slept], day.start
            if straight_to:
                due, mode = straight_to.clock - straight_to.margins.board, day.mode if by_days_mode else None
                way = minutes_to_allow(self.trip, self.travel, self.here, straight_to.station, mode, self.index, due)
                leaves = min(leaves, self._in_time_for(straight_to, way))
            breakfast = day.breakfast if leaves == day.start else 0
            start, meal = max(leaves - breakfast, 0), "breakfast" if breakfast else None
            self._add(self.here, f"start-{self.index + 1}", "hotel", start, leaves, meal=meal, cost=self.nothing)
        elif straight_to:
            self.now = min(self.now, self._in_time_for(straight_to, 0))

    def _check_out(self, day: Day, service: Service) -> Leg | None:
        """From last night's hotel, in another city, to the station."""
        if not (slept := self.trip.itinerary.days[self.index - 1].hotel):
            return None
        hotel, due = self.trip.places[slept], service.departs - margins_of(service).board
        leaves = max(due - minutes_to_allow(self.trip, self.travel, hotel, service.origin, None, self.index, due), 0)
        start, meal = max(leaves - day.breakfast, 0), "breakfast" if day.breakfast else None
        city = self.trip.sleeps_in(self.index - 1).id
        self._add(hotel, f"start-{self.index + 1}", "hotel", start, leaves, meal=meal, cost=self.nothing, city=city)
        return self._leg(service.origin, None)

    def _in_time_for(self, journey: Journey, way: int) -> int:
        """When to set off for a departure, on clocks that may go forward meanwhile."""
        needed = journey.margins.board + way
        leaves, date = journey.clock - needed, self.trip.brief.date(self.index)
        while elapsed(date, leaves, journey.clock, self.trip.city.timezone) < needed:
            leaves -= 60
        return max(leaves, 0)

    def _journey(self, journey: Journey, mode: Mode | None) -> None:
        booking, time = journey.booking, journey.clock
        leg = None if journey.arrives else self._leg(journey.station, mode)
        details = {"booking": booking.id, "direction": booking.direction, "title": booking.title or None}
        self._add(
            journey.station, booking.id, booking.kind, time, time, cost=paid(self.trip, booking), leg=leg, **details
        )
        self.now += journey.margins.leave

    def _sleep_first(self, day: Day, hotel: Place) -> None:
        leg = self._leg(hotel, None)
        arrives = leg.end if leg else self.now
        self._add(
            hotel, f"start-{self.index + 1}", "hotel", arrives, max(arrives, day.start), cost=self.nothing, leg=leg
        )

    def _stop(self, stop: Stop, number: int) -> None:
        place = self.trip.places[stop.place]
        leg = self._leg(place, stop.mode)
        start = stop.pinned
        if start is None:
            start = self._when_open(place, max(leg.end if leg else self.now, stop.not_before or 0), stop.minutes)
        price = price_of(place, self.trip.city.currency)
        booking = self.trip.itinerary.booking(stop.booking) if stop.booking else None
        self._add(
            place,
            stop.id,
            stop_kind(place),
            start,
            start + stop.minutes,
            number=number,
            meal=stop.meal,
            pinned=stop.pinned is not None,
            leg=leg,
            **self._paid_for(booking, price and price.times(self.people)),
        )

    def _paid_for(self, booking: Booking | None, cost: Money | None) -> dict[str, Any]:
        """What was paid for a booking counts instead of the listed price."""
        if booking is None:
            return {"cost": cost}
        return {"cost": paid(self.trip, booking) or cost, "booking": booking.id, "title": booking.title or None}

    def _when_open(self, place: Place, ready: int, minutes: int) -> int:
        """The first time that the whole visit fits the hours; failing that, that any of it does."""
        date = self.trip.brief.date(self.index)
        spans = dependable_spans(place.hours_on(date), date, self.city) or ()
        starts = [(max(opens, ready), closes) for opens, closes in spans if ready < closes]
        whole = (start for start, closes in starts if start + minutes <= closes)
        return next(whole, starts[0][0] if starts else ready)

    def _finish(self, day: Day) -> None:
        itinerary = self.trip.itinerary
        last = self.index == len(itinerary.days) - 1
        mode, elsewhere = day.mode, None
        if day.leave:
            self._service(f"leave-{self.index + 1}", day.leave, day.leave.origin, self._leg(day.leave.origin, mode))
            self.here, self.now = day.leave.destination, self.now + margins_of(day.leave).leave
            mode, elsewhere = None, self.trip.sleeps_in(self.index).id
        if last and itinerary.back:
            self._service("back", itinerary.back, itinerary.back.origin, self._leg(itinerary.back.origin, day.mode))
        elif day.hotel:
            hotel = self.trip.places[day.hotel]
            leg = self._leg(hotel, mode)
            arrives = leg.end if leg else self.now
            price = self.nothing if last else price_of(hotel, self.trip.city.currency)
            booking = booked_nights(self.trip).get(self.index) if itinerary.bookings and not last else None
            cost = self._paid_for(booking, price and price.times(rooms_at(hotel, self.trip.brief, itinerary.rooms)))
            details = {"night": not last, "leg": leg, "city": elsewhere, **cost}
            self._add(hotel, f"end-{self.index + 1}", "hotel", arrives, arrives, **details)

    def _service(self, id: str, service: Service, station: Place, leg: Leg | None) -> None:
        fare = priced(service.fare, self.trip.city.currency)
        details = {"cost": fare and fare.times(fares_for(service, self.people)), "booking": service.tags.get(BOOKING)}
        self._add(station, id, service.mode, service.departs, service.arrives, leg=leg, service=service, **details)

    def _leg(self, to: Place, mode: Mode | None) -> Leg | None:
        if self.here is None or self.here.id == to.id:
            return None
        return leg_between(self.trip, self.travel, self.here, to, mode, self.index, self.now, self.ways)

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
