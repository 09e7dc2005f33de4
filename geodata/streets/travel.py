"""Walks, bicycle and taxi rides, along the streets where a city has them and as straight-line estimates elsewhere."""

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from geodata.arrays import Floats
from geodata.fans import Fan, Spokes, point_of
from geodata.plane import LonLat, Plane, Points
from geodata.prices import taxi_tariff
from geodata.streets.network import Network
from geodata.streets.profiles import Profiles
from planner.money import amount_of
from planner.places import City, Place
from planner.travel import NO_WAY, Matrix, Mode, Needs, Route

WALK_METRES_A_MINUTE = 75
# Streets are this much longer than the straight line, and less so beyond the first kilometres.
DETOUR, FAR_DETOUR, NEAR_METRES = 1.35, 1.2, 5000
# The network ignores one-way streets and banned turns.
ONE_WAY_DETOUR = 1.15
# An extract cuts ring roads, and what is left of them leads a long way round.
MAX_DRIVE_DETOUR_METRES = 2000
TAXI_WAIT_MINUTES = 5
BIKE_METRES_A_MINUTE = 220
BIKE_LOCK_MINUTES = 2
# Minutes at the wheel by metres driven: town traffic, then main roads, then motorway.
DRIVE_METRES = (0, 5000, 12_000, 30_000_000)
DRIVE_MINUTES = (0, 15, 27, 27_700)
CACHED_ROUTES = 4096
SHAPE_TOLERANCE_METRES = 1


class StreetTravel:
    """A `planner.travel.Travel`. Keep one for each city: it remembers routes, and threads can share it."""

    modes: tuple[Mode, ...] = ("walk", "taxi")

    def __init__(self, city: City, network: Network | None = None) -> None:
        self._currency = city.currency
        self._tariff = taxi_tariff(city)
        self._plane = Plane(city.lon, city.lat)
        self._profiles = Profiles(network, self._plane)
        self._cached_route = lru_cache(CACHED_ROUTES)(self._route)
        self.step_free = False
        self._views: dict[Needs, StreetTravel] = {Needs(): self}

    def suited(self, needs: Needs) -> "StreetTravel":
        if needs not in self._views:
            view = copy(self)
            view.step_free, view.modes = (
                needs.step_free,
                ("walk", "taxi", "bike") if needs.cycling else ("walk", "taxi"),
            )
            self._views[needs] = view
        return self._views[needs]

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        if mode not in self.modes or not places:
            nothing = np.zeros((len(places), len(places)), dtype=np.int64)
            return Matrix(minutes=nothing + NO_WAY, metres=nothing, walk_metres=nothing, fare=nothing)
        points = self._plane.metres([(place.lon, place.lat) for place in places])
        return self._figures(points, points, mode, self.step_free)[0]

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        return self.between(point_of(start), point_of(end), mode) if mode in self.modes else None

    def between(self, start: LonLat, end: LonLat, mode: Mode) -> Route:
        return self._cached_route(start, end, mode, self.step_free and mode == "walk")

    def walks(self, starts: Points, ends: Points) -> tuple[Matrix, NDArray[np.bool_]]:
        """From some longitudes and latitudes to others, and which of the walks follow no street."""
        return self._figures(self._plane.metres(starts), self._plane.metres(ends), "walk", self.step_free)

    def around(self, hub: Place, others: Sequence[Place]) -> Fan:
        points = [point_of(other) for other in others]
        return Fan(self, hub, others, lambda mode: self._spokes(point_of(hub), points, mode))

    def _spokes(self, hub: LonLat, others: list[LonLat], mode: Mode) -> Spokes:
        """Streets are as long one way as the other."""
        points = self._plane.metres([hub, *others])
        figures, estimated = self._figures(points[:1], points[1:], mode, self.step_free)
        routes = {other: self._outline(figures, estimated, at, mode) for at, other in enumerate(others)}
        return {pair: route for other, route in routes.items() for pair in ((hub, other), (other, hub))}

    def _route(self, start: LonLat, end: LonLat, mode: Mode, step_free: bool) -> Route:
        points = self._plane.metres([start, end])
        path = self._profiles.path(points, mode, step_free) if start != end else None
        shape = (start, *(() if path is None else self._bends(path)), end)
        return self._outline(*self._figures(points[:1], points[1:], mode, step_free), 0, mode).replace(shape=shape)

    def _outline(self, figures: Matrix, estimated: NDArray[np.bool_], column: int, mode: Mode) -> Route:
        fare = amount_of(int(figures.fare[0, column]), self._currency, mode == "taxi")
        return Route(
            mode=mode,
            minutes=int(figures.minutes[0, column]),
            metres=int(figures.metres[0, column]),
            walk_metres=int(figures.walk_metres[0, column]),
            fare=fare if mode != "taxi" or self._tariff else None,
            estimated=bool(estimated[0, column]),
            steps=figures.steps is not None and bool(figures.steps[0, column]),
        )

    def _figures(self, starts: Points, ends: Points, mode: Mode, step_free: bool) -> tuple[Matrix, NDArray[np.bool_]]:
        """The figures that both `matrix` and `route` give, and which of them follow no street."""
        straight = np.hypot(starts[:, None, 0] - ends[:, 0], starts[:, None, 1] - ends[:, 1])
        metres = effort = straight * FAR_DETOUR + np.minimum(straight, NEAR_METRES) * (DETOUR - FAR_DETOUR)
        estimated = apart = straight > 0
        steps = np.zeros_like(apart)
        if found := self._profiles.lengths(starts, ends, mode, step_free):
            known = apart & ~np.isnan(found.metres)
            driven = np.minimum(found.metres * ONE_WAY_DETOUR, metres + MAX_DRIVE_DETOUR_METRES)
            metres = np.where(known, driven if mode == "taxi" else found.metres, metres)
            effort = np.where(known, found.effort, effort)
            estimated, steps = apart & ~known, known & found.steps
        whole, nothing = _whole(metres), np.zeros(metres.shape, dtype=np.int64)
        if mode == "walk":
            return Matrix(_whole(np.ceil(effort / WALK_METRES_A_MINUTE)), whole, whole, nothing, steps), estimated
        if mode == "bike":
            riding = np.ceil(BIKE_LOCK_MINUTES + effort / BIKE_METRES_A_MINUTE)
            return Matrix(_whole(riding * apart), whole, nothing, nothing, steps), estimated
        minutes = TAXI_WAIT_MINUTES + np.interp(metres, DRIVE_METRES, DRIVE_MINUTES)
        fare = _whole(self._tariff.fares(metres) * apart) if self._tariff else nothing
        return Matrix(_whole(np.ceil(minutes) * apart), whole, nothing, fare, steps), estimated

    def _bends(self, points: Points) -> list[LonLat]:
        line = shapely.simplify(shapely.linestrings(points), SHAPE_TOLERANCE_METRES)
        return [(lon, lat) for lon, lat in self._plane.degrees(shapely.get_coordinates(line)[1:-1]).round(6).tolist()]


def _whole(values: Floats) -> NDArray[np.int64]:
    return np.rint(values).astype(np.int64)
