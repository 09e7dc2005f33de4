"""Journeys on an ordinary day, with an estimated wait for each ride. The solver searches on these."""

import datetime as dt
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from geodata.arrays import Floats, Whole
from geodata.transit.access import Access
from geodata.transit.system import Ride, Service, System
from geodata.transit.timetable import Timetable

DAYTIME = (8 * 3600, 20 * 3600)
LEAST_TRIPS = 3
# Somewhat over half the time between two vehicles, since they are not evenly spaced.
WAIT_SHARE, LONGEST_WAIT_SECONDS = 0.6, 40 * 60
LONGEST_SECONDS = 4 * 3600
# How much worse than the time that they take a ride and a metre on foot are held to be.
RIDE_SECONDS, METRE_SECONDS = 240, 0.5

# A weight is one whole number, so a path's figures are known without tracing it. From its high bits to its low: the
# cost in half seconds, metres walked, tens of metres ridden, rides, and walks with stairs.
_RIDE, _RIDDEN, _WALKED, _COST = 2.0**2, 2.0**7, 2.0**23, 2.0**36


def _weight(seconds: Whole, walked: Whole | int = 0, ridden: Whole | int = 0, rides: int = 0) -> Floats:
    cost = 2 * (seconds + walked * METRE_SECONDS + rides * RIDE_SECONDS)
    return np.asarray(cost * _COST + walked * _WALKED + ridden // 10 * _RIDDEN + rides * _RIDE)


def walk_weights(access: Access) -> Floats:
    return _weight(access.minutes * 60, access.metres) + access.steps


@dataclass(frozen=True)
class Figures:
    minutes: Whole
    walked: Whole
    ridden: Whole
    steps: NDArray[np.bool_]
    found: NDArray[np.bool_]

    @classmethod
    def of(cls, weights: Floats) -> "Figures":
        found = weights <= 2 * LONGEST_SECONDS * _COST
        cost, rest = np.divmod(np.where(found, weights, 0), _COST)
        walked, rest = np.divmod(rest, _WALKED)
        ridden, rest = np.divmod(rest, _RIDDEN)
        rides, stairs = np.divmod(rest, _RIDE)
        minutes = np.ceil((cost / 2 - walked * METRE_SECONDS - rides * RIDE_SECONDS) / 60)
        return cls(minutes.astype(np.int64), walked.astype(np.int64), ridden.astype(np.int64) * 10, stairs > 0, found)


class Typical:
    """A graph whose nodes are: ready at each stop, just off at each stop, and aboard each service at each stop."""

    def __init__(self, system: System) -> None:
        self._stops, changes = len(system.stops), system.changes
        daytime = _daytime_times(system)
        departures = Counter[tuple[object, ...]]()
        for service, times in daytime.items():
            departures.update(dict.fromkeys(_hops(service), len(times)))
        self._aboard: list[tuple[Service, int]] = []
        self._times: dict[Service, tuple[Whole, Whole]] = {}
        edges = [(changes.start + self._stops, changes.end, _weight(changes.seconds, changes.metres))]
        for service, times in daytime.items():
            if len(times) < LEAST_TRIPS:
                continue
            nodes = 2 * self._stops + len(self._aboard) + np.arange(len(service.stops))
            self._aboard += [(service, position) for position in range(len(nodes))]
            headways = (DAYTIME[1] - DAYTIME[0]) / np.array([departures[hop] for hop in _hops(service)])
            waits = np.rint(np.minimum(headways * WAIT_SHARE, LONGEST_WAIT_SECONDS)).astype(np.int64)
            hops = np.rint(np.median(np.diff(times), axis=0)).astype(np.int64)
            self._times[service] = waits, np.cumsum([0, *hops])
            riding, boards = _weight(hops, ridden=np.diff(service.metres)), service.boards[:-1]
            edges += [
                (service.stops[:-1][boards], nodes[1:][boards], (riding + _weight(waits, rides=1))[boards]),
                (nodes[:-1], nodes[1:], riding),
                (nodes[service.alights], service.stops[service.alights] + self._stops, np.zeros(service.alights.sum())),
            ]
        tails, heads, weights = map(np.concatenate, zip(*edges, strict=True))
        self._size = 2 * self._stops + len(self._aboard)
        order = np.argsort(tails, kind="stable")
        self._heads, self._weights = heads[order].astype(np.int32), weights[order]
        self._rows = np.searchsorted(tails[order], np.arange(self._size + 1)).astype(np.int32)
        pairs = zip(changes.start.tolist(), changes.end.tolist(), strict=True)
        self._changes = dict(
            zip(pairs, zip(changes.seconds.tolist(), changes.metres.tolist(), strict=True), strict=True)
        )

    def search(self, access: Access) -> tuple[Floats, NDArray[np.int32]]:
        """The weight of getting off at each stop, and each node's predecessor."""
        graph = csr_array(
            (
                np.concatenate([self._weights, walk_weights(access)]),
                np.concatenate([self._heads, access.stops], dtype=np.int32),
                np.append(self._rows, np.int32(len(self._heads) + len(access.stops))),
            ),
            shape=(self._size + 1, self._size + 1),
        )
        found, before = dijkstra(graph, indices=self._size, limit=2 * LONGEST_SECONDS * _COST, return_predecessors=True)
        return found[self._stops : 2 * self._stops].copy(), before

    def rides(self, before: NDArray[np.int32], stop: int, access: Access) -> list[Ride]:
        """Those of a search that lead to a stop, timed from setting off."""
        taken, node = [], stop + self._stops
        while node != self._size:
            service, alight = self._aboard[(node := before[node]) - 2 * self._stops]
            board = alight
            while node >= 2 * self._stops:
                node, board = before[node], board - 1
            taken.append((service, board, alight))
            node = before[node]
        rides: list[Ride] = []
        for service, board, alight in reversed(taken):
            here, (waits, times) = int(service.stops[board]), self._times[service]
            seconds, metres = self._changes[rides[-1].ends[1], here] if rides else (access.to(here)[0] * 60, 0)
            departs = (rides[-1].arrives if rides else 0) + seconds + int(waits[board])
            rides.append(Ride(service, board, alight, departs, departs + int(times[alight] - times[board]), metres))
        return rides


def _hops(service: Service) -> list[tuple[object, ...]]:
    """A line's variants share a hop, and so shorten the wait for each other."""
    return [(service.pattern.line, *hop) for hop in pairwise(service.stops.tolist())]


def _daytime_times(system: System) -> dict[Service, NDArray[np.int32]]:
    running = {timetable: _ordinary_day(timetable) for timetable in system.timetables}
    found = {}
    for service in system.services:
        trips = service.trips
        by_day = (trips.departs[:, 0] >= DAYTIME[0]) & (trips.departs[:, 0] < DAYTIME[1])
        found[service] = trips.arrives[running[service.timetable][trips.calendar] & by_day]
    return found


def _ordinary_day(timetable: Timetable) -> NDArray[np.bool_]:
    """The calendars of the day with the middle number of trips, of those in its first two months that have any."""
    calendars, dates = timetable.catalogue.calendars, timetable.catalogue.dates
    if dates is None:
        return np.ones(len(calendars), bool)
    trips = np.bincount(timetable.calendar, minlength=len(calendars))
    days = [timetable.running(dates[0] + dt.timedelta(days=n)) for n in range(min((dates[1] - dates[0]).days + 1, 60))]
    days = sorted([day for day in days if day.any()] or days, key=lambda day: trips[day].sum())
    return days[len(days) // 2]
