"""China's shifted coordinate systems, and distances on the globe. Points are (latitude, longitude).

Maps published in China use GCJ-02, which moves WGS-84 points by some hundreds of metres; Baidu's BD-09 moves those
again. Neither is in PROJ. The formulas are the widely published approximations, good to a metre or two.
"""

from math import atan2, cos, hypot, pi, radians, sin, sqrt
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

Point = tuple[float, float]

EARTH_METRES = 6_371_009
# The Krasovsky ellipsoid, on which GCJ-02 is defined.
_AXIS = 6_378_245.0
_ECCENTRICITY_SQUARED = 0.00669342162296594323


def metres_between(lat1: ArrayLike, lon1: ArrayLike, lat2: ArrayLike, lon2: ArrayLike) -> Any:
    """Great-circle distance, between numbers or between arrays that broadcast."""
    a, b = np.radians(lat1), np.radians(lat2)
    half = np.sin((b - a) / 2) ** 2 + np.cos(a) * np.cos(b) * np.sin(np.radians(np.subtract(lon2, lon1)) / 2) ** 2
    return 2 * EARTH_METRES * np.arcsin(np.sqrt(np.minimum(half, 1)))


def wgs84_to_gcj02(lat: float, lon: float) -> Point:
    x, y = lon - 105, lat - 35
    ripple = _waves(x, (20, 6), (20, 2))
    north = -100 + 2 * x + 3 * y + 0.2 * y * y + 0.1 * x * y + 0.2 * sqrt(abs(x))
    north += ripple + _waves(y, (20, 1), (40, 1 / 3), (160, 1 / 12), (320, 1 / 30))
    east = 300 + x + 2 * y + 0.1 * x * x + 0.1 * x * y + 0.1 * sqrt(abs(x))
    east += ripple + _waves(x, (20, 1), (40, 1 / 3), (150, 1 / 12), (300, 1 / 30))
    squash = 1 - _ECCENTRICITY_SQUARED * sin(radians(lat)) ** 2
    meridian = _AXIS * (1 - _ECCENTRICITY_SQUARED) / squash**1.5
    parallel = _AXIS / sqrt(squash) * cos(radians(lat))
    return lat + north / radians(meridian), lon + east / radians(parallel)


def _waves(degrees: float, *terms: tuple[float, float]) -> float:
    return sum(metres * sin(degrees * pi * frequency) for metres, frequency in terms) * 2 / 3


def gcj02_to_wgs84(lat: float, lon: float) -> Point:
    """The shift has no closed inverse, but it varies so slowly that three corrections leave under a centimetre."""
    guess = lat, lon
    for _ in range(3):
        shifted = wgs84_to_gcj02(*guess)
        guess = guess[0] + lat - shifted[0], guess[1] + lon - shifted[1]
    return guess


def bd09_to_wgs84(lat: float, lon: float) -> Point:
    x, y, turn = lon - 0.0065, lat - 0.006, pi * 3000 / 180
    radius = hypot(x, y) - 0.00002 * sin(y * turn)
    angle = atan2(y, x) - 0.000003 * cos(x * turn)
    return gcj02_to_wgs84(radius * sin(angle), radius * cos(angle))
