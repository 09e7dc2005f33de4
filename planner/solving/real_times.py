"""Fitting a trip that was planned on typical travel times to the real ones."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from planner.checking import faults_around
from planner.checking.comparing import worsened
from planner.findings import Finding
from planner.itinerary import Day, Stop, Trip
from planner.places import Place
from planner.schedule import Leg, Schedule, ScheduledDay
from planner.scheduling import schedule, schedule_day
from planner.solving.tidying import with_stops
from planner.travel import Matrix, Mode, Needs, Route, Travel, actual_of, suited

_MOST_REPAIRS = 10
_TRIMS = (5, 10, 20, 30)
_SHORTEST_STOP = 15
# What each repair costs the traveller, in minutes of a visit.
_EARLY_MINUTE, _NEW_MODE, _TAXI = 0.5, 5, 30
_SPARE_AT_THE_STOP = 2


@dataclass(frozen=True)
class _Typical:
    """A `Travel` without its real times."""

    travel: Travel

    @property
    def modes(self) -> tuple[Mode, ...]:
        return self.travel.modes

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        return self.travel.matrix(places, mode)

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        return self.travel.route(start, end, mode)

    def suited(self, needs: Needs) -> "_Typical":
        return _Typical(suited(self.travel, needs))


def on_real_times(trip: Trip, travel: Travel) -> Trip:
    """The trip with no fault that it lacked on typical times, as far as small changes to its days can manage."""
    if not actual_of(travel):
        return trip
    typical = schedule(trip, _Typical(travel))
    planned = trip
    for index, day in enumerate(trip.itinerary.days):
        if not day.locked:
            repair = _Repair(trip, travel, index, faults_around(planned, typical, [index]))
            trip = trip.with_day(index, repair.mended().day)
    return trip


@dataclass(frozen=True)
class _Tried:
    day: Day
    times: ScheduledDay
    trouble: tuple[int, ...]
    """The new errors, the minutes by which they miss, and the new warnings."""

    def legs(self) -> list[Leg | None]:
        """To each stop, and then to the day's end."""
        by_id = {visit.id: visit.leg for visit in self.times.stops}
        onward = next((visit.leg for visit in reversed(self.times.stops) if visit.leg or visit.number), None)
        to_stops = [by_id[stop.id] for stop in self.day.stops]
        return [*to_stops, None if to_stops and onward is to_stops[-1] else onward]


class _Repair:
    def __init__(self, trip: Trip, travel: Travel, index: int, accepted: list[Finding]) -> None:
        self.trip, self.travel, self.index, self.accepted = trip, travel, index, accepted
        self.whole: Schedule = schedule(trip, travel)

    def mended(self) -> _Tried:
        best = self._try(self.trip.itinerary.days[self.index])
        for position in range(len(best.day.stops) + 1):
            best = self._with_sensible_leg(best, position)
        for _ in range(_MOST_REPAIRS):
            if not any(best.trouble):
                break
            better = self._best(best, self._small_changes(best))
            if not (better := better or self._best(best, self._drops(best))):
                break
            best = better
        for position in range(len(best.day.stops) + 1):
            best = self._without_wait(best, position)
        return best

    def _try(self, day: Day) -> _Tried:
        trip, days = self.trip.with_day(self.index, day), list(self.whole.days)
        days[self.index] = schedule_day(trip, self.index, self.travel)
        faults = worsened(self.accepted, faults_around(trip, self.whole.replace(days=tuple(days)), [self.index]))
        errors = [fault for fault in faults if fault.severity == "error"]
        trouble = len(errors), sum(fault.miss or 0 for fault in errors), len(faults) - len(errors)
        return _Tried(day, days[self.index], trouble)

    def _best(self, given: _Tried, changes: Iterator[tuple[float, Day]]) -> _Tried | None:
        """Of those that do most good, the least costly. None where none does any."""
        best = given
        for _, day in sorted(changes, key=lambda change: change[0]):
            if (tried := self._try(day)).trouble < best.trouble:
                best = tried
                if not any(best.trouble):
                    break
        return None if best is given else best

    def _with_sensible_leg(self, given: _Tried, position: int) -> _Tried:
        """Where the bus does not run, or walking gets there as soon, the plan does not count on the bus."""
        leg = given.legs()[position]
        if not leg or not (leg.route.mode == "metro" or (leg.route.caveat and leg.route.caveat.kind == "no_service")):
            return given
        tried = self._try(_with_mode(given.day, position, "walk" if leg.route.mode == "metro" else leg.route.mode))
        other = tried.legs()[position]
        return tried if other and other.end <= leg.end and tried.trouble <= given.trouble else given

    def _small_changes(self, given: _Tried) -> Iterator[tuple[float, Day]]:
        day = given.day
        for minutes in _TRIMS:
            if day.start >= minutes and not any(stop.locked for stop in day.stops[:1]):
                yield minutes * _EARLY_MINUTE, day.replace(start=day.start - minutes)
            for position, stop in enumerate(day.stops):
                if not stop.fixed and stop.minutes - minutes >= _SHORTEST_STOP:
                    yield minutes, _with_length(day, position, stop.minutes - minutes)
        for position, leg in enumerate(given.legs()):
            for mode in self.travel.modes:
                if leg and mode != leg.route.mode:
                    cost = {"taxi": _TAXI, "walk": _NEW_MODE + leg.route.metres / 100}.get(mode, _NEW_MODE)
                    yield cost, _with_mode(day, position, mode)

    def _drops(self, given: _Tried) -> Iterator[tuple[float, Day]]:
        """Only an error is worth a stop."""
        for stop in (stop for stop in given.day.stops if given.trouble[0] and not stop.fixed):
            rest = [other for other in given.day.stops if other is not stop]
            yield self.trip.places[stop.place].prominence + bool(stop.meal), with_stops(given.day, rest)

    def _without_wait(self, given: _Tried, position: int) -> _Tried:
        """Time that would be spent at the bus stop is spent at the place before it."""
        leg, day = given.legs()[position], given.day
        ride = next(iter(leg.route.rides), None) if leg else None
        if not (leg and ride and ride.departs is not None) or (spare := (ride.wait - _SPARE_AT_THE_STOP) // 5 * 5) <= 0:
            return given
        if position == 0:
            tried = self._try(day.replace(start=day.start + spare))
        elif not (before := day.stops[position - 1]).fixed:
            tried = self._try(_with_length(day, position - 1, before.minutes + min(spare, max(_TRIMS))))
        else:
            return given
        later = tried.legs()[position]
        return tried if later and later.end <= leg.end and tried.trouble <= given.trouble else given


def _with_length(day: Day, position: int, minutes: int) -> Day:
    return _with_stop(day, position, day.stops[position].replace(minutes=minutes))


def _with_mode(day: Day, position: int, mode: Mode) -> Day:
    if position == len(day.stops):
        return day.replace(mode=mode)
    return _with_stop(day, position, day.stops[position].replace(mode=mode))


def _with_stop(day: Day, position: int, stop: Stop) -> Day:
    return day.replace(stops=(*day.stops[:position], stop, *day.stops[position + 1 :]))
