"""The trips that run around one date, and the earliest arrivals by them.

The search is RAPTOR (Delling, Pajor and Werneck, "Round-Based Public Transit Routing", 2012), with each round done for
all services at once in a few array operations.
"""

import datetime as dt
from collections.abc import Iterator
from dataclasses import dataclass
from zoneinfo import ZoneInfo

import numpy as np
from numpy.typing import NDArray

from geodata.arrays import Whole
from geodata.transit.system import Ride, Service, System
from geodata.transit.timetable import Timetable

MAX_RIDES = 4
NEVER = 2**22
_DAY = 86_400
# A search starts within the day, which may have 25 hours, and a journey may run on into the next.
_EARLIEST, _LATEST = -3600, 30 * 3600
_NO_TRIP = 2**30
_DETOUR_METRES = 3000

# For each timetable, its service days: when each starts, and which calendars run.
Running = tuple[tuple[tuple[int, bytes], ...], ...]


def day_start(date: dt.date, zone: str) -> int:
    """As GTFS counts: twelve hours before noon, which is not midnight on a day when the clocks change."""
    return int(dt.datetime.combine(date, dt.time(12), ZoneInfo(zone)).timestamp()) - _DAY // 2


def running_around(system: System, date: dt.date, zone: str) -> Running:
    """Equal for any two dates with the same service. Seconds count from `day_start(date, zone)`."""

    def days(timetable: Timetable) -> Iterator[tuple[int, bytes]]:
        for later in range(-timetable.days_spanned - 1, 3):
            day = date + dt.timedelta(days=later)
            starts = day_start(day, timetable.catalogue.zone) - day_start(date, zone)
            if _EARLIEST - (timetable.days_spanned + 1) * _DAY < starts <= _LATEST:
                yield starts, timetable.running(day).tobytes()

    return tuple(tuple(days(timetable)) for timetable in system.timetables)


@dataclass(frozen=True)
class Round:
    """The earliest times with exactly so many rides. A slot is one stop of one group of trips."""

    catchable: Whole
    """By slot: the first trip that can be boarded there."""
    reaching: Whole
    """By slot: the earliest arrival."""
    arrived: Whole
    """By stop."""


class Departures:
    def __init__(self, system: System, running: Running) -> None:
        self._system = system
        days = dict(zip(system.timetables, running, strict=True))
        groups = [
            (service, *times) for service in system.services for times in _groups(service, days[service.timetable])
        ]
        self._services = [service for service, _, _ in groups]

        def joined(parts: Iterator[NDArray[np.generic]], kind: type = np.int64) -> Whole:
            return np.concatenate([np.empty(0, kind), *parts], dtype=kind)

        lengths = np.array([len(service.stops) for service in self._services], np.int64)
        self._group = np.repeat(np.arange(len(groups)), lengths)
        self._first = np.cumsum(lengths) - lengths
        self._stop = joined(service.stops for service in self._services)
        self._boards = joined((service.boards for service in self._services), bool)
        self._alights = joined((service.alights for service in self._services), bool)
        self._count = np.repeat(np.array([len(arrives) for _, arrives, _ in groups], np.int64), lengths)
        self._base = np.cumsum(self._count) - self._count
        self._arrives = joined((arrives.T.ravel() for _, arrives, _ in groups), np.int32)
        # Each slot's departures are in order, and raised above all of the slot's before it, so one search serves all.
        self._floor = np.arange(len(self._stop)) * NEVER * 2
        self._departs = joined(departs.T.ravel() for *_, departs in groups) + np.repeat(self._floor, self._count)

    def on_the_way(self, start: int, end: int) -> NDArray[np.bool_]:
        """The stops that are no great detour between two."""
        out, back = (np.hypot(*(self._system.points - self._system.points[stop]).T) for stop in (start, end))
        return np.asarray(out + back <= 2 * out[end] + _DETOUR_METRES)

    def rounds(self, stops: Whole, ready_at: Whole, change_by: Whole | None = None) -> Iterator[Round]:
        """For a party that can be at these stops at these times: after one ride, after two, and so on.

        `change_by` is the latest time worth changing at each stop. The caller may lower it between rounds.
        """
        changes, ready = self._system.changes, np.full(len(self._system.stops), NEVER)
        ready[stops] = ready_at
        for _ in range(MAX_RIDES):
            waiting = np.flatnonzero(self._boards & (ready[self._stop] < NEVER))
            if not len(waiting):
                return
            catchable = np.full(len(self._stop), _NO_TRIP)
            found = self._departs.searchsorted(self._floor[waiting] + ready[self._stop[waiting]])
            catchable[waiting] = found - self._base[waiting]
            # Lowering each group below the one before makes a running minimum start afresh in it.
            lowered = self._group * _NO_TRIP * 2
            aboard = (np.minimum.accumulate(catchable - lowered) + lowered)[:-1]
            slots = np.flatnonzero(self._alights[1:] & (aboard < self._count[1:])) + 1
            reaching, arrived = np.full(len(self._stop), NEVER), np.full(len(ready), NEVER)
            reaching[slots] = self._arrives[self._base[slots] + aboard[slots - 1]]
            np.minimum.at(arrived, self._stop[slots], reaching[slots])
            yield Round(catchable, reaching, arrived)
            ready = np.full(len(ready), NEVER)
            np.minimum.at(ready, changes.end, arrived[changes.start] + changes.seconds)
            if change_by is not None:
                ready[ready > change_by] = NEVER

    def rides(self, rounds: list[Round], stop: int, walk_to: dict[int, int]) -> list[Ride]:
        """Those that reach a stop in the last of these rounds. Each is boarded where that takes the least walking."""
        *before, last = rounds
        slot = int(np.flatnonzero((self._stop == stop) & (last.reaching == last.arrived[stop]))[0])
        first = int(self._first[self._group[slot]])
        trip = int(last.catchable[first:slot].min())
        options = []
        for board in (np.flatnonzero(last.catchable[first:slot] == trip) + first).tolist():
            departs, here = int(self._departs[self._base[board] + trip] - self._floor[board]), int(self._stop[board])
            ways = self._changes_to(here, departs, before[-1]) if before else [(walk_to[here], 0, here)]
            options += [(*way, board, departs) for way in ways]
        metres, _, left_at, board, departs = min(options)
        service, arrives = self._services[self._group[slot]], int(last.arrived[stop])
        ride = Ride(service, board - first, slot - first, departs, arrives, metres if before else 0)
        return [*self.rides(before, left_at, walk_to), ride] if before else [ride]

    def _changes_to(self, stop: int, by: int, before: Round) -> list[tuple[int, int, int]]:
        """Each in-time change's walk, how little time it leaves, and the stop where it starts."""
        changes = self._system.changes
        into = np.flatnonzero(changes.end == stop)
        late = before.arrived[changes.start[into]] + changes.seconds[into] - by
        ways = zip(changes.metres[into].tolist(), late.tolist(), changes.start[into].tolist(), strict=True)
        return [way for way in ways if way[1] <= 0]


def _groups(service: Service, days: tuple[tuple[int, bytes], ...]) -> Iterator[tuple[Whole, Whole]]:
    """The arrivals and departures of its trips, in groups within which none overtakes another."""
    trips, width = service.trips, len(service.stops)
    parts = [np.empty((0, 2 * width), np.int64)]
    for starts, calendars in days:
        runs = np.frombuffer(calendars, bool)[trips.calendar]
        runs &= (trips.arrives[:, -1] + starts >= _EARLIEST) & (trips.departs[:, 0] + starts <= _LATEST)
        parts.append(np.hstack((trips.departs[runs], trips.arrives[runs])) + starts)
    times = np.concatenate(parts)
    times = times[times.sum(axis=1).argsort(kind="stable")]
    while len(times):
        in_turn = (times >= np.maximum.accumulate(times)).all(axis=1)
        yield times[in_turn, width:], times[in_turn, :width]
        times = times[~in_turn]
