"""The routes from and to one place, found in one search."""

from collections.abc import Callable, Sequence

from geodata.plane import LonLat
from planner.places import Place
from planner.travel import Matrix, Mode, Needs, Route, Travel, actual_of, prepared_for, suited

Spokes = dict[tuple[LonLat, LonLat], Route | None]


class Fan:
    """A `planner.travel.Travel` that answers from the spokes of a mode where it can. They have no shape or stages."""

    def __init__(
        self, travel: Travel, hub: Place, others: Sequence[Place], spokes_by: Callable[[Mode], Spokes]
    ) -> None:
        self.modes, self._travel, self._hub, self._spokes_by = travel.modes, travel, point_of(hub), spokes_by
        self._spokes: dict[Mode, Spokes] = {}
        self._places, self.actual = (hub, others), actual_of(travel)
        self._views: dict[Needs, Travel] = {}

    def suited(self, needs: Needs) -> Travel:
        if needs not in self._views:
            travel = suited(self._travel, needs)
            self._views[needs] = self if travel is self._travel else prepared_for(travel, *self._places)
        return self._views[needs]

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        return self._travel.matrix(places, mode)

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        pair = point_of(start), point_of(end)
        if self._hub in pair and mode in self.modes:
            if mode not in self._spokes:
                self._spokes[mode] = self._spokes_by(mode)
            if pair in self._spokes[mode]:
                return self._spokes[mode][pair]
        return self._travel.route(start, end, mode)


def spokes_over(travel: Travel, hub: Place, others: Sequence[Place], mode: Mode) -> Spokes:
    """Asked for one by one."""
    pairs = (pair for other in others for pair in ((hub, other), (other, hub)))
    return {(point_of(start), point_of(end)): travel.route(start, end, mode) for start, end in pairs}


def point_of(place: Place) -> LonLat:
    return place.lon, place.lat
