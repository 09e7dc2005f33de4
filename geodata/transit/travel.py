"""Getting about a city with streets and public transport."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from geodata.fans import Fan, Spokes, point_of, spokes_over
from geodata.streets import StreetTravel
from geodata.transit.layering import OverGround
from geodata.transit.routing import Transit
from geodata.transit.timetable import Timetable
from planner.places import City, Place
from planner.travel import Actual, Caveat, Matrix, Mode, Needs, Route, Travel


class TransitTravel(OverGround[StreetTravel]):
    """A `planner.travel.Travel` that adds public transport to `ground`, which does the walks and the other rides."""

    def __init__(self, city: City, timetables: Sequence[Timetable], ground: StreetTravel) -> None:
        super().__init__(ground)
        self._transits = cache(lambda level: Transit(city, timetables, ground.suited(Needs(step_free=level))))
        self._dates = [timetable.catalogue.dates for timetable in timetables if timetable.catalogue.dates]

    @property
    def _transit(self) -> Transit:
        return self._transits(self._ground.step_free)

    @property
    def actual(self) -> Actual | None:
        return self._dated(self)

    def _dated(self, usual: Travel) -> Actual | None:
        return _Timetabled(self._transit, self._dates, usual) if self._dates else None

    def matrix(self, places: Sequence[Place], mode: Mode) -> Matrix:
        if mode != "metro" or not places:
            return self._ground.matrix(places, mode)
        points = [point_of(place) for place in places]
        return self._transit.matrix(points, points)

    def route(self, start: Place, end: Place, mode: Mode) -> Route | None:
        if mode != "metro":
            return self._ground.route(start, end, mode)
        return self._transit.typical_route(point_of(start), point_of(end))

    def around(self, hub: Place, others: Sequence[Place]) -> Fan:
        ground = self._ground.around(hub, others)
        self._transit.walks.of([point_of(place) for place in (hub, *others)])

        def spokes(mode: Mode) -> Spokes:
            return {} if mode == "metro" else spokes_over(ground, hub, others, mode)

        fan = Fan(self, hub, others, spokes)
        fan.actual = self._dated(fan)
        return fan


@dataclass(frozen=True)
class _Timetabled:
    transit: Transit
    dates: list[tuple[dt.date, dt.date]]
    usual: Travel

    def route_at(self, start: Place, end: Place, mode: Mode, date: dt.date | None, clock: int) -> Route | None:
        if mode == "metro" and date and any(first <= date <= last for first, last in self.dates):
            return self.transit.real_route(point_of(start), point_of(end), date, clock)
        route = self.usual.route(start, end, mode)
        if not route or mode != "metro":
            return route
        dates = min(first for first, _ in self.dates), max(last for _, last in self.dates)
        return route.replace(caveat=Caveat(kind="outside_dates" if date else "no_dates", dates=dates))
