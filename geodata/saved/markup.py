"""KML and GPX. One placemark that is wrong costs only itself."""

import io
import re
from collections.abc import Iterator
from statistics import fmean
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from geodata.datums import Point
from geodata.placefiles.cells import BadCell, number
from geodata.saved.places import SavedPlace, saved_place, without_markup
from geodata.uploads import Refused
from planner.jsontext import MAX_NESTING

MAX_ELEMENTS = 400_000
# Files made by hand or by a careless script have "Fish & Chips" in them.
_BARE_AMPERSAND = re.compile(r"(<!\[CDATA\[.*?(?:\]\]>|\Z))|&(?!#?\w+;)", re.DOTALL)


def markup_places(text: str, name: str) -> Iterator[SavedPlace]:
    root = _parse(text, name)
    if root.tag == "gpx":
        return _gpx(root)
    if root.tag not in ("kml", "document", "folder", "placemark"):
        raise Refused("other_xml", name=name)
    if root.find(".//networklink") is not None and root.find(".//placemark") is None:
        raise Refused("only_link", name=name)
    return map(_placemark, root.iter("placemark"))


def _parse(text: str, name: str) -> Element:
    """The tree, with tags in lower case and without namespaces, which differ by version and by program."""
    if text.count("<") > 4 * MAX_ELEMENTS:  # Two tags each, and as many again in descriptions.
        raise Refused("many_parts", name=name, most=MAX_ELEMENTS)
    source = io.StringIO(_BARE_AMPERSAND.sub(lambda found: found[1] or "&amp;", text.strip()))
    depth = count = 0
    try:
        for event, element in iterparse(source, ("start", "end")):
            depth, count = (depth + 1, count + 1) if event == "start" else (depth - 1, count)
            if depth > MAX_NESTING:
                raise Refused("too_deep", name=name, most=MAX_NESTING)
            if count > MAX_ELEMENTS:
                raise Refused("many_parts", name=name, most=MAX_ELEMENTS)
            element.tag = element.tag.rpartition("}")[2].lower()
    except DefusedXmlException:
        raise Refused("entities", name=name) from None
    except ParseError as error:
        raise Refused("bad_xml", name=name, line=error.position[0], cause=str(error).partition(":")[0]) from None
    return element


def _text(element: Element, path: str) -> str:
    found = element.find(path)
    return "" if found is None else "".join(found.itertext()).strip()


def _point(lat: str, lon: str) -> Point | None:
    try:
        return number(lat, "latitude"), number(lon, "longitude")
    except BadCell:
        return None


def _placemark(mark: Element) -> SavedPlace:
    point, line = None, False
    if spots := _coordinates(_text(mark, ".//point/coordinates")):
        point = spots[0]
    elif spots := _coordinates(_text(mark, ".//polygon//coordinates")):
        point = fmean(lat for lat, _ in set(spots)), fmean(lon for _, lon in set(spots))
    elif spots := _coordinates(_text(mark, ".//coordinates") or ",".join(_text(mark, ".//coord").split())):
        point, line = spots[0], True
    address = _text(mark, "address")
    note = without_markup(_text(mark, "description"))
    return saved_place(_text(mark, "name") or address, point, note=note, address=address, line=line)


def _coordinates(text: str) -> list[Point]:
    """Tuples of longitude, latitude and perhaps height."""
    tuples = (spot.split(",") for spot in " ".join(text.split()).replace(" ,", ",").replace(", ", ",").split()[:5000])
    return [point for spot in tuples if len(spot) > 1 and (point := _point(spot[1], spot[0]))]


def _gpx(root: Element) -> Iterator[SavedPlace]:
    """A route or a track gives its named points, or else the point where it starts."""
    for part in root:
        if part.tag == "wpt":
            yield _waypoint(part)
        elif part.tag in ("rte", "trk"):
            points = list(part.iter(f"{part.tag}pt"))
            named = [point for point in points if _text(point, "name")]
            yield from map(_waypoint, named)
            if not named:
                start = next(filter(None, map(_position, points)), None)
                yield saved_place(_text(part, "name"), start, note=_gpx_note(part), line=True)


def _position(point: Element) -> Point | None:
    return _point(point.get("lat", ""), point.get("lon", ""))


def _waypoint(point: Element) -> SavedPlace:
    return saved_place(_text(point, "name"), _position(point), note=_gpx_note(point))


def _gpx_note(element: Element) -> str:
    return _text(element, "desc") or _text(element, "cmt")
