"""One feed's timetable, and its stored form. Times are seconds from the start of a service day."""

import datetime as dt
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

import numpy as np
from numpy.typing import NDArray

from geodata.arrays import packed, unpacked
from planner.base import Value
from planner.money import Money
from planner.travel import Vehicle

_HEADER = b"tripwright timetable 1\n"
Access = Literal["yes", "no", "unknown"]
Seconds = NDArray[np.int32]


class Stop(Value):
    name: str
    lon: float
    lat: float
    station: str = ""
    wheelchair: Access = "unknown"


class Line(Value):
    name: str
    vehicle: Vehicle
    colour: str | None = None


class Pattern(Value):
    """Trips that differ only in their times and days."""

    line: int
    stops: tuple[int, ...]
    no_boarding: tuple[int, ...] = ()
    """Positions in `stops`."""
    no_alighting: tuple[int, ...] = ()
    towards: str = ""
    wheelchair: Access = "unknown"
    exact: bool = True
    """False where the feed promises only how often they come."""
    shape: int | None = None
    trips: int


class Calendar(Value):
    weekdays: tuple[int, ...] = ()
    """Monday is 0."""
    first: dt.date = dt.date.max
    last: dt.date = dt.date.min
    added: tuple[dt.date, ...] = ()
    removed: tuple[dt.date, ...] = ()

    def runs(self, date: dt.date) -> bool:
        usual = self.first <= date <= self.last and date.weekday() in self.weekdays
        return date not in self.removed if usual else date in self.added


class Transfer(Value):
    start: int
    end: int
    seconds: int | None
    """None where no change is possible."""


class Catalogue(Value):
    agencies: tuple[str, ...]
    zone: str
    dates: tuple[dt.date, dt.date] | None
    """The first and the last. None for lines whose times are our own estimates."""
    stops: tuple[Stop, ...]
    lines: tuple[Line, ...]
    patterns: tuple[Pattern, ...]
    calendars: tuple[Calendar, ...]
    transfers: tuple[Transfer, ...] = ()
    fare: Money | None = None
    shapes: tuple[int, ...] = ()
    """How many points each has."""


@dataclass(frozen=True)
class Trips:
    """A row for each trip of a pattern, and a column for each of its stops."""

    calendar: NDArray[np.int32]
    arrives: Seconds
    departs: Seconds


@dataclass(frozen=True, eq=False)
class Timetable:
    catalogue: Catalogue
    calendar: NDArray[np.int32]
    """Of each trip, pattern after pattern."""
    arrives: Seconds
    """At each stop of each trip."""
    departs: Seconds
    shape_points: NDArray[np.float64]

    @cached_property
    def trips(self) -> list[Trips]:
        found, trip, call = [], 0, 0
        for pattern in self.catalogue.patterns:
            calls = slice(call, call := call + pattern.trips * len(pattern.stops))
            arrives, departs = (times[calls].reshape(pattern.trips, -1) for times in (self.arrives, self.departs))
            found.append(Trips(self.calendar[trip : (trip := trip + pattern.trips)], arrives, departs))
        return found

    @cached_property
    def shapes(self) -> list[NDArray[np.float64]]:
        return np.split(self.shape_points, np.cumsum(self.catalogue.shapes, dtype=int))

    @cached_property
    def days_spanned(self) -> int:
        """How many midnights its longest service day passes."""
        return int(self.arrives.max()) // 86_400

    def running(self, date: dt.date) -> NDArray[np.bool_]:
        """For each calendar."""
        return np.array([calendar.runs(date) for calendar in self.catalogue.calendars])

    def to_bytes(self) -> bytes:
        catalogue = np.frombuffer(self.catalogue.model_dump_json().encode(), np.uint8)
        return packed(_HEADER, (catalogue, self.calendar, self.arrives, self.departs, self.shape_points), compression=3)

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        if (stored := unpacked(_HEADER, data, 5)) is None:
            raise ValueError("This timetable was stored in a form that this version cannot read. Import it again.")
        catalogue, *arrays = stored
        return cls(Catalogue.model_validate_json(catalogue.tobytes()), *arrays)
