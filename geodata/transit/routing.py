"""Typical and real journeys by public transport, as routes from door to door."""

import datetime as dt
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from geodata.arrays import Floats
from geodata.plane import LonLat, Plane
from geodata.streets import StreetTravel
from geodata.streets.travel import CACHED_ROUTES, DETOUR
from geodata.transit.access import Access, Walks
from geodata.transit.departures import Departures, day_start, running_around
from geodata.transit.fares import ticket_fares
from geodata.transit.journeys import journey
from geodata.transit.system import Ride, System, walk_minutes
from geodata.transit.timetable import Timetable
from geodata.transit.typical import Figures, Typical, walk_weights
from planner.base import DAY
from planner.money import amount_of
from planner.places import City
from planner.travel import NO_WAY, Matrix, Route, Stage
from planner.zones import clock_on, moment

CACHED_DAYS = 16
_CACHED_CELLS = 4_000_000


class Transit:
    """Public transport for one kind of walker. It remembers what it finds, and threads can share it."""

    def __init__(self, city: City, timetables: Sequence[Timetable], ground: StreetTravel) -> None:
        self._city, self._ground, self._plane = city, ground, Plane(city.lon, city.lat)
        self._system = system = System(timetables, self._plane, step_free=ground.step_free)
        self.walks = Walks(system, ground, self._plane)
        self._fare = next((timetable.catalogue.fare for timetable in timetables if timetable.catalogue.fare), None)
        self._search = lru_cache(64)(lambda start: self._typical.search(*self.walks.of([start])))
        self._reach = lru_cache(_CACHED_CELLS // len(system.stops))(lambda start: self._search(start)[0])
        self._running = lru_cache(512)(lambda date: running_around(system, date, city.timezone))
        self._departures = lru_cache(CACHED_DAYS)(lambda running: Departures(system, running))
        self.typical_route = lru_cache(CACHED_ROUTES)(self._typical_route)
        self.real_route = lru_cache(CACHED_ROUTES)(self._real_route)

    @cached_property
    def _typical(self) -> Typical:
        return Typical(self._system)

    def matrix(self, starts: list[LonLat], ends: list[LonLat]) -> Matrix:
        accesses = self.walks.of([*starts, *ends])[len(starts) :]
        reach = np.array([self._reach(start) for start in starts])
        weights = [(reach[:, fro.stops] + walk_weights(fro)).min(axis=1, initial=np.inf) for fro in accesses]
        found = Figures.of(np.column_stack(weights))
        # Nobody walks further to ride than they would to get there.
        possible = found.found & (found.walked < self._on_foot(starts, ends))
        fares = ticket_fares(self._city, self._fare, found.ridden)
        return Matrix(
            minutes=np.where(possible, found.minutes, NO_WAY),
            metres=(found.walked + found.ridden) * possible,
            walk_metres=found.walked * possible,
            fare=(0 if fares is None else fares) * possible.astype(np.int64),
            steps=found.steps & possible,
        )

    def _on_foot(self, starts: list[LonLat], ends: list[LonLat]) -> Floats:
        apart: NDArray[np.float64] = self._plane.metres(starts)[:, None] - self._plane.metres(ends)
        return np.asarray(np.hypot(apart[..., 0], apart[..., 1]) * DETOUR)

    def _typical_route(self, start: LonLat, end: LonLat) -> Route | None:
        if self.matrix([start], [end]).minutes.item() == NO_WAY:
            return None
        (to, fro), (reach, before) = self.walks.of([start, end]), self._search(start)
        stop = int(fro.stops[np.argmin(reach[fro.stops] + walk_weights(fro))])
        rides = self._typical.rides(before, stop, to)
        return self._route(start, end, rides, 0, lambda seconds: seconds // 60, timed=False)

    def _real_route(self, start: LonLat, end: LonLat, date: dt.date, clock: int) -> Route | None:
        zone, today = self._city.timezone, date + dt.timedelta(days=clock // DAY)
        zero = day_start(today, zone)
        now = int(moment(date, clock, zone).timestamp()) - zero
        to, fro = self.walks.of([start, end])
        direct = self._on_foot([start], [end]).item()
        if not (rides := journey(self._departures(self._running(today)), to, fro, now, direct)):
            return None

        def clock_of(seconds: int) -> int:
            return clock_on(date, dt.datetime.fromtimestamp(zero + seconds, dt.UTC), zone)

        return self._route(start, end, rides, clock, clock_of, timed=True)

    def _route(
        self, start: LonLat, end: LonLat, rides: list[Ride], clock: int, clock_of: Callable[[int], int], *, timed: bool
    ) -> Route:
        stops = [[self._system.stops[stop] for stop in ride.ends] for ride in rides]
        to, fro = self.walks.of([start, end])
        first, last = _walk(to, rides[0].ends[0]), _walk(fro, rides[-1].ends[1])
        stages, now = [first.replace(end=stops[0][0].name)], clock + first.minutes
        shape = list(self._ground.between(start, (stops[0][0].lon, stops[0][0].lat), "walk").shape)
        for ride, (board, alight) in zip(rides, stops, strict=True):
            departs, arrives, service = clock_of(ride.departs), clock_of(ride.arrives + 59), ride.service
            if ride.change_metres:
                minutes = max(min(int(walk_minutes(np.array(ride.change_metres))), departs - now), 0)
                here = stages[-1].end
                stages.append(
                    Stage(mode="walk", start=here, end=board.name, minutes=minutes, metres=ride.change_metres)
                )
                now += minutes
            exact = timed and service.pattern.exact
            stages.append(
                Stage(
                    mode="metro",
                    start=board.name,
                    end=alight.name,
                    minutes=max(arrives - now, 0),
                    metres=int(service.metres[ride.alight] - service.metres[ride.board]),
                    vehicle=service.line.vehicle,
                    line=service.line.name,
                    colour=service.line.colour,
                    towards=service.pattern.towards,
                    stops=ride.alight - ride.board,
                    wait=max(departs - now, 0),
                    departs=departs if exact else None,
                    arrives=arrives if exact else None,
                )
            )
            now += stages[-1].minutes
            shape += service.shape(ride.board, ride.alight)
        stages.append(last.replace(start=stops[-1][1].name))
        shape += reversed(self._ground.between(end, (stops[-1][1].lon, stops[-1][1].lat), "walk").shape)
        walked, metres = (sum(stage.metres for stage in stages if stage.mode in modes) for modes in _COUNTED)
        fares = ticket_fares(self._city, self._fare, np.array([metres - walked]))
        # Whether one ticket covers a change is more than we read from a feed.
        stated = self._fare and not self._fare.estimated and self._fare.currency == self._city.currency
        known = [stop.wheelchair for pair in stops for stop in pair] + [
            ride.service.pattern.wheelchair for ride in rides
        ]
        return Route(
            mode="metro",
            minutes=now + last.minutes - clock,
            metres=metres,
            walk_metres=walked,
            fare=None if fares is None else amount_of(fares.item(), self._city.currency, not stated or len(rides) > 1),
            estimated=not (timed and all(ride.service.pattern.exact for ride in rides)),
            steps=to.to(rides[0].ends[0])[2] or fro.to(rides[-1].ends[1])[2],
            steps_unknown=set(known) != {"yes"} or any(ride.change_metres for ride in rides),
            stages=tuple(stages),
            shape=tuple(point for point, _ in groupby(shape)),
        )


_COUNTED = (("walk",), ("walk", "metro"))


def _walk(access: Access, stop: int) -> Stage:
    minutes, metres, _ = access.to(stop)
    return Stage(mode="walk", start="", end="", minutes=minutes, metres=metres)
