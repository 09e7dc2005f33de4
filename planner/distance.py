"""Distances as the crow flies."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from planner.places import Place

_EQUATOR_METRES, _ECCENTRICITY_SQUARED = 6_378_137.0, 0.00669437999014
_MEAN_RADIUS = 6_371_009.0


def metres_apart(lat: ArrayLike, lon: ArrayLike, other_lat: ArrayLike, other_lon: ArrayLike) -> NDArray[np.float64]:
    """The chord through the WGS-84 ellipsoid, bent to the surface: within a millimetre across a city.

    The arguments broadcast.
    """
    here, there = _in_space(lat, lon), _in_space(other_lat, other_lon)
    chord = np.sqrt(sum((a - b) ** 2 for a, b in zip(here, there, strict=True)))
    return np.asarray(2 * _MEAN_RADIUS * np.arcsin(np.minimum(chord / (2 * _MEAN_RADIUS), 1)))


def metres_between(first: Place, second: Place) -> int:
    return round(float(metres_apart(first.lat, first.lon, second.lat, second.lon)))


def _in_space(lat: ArrayLike, lon: ArrayLike) -> tuple[NDArray[np.float64], ...]:
    north, east = np.radians(lat), np.radians(lon)
    radius = _EQUATOR_METRES / np.sqrt(1 - _ECCENTRICITY_SQUARED * np.sin(north) ** 2)
    ring = radius * np.cos(north)
    return ring * np.cos(east), ring * np.sin(east), radius * (1 - _ECCENTRICITY_SQUARED) * np.sin(north)
