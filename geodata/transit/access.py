"""The walks between places and the stops near them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from geodata.arrays import Whole
from geodata.plane import LonLat, Plane
from geodata.streets import StreetTravel
from geodata.transit.system import System

FURTHEST_STOP_METRES = 1500
STOPS_TRIED = 80
CACHED_PLACES = 20_000
_BATCH = 200


@dataclass(frozen=True)
class Access:
    """A place's stops. Streets are as long one way as the other."""

    stops: Whole
    minutes: Whole
    """With the way to or from the platform."""
    metres: Whole
    steps: NDArray[np.bool_]

    def within(self, metres: float) -> "Access":
        near = self.metres <= metres
        return Access(self.stops[near], self.minutes[near], self.metres[near], self.steps[near])

    def to(self, stop: int) -> tuple[int, int, bool]:
        """The minutes, metres and steps of one walk."""
        at = self.stops.tolist().index(stop)
        return int(self.minutes[at]), int(self.metres[at]), bool(self.steps[at])


class Walks:
    def __init__(self, system: System, ground: StreetTravel, plane: Plane) -> None:
        self._system, self._ground, self._plane = system, ground, plane
        self._known: dict[LonLat, Access] = {}

    def of(self, points: Sequence[LonLat]) -> list[Access]:
        if len(known := self._known) > CACHED_PLACES:
            known = self._known = {}
        new = [point for point in dict.fromkeys(points) if point not in known]
        for first in range(0, len(new), _BATCH):
            batch = new[first : first + _BATCH]
            known.update(zip(batch, self._find(batch), strict=True))
        return [known[point] for point in points]

    def _find(self, points: list[LonLat]) -> list[Access]:
        system = self._system
        nearest = system.tree.query(self._plane.metres(points), STOPS_TRIED, distance_upper_bound=FURTHEST_STOP_METRES)[
            1
        ]
        # The first stop is there so that a place far from every stop still gives a table of walks.
        stops = np.unique([0, *nearest[nearest < len(system.stops)]])
        walks = self._ground.walks(np.array(points), system.degrees[stops])[0]
        assert walks.steps is not None
        found = []
        for row, own in enumerate(nearest):
            own = own[own < len(system.stops)]
            at = stops.searchsorted(own)
            minutes = walks.minutes[row, at] + system.platform_minutes[own]
            access = Access(own, minutes, walks.metres[row, at], walks.steps[row, at]).within(FURTHEST_STOP_METRES)
            if self._ground.step_free and (level := ~access.steps).any():
                access = Access(access.stops[level], access.minutes[level], access.metres[level], access.steps[level])
            found.append(access)
        return found
