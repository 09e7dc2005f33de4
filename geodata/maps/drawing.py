"""What any map of a trip shows: each day's routes and numbered stops, in that day's colour."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from geodata.plane import LonLat
from geodata.records import Bbox
from geodata.tables import table
from planner.places import City
from planner.schedule import JOURNEY_KINDS, ScheduledDay, Visit

# A trip to one place still gets a neighbourhood around it.
_LEAST_MARGIN_DEGREES = 0.002


@dataclass(frozen=True)
class Line:
    points: tuple[LonLat, ...]
    colour: str
    dashed: bool
    """Where it follows no known street."""


@dataclass(frozen=True)
class Mark:
    visit: Visit
    day: int
    colour: str


@dataclass(frozen=True)
class Drawing:
    lines: tuple[Line, ...]
    marks: tuple[Mark, ...]
    bbox: Bbox


def day_colour(day: int) -> str:
    colours = table("map_look")["days"]
    return str(colours[day % len(colours)])


def drawing_of(
    days: Sequence[ScheduledDay],
    city: City,
    *,
    only: int | None = None,
    nowhere: Collection[str] = (),
    in_city: bool = False,
) -> Drawing:
    """Of every day, of `only` one, or with `in_city` of a tour's days in `city`.

    `nowhere` has the ids of places whose position is not known.
    """
    lines, stops, bases = [], [], {}
    for index, day in enumerate(days):
        shown = only in (None, index) and (not in_city or day.city in (None, city.id))
        visits = [visit for visit in day.stops if shown and visit.source_id not in nowhere]
        for previous, visit in zip((None, *visits), visits, strict=False):
            if visit.city:  # The hotel is on the map of its own city's days.
                continue
            if visit.leg and previous and not previous.city:
                route = visit.leg.route
                points = route.shape or ((previous.lon, previous.lat), (visit.lon, visit.lat))
                lines.append(Line(points, day_colour(index), route.estimated))
            if visit.number:
                stops.append(Mark(visit, index, day_colour(index)))
            elif visit.source_id not in bases:
                bases[visit.source_id] = Mark(visit, index, table("map_look")["ink"])
    marks = (*bases.values(), *stops)
    # An airport an hour away would shrink the days to a dot.
    in_town = [(mark.visit.lon, mark.visit.lat) for mark in marks if mark.visit.kind not in JOURNEY_KINDS]
    spots = [(mark.visit.lon, mark.visit.lat) for mark in marks] + [point for line in lines for point in line.points]
    spots = _around(in_town, spots) if in_town else spots
    lons, lats = zip(*(spots or [(city.lon, city.lat)]), strict=True)
    across, up = (max(_LEAST_MARGIN_DEGREES - (max(axis) - min(axis)) / 2, 0) for axis in (lons, lats))
    return Drawing(tuple(lines), marks, (min(lons) - across, min(lats) - up, max(lons) + across, max(lats) + up))


def _around(centre: list[LonLat], spots: list[LonLat]) -> list[LonLat]:
    lons, lats = zip(*centre, strict=True)
    reach = max((max(lons) - min(lons)) / 4, (max(lats) - min(lats)) / 4, 2 * _LEAST_MARGIN_DEGREES)
    west, south, east, north = min(lons) - reach, min(lats) - reach, max(lons) + reach, max(lats) + reach
    return [(lon, lat) for lon, lat in spots if west <= lon <= east and south <= lat <= north]
