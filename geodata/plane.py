"""A flat map of one city, in metres. Across 50 km its distances are off by less than 1%."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

METRES_A_DEGREE = 111_195

LonLat = tuple[float, float]
"""In WGS-84 degrees, as maps and routers order them. `datums.Point` has the latitude first."""
Points = NDArray[np.float64]


@dataclass(frozen=True)
class Plane:
    lon: float
    lat: float

    @property
    def _scale(self) -> tuple[float, float]:
        return METRES_A_DEGREE * max(math.cos(math.radians(self.lat)), 0.01), METRES_A_DEGREE

    def metres(self, degrees: ArrayLike) -> Points:
        """East and north of the origin, from longitudes and latitudes."""
        return (np.asarray(degrees, dtype=float) - (self.lon, self.lat)) * self._scale

    def degrees(self, metres: ArrayLike) -> Points:
        return np.asarray(metres, dtype=float) / self._scale + (self.lon, self.lat)
