"""The benchmark's model of getting about a city: straight lines at fixed speeds, on its own coordinates."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from planner.distance import metres_apart
from planner.money import Money
from planner.places import Place
from planner.travel import NO_WAY, Matrix, Mode, Route, Stage

Floats = NDArray[np.float64]
Whole = NDArray[np.int64]
_KM_AN_HOUR = {"walk": 5, "metro": 30, "taxi": 40}
_METRO_BANDS = np.array([4, 9, 14, 21, 28, 37, 48, 61])


def _minutes(metres: Floats, mode: Mode) -> Whole:
    return (metres / 1000 / _KM_AN_HOUR[mode] * 60).astype(np.int64)


def _up(values: Floats) -> Whole:
    """Rounding up keeps our totals at or above the benchmark's, so a limit that we keep is kept there too."""
    return np.ceil(values - 1e-6).astype(np.int64)


def _fen(metres: Floats, mode: Mode) -> Whole:
    km = metres / 1000
    if mode == "taxi":
        return _up(100 * (11 + 3.5 * np.clip(km - 1.8, 0, 8.2) + 4.5 * np.maximum(km - 10, 0)))
    if mode == "metro":
        return _up(100.0 * np.where(km > _METRO_BANDS[-1], 9 + (km - 47) // 15, 2 + np.searchsorted(_METRO_BANDS, km)))
    return np.zeros(km.shape, np.int64)


def _between(lat: Floats, lon: Floats) -> Floats:
    return metres_apart(lat[:, None], lon[:, None], lat, lon)


class SandboxTravel:
    modes: tuple[Mode, ...] = ("walk", "metro", "taxi")

    def __init__(self, stations: Sequence[tuple[str, float, float]]) -> None:
        """Stations are (name, latitude, longitude)."""
        self._stations = list(dict.fromkeys(stations))
        self._lat, self._lon = np.array([station[1:] for station in self._stations]).reshape(-1, 2).T
        self._nearest: dict[str, tuple[int, float]] = {}

    def _station_of(self, place: Place) -> tuple[int, float]:
        if place.id not in self._nearest:
            metres = metres_apart(place.lat, place.lon, self._lat, self._lon)
            self._nearest[place.id] = int(metres.argmin()), float(metres.min())
        return self._nearest[place.id]

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        if mode != "metro":
            metres = _between(np.array([place.lat for place in places]), np.array([place.lon for place in places]))
            return Matrix(_minutes(metres, mode), _up(metres), _up(metres) * (mode == "walk"), _fen(metres, mode))
        nearest = [self._station_of(place) for place in places]
        station, walk = np.array([index for index, _ in nearest], int), np.array([metres for _, metres in nearest])
        ride = _between(self._lat[station], self._lon[station])
        minutes = _minutes(walk, "walk")[:, None] + _minutes(ride, "metro") + _minutes(walk, "walk")
        on_foot = _up(walk)[:, None] + _up(walk)
        minutes[station[:, None] == station] = NO_WAY
        return Matrix(minutes, on_foot + _up(ride), on_foot, _fen(ride, "metro"))

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        matrix = self.matrix((start, end), mode)
        minutes, metres, on_foot, fare = (
            int(figures[0, 1]) for figures in (matrix.minutes, matrix.metres, matrix.walk_metres, matrix.fare)
        )
        if minutes == NO_WAY:
            return None
        stages: tuple[Stage, ...] = ()
        if mode == "metro":
            first, last = self._walk(start, leaving=True), self._walk(end, leaving=False)
            riding = minutes - first.minutes - last.minutes
            ride = Stage(mode="metro", start=first.end, end=last.start, minutes=riding, metres=metres - on_foot)
            stages = first, ride, last
        price = Money(amount=fare, currency="CNY")
        return Route(mode=mode, minutes=minutes, metres=metres, walk_metres=on_foot, fare=price, stages=stages)

    def _walk(self, place: Place, *, leaving: bool) -> Stage:
        index, metres = self._station_of(place)
        start, end = ("", self._stations[index][0]) if leaving else (self._stations[index][0], "")
        length = np.array(metres)
        return Stage(mode="walk", start=start, end=end, minutes=int(_minutes(length, "walk")), metres=int(_up(length)))
