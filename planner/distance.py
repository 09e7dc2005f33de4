"""Distances in a straight line."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from planner.places import Place

_EARTH_METRES = 6_371_009


def metres_apart(lat: ArrayLike, lon: ArrayLike, other_lat: ArrayLike, other_lon: ArrayLike) -> NDArray[np.float64]:
    """By the haversine formula. The arguments broadcast."""
    a, b = np.radians(lat), np.radians(other_lat)
    across = np.radians(np.subtract(other_lon, lon))
    chord = np.sin((b - a) / 2) ** 2 + np.cos(a) * np.cos(b) * np.sin(across / 2) ** 2
    return np.asarray(2 * _EARTH_METRES * np.arcsin(np.sqrt(np.minimum(chord, 1))))


def metres_between(first: Place, second: Place) -> int:
    return round(float(metres_apart(first.lat, first.lon, second.lat, second.lon)))
