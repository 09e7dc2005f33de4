"""Where a row is, and whether that is believable."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import shapely
import tzfpy

from geodata.datums import Point, metres_between
from geodata.placefiles.cells import BadCell, number, plain, shown

# How far from the middle of a file its rows may lie, where the city is new. Some Chinese cities are this large.
NEW_CITY_METRES = 500_000
CLOSE_METRES = 50_000
_SWAP = "Latitude and longitude look swapped"
_PART = r"(\d+(?:[.,]\d+)?)"
_DEGREES = re.compile(rf"(-?){_PART} ?(?:[°o度] ?(?:{_PART} ?['′分] ?(?:{_PART} ?(?:\"|″|′′|''|秒)?)?)?)?")
_SIDES = {"latitude": {"n": 1, "北纬": 1, "s": -1, "南纬": -1}, "longitude": {"e": 1, "东经": 1, "w": -1, "西经": -1}}


@dataclass(frozen=True)
class Surroundings:
    """Where the rows are expected to be."""

    centre: Point
    metres: float
    name: str

    def check(self, point: Point) -> None:
        away = metres_between(*point, *self.centre)
        where = f"{point[0]:g}, {point[1]:g} is {away / 1000:,.0f} km from {self.name}"
        if away > CLOSE_METRES and metres_between(*point[::-1], *self.centre) < min(self.metres, away / 4):
            raise BadCell(f"{where}. {_SWAP}: try {point[1]:g}, {point[0]:g}.")
        if away > self.metres:
            raise BadCell(f"{where}. Check its latitude and longitude.")


def middle(points: Sequence[Point]) -> Surroundings:
    """The spot that most of the points gather round."""
    sample = np.array(points[:: len(points) // 200 + 1])
    apart = metres_between(sample[:, :1], sample[:, 1:], sample[:, 0], sample[:, 1])
    crowd = (apart < CLOSE_METRES).sum(axis=1)
    # Of two equal crowds, one of them swapped, the real one is likelier to be on land.
    tied = [(lat, lon) for lat, lon in sample[crowd == crowd.max()].tolist()]
    centre = next((point for point in tied if not _at_sea(point)), tied[0])
    if _at_sea(centre) and abs(centre[1]) <= 90 and not _at_sea(centre[::-1]):
        return Surroundings(centre[::-1], NEW_CITY_METRES, "where it would be on land")
    return Surroundings(centre, NEW_CITY_METRES, "the other rows")


def _at_sea(point: Point) -> bool:
    return (tzfpy.get_tz(point[1], point[0]) or "Etc/").startswith("Etc/")


def row_point(cells: Mapping[str, str], geometry: Point | None) -> Point:
    lat, lon = geometry or _typed(cells)
    if 90 < abs(lat) <= 180 and abs(lon) <= 90:
        raise BadCell(f"the latitude {lat:g} is beyond 90. {_SWAP}: try {lon:g}, {lat:g}.")
    if not (abs(lat) <= 90 and abs(lon) <= 180):
        raise BadCell(f"{lat:g}, {lon:g} is out of range. Give latitude (to ±90) and longitude (to ±180) in degrees.")
    if lat == lon == 0:
        raise BadCell("0, 0 is no real position. Give its latitude and longitude.")
    return lat, lon


def _typed(cells: Mapping[str, str]) -> Point:
    if "lat" in cells or "lon" in cells:
        return _degrees(cells.get("lat", ""), "latitude"), _degrees(cells.get("lon", ""), "longitude")
    if pair := cells.get("lat_lon") or cells.get("lon_lat"):
        return _pair(pair, lat_first="lat_lon" in cells)
    if "wkt" in cells:
        shape = shapely.from_wkt(cells["wkt"], on_invalid="ignore") if cells["wkt"].count("(") < 1000 else None
        if not shape:
            raise BadCell(f"the geometry {shown(cells['wkt'])} is not WKT, such as POINT (24.94 60.17).")
        return shape.representative_point().y, shape.representative_point().x
    raise BadCell("it has no position: the latitude and longitude, or the geometry, are missing or unreadable.")


def _pair(text: str, *, lat_first: bool) -> Point:
    cleaned = plain(text).strip("()[] ")
    parts = next((parts for mark in (";", ", ", ",", " ") if len(parts := cleaned.split(mark)) == 2), None)
    if parts is None:
        raise BadCell(f"the coordinates {shown(text)} are not two numbers.")
    first, second = (part.strip() for part in parts)
    if not lat_first:
        first, second = second, first
    # One cell has no agreed order, so a number that cannot be a latitude settles it.
    if re.match(r"-?(9[1-9]|1\d\d)\b", first):
        first, second = second, first
    return _degrees(first, "latitude"), _degrees(second, "longitude")


def _degrees(text: str, what: str) -> float:
    """From 60.17, 60,17, 60.17° N or 60°10'12"N."""
    if not text:
        raise BadCell(f"the {what} is missing.")
    sides = "|".join(side for group in _SIDES.values() for side in group)
    cleaned = plain(text[:60]).replace("”", '"')
    side = re.search(f"^(?:{sides})|(?:{sides})$", cleaned)
    parts = _DEGREES.fullmatch(cleaned.replace(side[0], "").strip() if side else cleaned)
    if not parts:
        return number(text, f"the {what}")
    if side and side[0] not in _SIDES[what]:
        raise BadCell(f"the {what} is {shown(text)}. {_SWAP}.")
    whole, minutes, seconds = (number(part or "0", f"the {what}") for part in parts.groups()[1:])
    if max(minutes, seconds) >= 60:
        raise BadCell(f"the {what} {shown(text)} has 60 or more minutes or seconds.")
    sign = -1 if parts[1] else _SIDES[what][side[0]] if side else 1
    return sign * (whole + minutes / 60 + seconds / 3600)
