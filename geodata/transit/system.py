"""All of a city's timetables as one set of stops, services and changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from geodata.arrays import Whole
from geodata.plane import LonLat, Plane, Points
from geodata.streets.travel import DETOUR, WALK_METRES_A_MINUTE
from geodata.tables import table
from geodata.transit.timetable import Line, Pattern, Stop, Timetable, Trips

CHANGE_SECONDS = 120
CHANGE_METRES, STEP_FREE_CHANGE_METRES, SAME_STATION_METRES = 250, 100, 600
RIDE_DETOUR = 1.15
_SHAPE_STEP_METRES, _OFF_SHAPE_METRES = 20, 200


@dataclass(frozen=True, eq=False)
class Service:
    """A pattern, on the system's stops."""

    timetable: Timetable
    pattern: Pattern
    trips: Trips
    stops: Whole
    boards: NDArray[np.bool_]
    alights: NDArray[np.bool_]
    points: Points
    plane: Plane

    @property
    def line(self) -> Line:
        return self.timetable.catalogue.lines[self.pattern.line]

    @cached_property
    def metres(self) -> Whole:
        """From its first stop to each, in whole tens."""
        hops = np.hypot(*np.diff(self.points, axis=0).T) * RIDE_DETOUR
        return np.cumsum([0, *np.rint(hops / 10).astype(np.int64) * 10])

    def shape(self, board: int, alight: int) -> list[LonLat]:
        points, passes = self._drawn
        line = shapely.simplify(
            shapely.linestrings(points[[passes[board], *range(passes[board], passes[alight] + 1)]]), 1
        )
        return [(lon, lat) for lon, lat in self.plane.degrees(shapely.get_coordinates(line)).round(6).tolist()]

    @cached_property
    def _drawn(self) -> tuple[Points, list[int]]:
        """Its line on the map, and the point at which it passes each stop. A loop passes some spots twice."""
        if self.pattern.shape is not None:
            line = shapely.linestrings(self.plane.metres(self.timetable.shapes[self.pattern.shape]))
            points = shapely.get_coordinates(shapely.segmentize(line, max(_SHAPE_STEP_METRES, line.length / 5000)))
            costs = [np.zeros(len(points))]
            for stop in self.points:
                costs.append(np.hypot(*(points - stop).T) + np.minimum.accumulate(costs[-1]))
            passes = [len(points) - 1]
            for cost in costs[:0:-1]:
                passes.append(int(cost[: passes[-1] + 1].argmin()))
            if np.hypot(*(points[passes[:0:-1]] - self.points).T).max() <= _OFF_SHAPE_METRES:
                return points, passes[:0:-1]
        return self.points, list(range(len(self.points)))


@dataclass(frozen=True)
class Ride:
    service: Service
    board: int
    """A position among the service's stops."""
    alight: int
    departs: int
    """In seconds, on the clock of the search that found it."""
    arrives: int
    change_metres: int = 0
    """On foot from the ride before."""

    @property
    def ends(self) -> tuple[int, int]:
        return int(self.service.stops[self.board]), int(self.service.stops[self.alight])


@dataclass(frozen=True)
class Changes:
    """From getting off at one stop to being ready at another, or at the same."""

    start: Whole
    end: Whole
    seconds: Whole
    metres: Whole


class System:
    def __init__(self, timetables: Sequence[Timetable], plane: Plane, *, step_free: bool = False) -> None:
        self.timetables = timetables
        self.stops: list[Stop] = [stop for timetable in timetables for stop in timetable.catalogue.stops]
        self.degrees = np.array([(stop.lon, stop.lat) for stop in self.stops])
        self.points = plane.metres(self.degrees)
        self.tree = cKDTree(self.points)
        self._firsts = np.cumsum([0, *(len(timetable.catalogue.stops) for timetable in timetables)]).tolist()
        usable = np.array([not step_free or stop.wheelchair != "no" for stop in self.stops])
        self.services: list[Service] = []
        self.platform_minutes = np.zeros(len(self.stops), np.int64)
        for timetable, first in zip(timetables, self._firsts, strict=False):
            for pattern, trips in zip(timetable.catalogue.patterns, timetable.trips, strict=True):
                stops = np.array(pattern.stops) + first
                boards, alights = usable[stops], usable[stops]
                boards[[-1, *pattern.no_boarding]] = alights[[0, *pattern.no_alighting]] = False
                service = Service(timetable, pattern, trips, stops, boards, alights, self.points[stops], plane)
                minutes = table("transit")["platform_minutes"].get(service.line.vehicle, 0)
                self.platform_minutes[stops] = np.maximum(self.platform_minutes[stops], minutes)
                if not step_free or pattern.wheelchair != "no":
                    self.services.append(service)
        self.changes = self._changes(STEP_FREE_CHANGE_METRES if step_free else CHANGE_METRES)

    def _changes(self, reach: int) -> Changes:
        near = self.tree.query_pairs(reach)
        pairs = {*near, *((b, a) for a, b in near), *((stop, stop) for stop in range(len(self.stops)))}
        for stop, other in self.tree.query_pairs(SAME_STATION_METRES):
            if self.stops[stop].station and self.stops[stop].station == self.stops[other].station:
                pairs.update(permutations((stop, other)))
        stated = {
            (first + rule.start, first + rule.end): rule.seconds
            for timetable, first in zip(self.timetables, self._firsts, strict=False)
            for rule in timetable.catalogue.transfers
        }
        kept = sorted(pair for pair in pairs | stated.keys() if stated.get(pair, 0) is not None)
        start, end = np.array(kept, np.int64).reshape(-1, 2).T
        metres = np.rint(np.hypot(*(self.points[start] - self.points[end]).T) * DETOUR).astype(np.int64)
        platform = np.maximum(self.platform_minutes[start], self.platform_minutes[end]) * (start != end)
        usual = CHANGE_SECONDS + 60 * (walk_minutes(metres) + platform)
        seconds = [stated.get(pair, otherwise) for pair, otherwise in zip(kept, usual.tolist(), strict=True)]
        return Changes(start, end, np.array(seconds, np.int64), metres)


def walk_minutes(metres: Whole) -> Whole:
    return -(-metres // WALK_METRES_A_MINUTE)
