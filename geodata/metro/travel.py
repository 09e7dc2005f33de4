"""Getting about a city of which we know the metro but not the streets."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from geodata.arrays import Whole
from geodata.datums import metres_between
from geodata.fans import Fan, Spokes, point_of, spokes_over
from geodata.metro.rides import NO_RIDE, Rides
from geodata.plane import LonLat
from geodata.records import MetroLine
from geodata.streets.travel import CACHED_ROUTES, DETOUR, WALK_METRES_A_MINUTE
from geodata.transit.fares import banded_fares
from geodata.transit.layering import OverGround
from planner.money import amount_of
from planner.places import City, Place
from planner.travel import NO_WAY, Matrix, Mode, Route, Stage, Travel, prepared_for

# The ticket gate, the wait for a train, and the way out at the far end.
STATION_MINUTES = 7
FURTHEST_STATION_METRES = 2500
PLATFORMS_TRIED = 6


@dataclass(frozen=True)
class _Walks:
    """From each of some points (rows) to the platforms nearest to it (columns)."""

    points: NDArray[np.float64]
    platform: Whole
    metres: Whole
    minutes: Whole


class MetroTravel(OverGround[Travel]):
    """A `planner.travel.Travel` that adds the metro to `ground`, which does the walks and taxi rides."""

    def __init__(self, city: City, lines: Sequence[MetroLine], ground: Travel) -> None:
        super().__init__(ground)
        self._rides = Rides(lines)
        self._currency = city.currency
        self._fares = banded_fares(city, self._rides.metres)
        self._cached_route = lru_cache(CACHED_ROUTES)(self._route)

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        if mode != "metro" or not places:
            return self._ground.matrix(places, mode)
        walks = self._walks([(place.lon, place.lat) for place in places])
        return self._journeys(walks, walks)[0]

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        if mode != "metro":
            return self._ground.route(start, end, mode)
        return self._cached_route((start.lon, start.lat), (end.lon, end.lat))

    def around(self, hub: Place, others: Sequence[Place]) -> Fan:
        ground = prepared_for(self._ground, hub, others)

        def spokes(mode: Mode) -> Spokes:
            if mode == "metro":
                return self._spokes(point_of(hub), [point_of(other) for other in others])
            return spokes_over(ground, hub, others, mode)

        return Fan(self, hub, others, spokes)

    def _spokes(self, hub: LonLat, others: list[LonLat]) -> Spokes:
        if not others:
            return {}
        centre, rim = self._walks([hub]), self._walks(others)
        out, back = self._journeys(centre, rim)[0], self._journeys(rim, centre)[0]
        outward = {(hub, other): self._outline(out, (0, at)) for at, other in enumerate(others)}
        return outward | {(other, hub): self._outline(back, (at, 0)) for at, other in enumerate(others)}

    def _outline(self, figures: Matrix, cell: tuple[int, int]) -> Route | None:
        if figures.minutes[cell] == NO_WAY:
            return None
        return Route(
            mode="metro",
            minutes=int(figures.minutes[cell]),
            metres=int(figures.metres[cell]),
            walk_metres=int(figures.walk_metres[cell]),
            fare=None if self._fares is None else amount_of(int(figures.fare[cell]), self._currency, True),
            steps_unknown=True,
        )

    def _route(self, start: LonLat, end: LonLat) -> Route | None:
        to, fro = self._walks([start]), self._walks([end])
        figures, first, last = self._journeys(to, fro)
        if not (outline := self._outline(figures, (0, 0))):
            return None
        on, off = (0, first.item()), (0, last.item())
        ride = int(to.platform[on]), int(fro.platform[off])
        passed = [self._rides.platforms[at] for at in self._rides.path(*ride)]
        board, alight = passed[0].name, passed[-1].name
        return outline.replace(
            stages=(
                Stage(mode="walk", start="", end=board, minutes=int(to.minutes[on]), metres=int(to.metres[on])),
                *self._rides.stages(*ride, STATION_MINUTES),
                Stage(mode="walk", start=alight, end="", minutes=int(fro.minutes[off]), metres=int(fro.metres[off])),
            ),
            shape=tuple(point for point, _ in groupby([start, *((stop.lon, stop.lat) for stop in passed), end])),
        )

    def _walks(self, places: Sequence[LonLat]) -> _Walks:
        points = np.array(places)
        all_metres = _on_foot(points, self._rides.lon, self._rides.lat)
        platform = np.argsort(all_metres, axis=1, kind="stable")[:, :PLATFORMS_TRIED]
        metres = np.take_along_axis(all_metres, platform, axis=1)
        minutes = np.where(metres <= FURTHEST_STATION_METRES, -(-metres // WALK_METRES_A_MINUTE), NO_RIDE)
        return _Walks(points, platform, metres, minutes)

    def _journeys(self, to: _Walks, fro: _Walks) -> tuple[Matrix, Whole, Whole]:
        """The quickest journey for each pair, and which of its near platforms it boards and alights at."""
        starts, ends = np.arange(len(to.points))[:, None], np.arange(len(fro.points))
        # First the best way from each start to every platform, then the best platform to leave from for each end.
        reach = to.minutes[:, :, None] + self._rides.minutes[to.platform]
        arrive = reach.min(axis=1)[:, fro.platform] + fro.minutes
        last = arrive.argmin(axis=2)
        alight = fro.platform[ends, last]
        first = reach.argmin(axis=1)[starts, alight]
        board = to.platform[starts, first]

        minutes = arrive.min(axis=2) + STATION_MINUTES
        walked = to.metres[starts, first] + fro.metres[ends, last]
        # Nobody walks further to ride than they would to get there.
        possible = (minutes < NO_RIDE) & (walked < _on_foot(to.points, *fro.points.T))
        figures = Matrix(
            minutes=np.where(possible, minutes, NO_WAY),
            metres=(walked + self._rides.metres[board, alight]) * possible,
            walk_metres=walked * possible,
            fare=np.zeros_like(minutes) if self._fares is None else self._fares[board, alight] * possible,
        )
        return figures, first, last


def _on_foot(points: NDArray[np.float64], lon: NDArray[np.float64], lat: NDArray[np.float64]) -> Whole:
    return np.rint(metres_between(points[:, 1:], points[:, :1], lat, lon) * DETOUR).astype(np.int64)
