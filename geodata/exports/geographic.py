"""GPX, KML and GeoJSON, in WGS-84: a point for each stop, hotel and station, and each day's way between them."""

import html
import json
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from geodata.exports.rows import Export, Row
from geodata.maps.drawing import day_colour
from geodata.placefiles.sheets import cell_text
from geodata.plane import LonLat


def _paths(export: Export) -> Iterator[tuple[int, list[LonLat]]]:
    for day in range(len(export.schedule.days)):
        points = [point for line in export.drawing(day).lines for point in line.points]
        if points:
            yield day, [point for point, before in zip(points, [None, *points], strict=False) if point != before]


def _name(row: Row) -> str:
    """A train's row is named for its journey, but its point is the station."""
    return cell_text(row.visit.name)


def _child(parent: Element, tag: str, text: str = "", **attributes: str) -> Element:
    element = SubElement(parent, tag, attributes)
    element.text = cell_text(text) or None
    return element


def _document(root: Element) -> bytes:
    indent(root)
    return bytes(tostring(root, "UTF-8", xml_declaration=True)) + b"\n"


def write_gpx(export: Export) -> bytes:
    root = Element("gpx", version="1.1", creator="Tripwright", xmlns="http://www.topografix.com/GPX/1/1")
    about = _child(root, "metadata")
    _child(about, "name", export.title)
    _child(about, "desc", export.attribution)
    for row in export.spots:
        point = _child(root, "wpt", lat=f"{row.visit.lat:.7f}", lon=f"{row.visit.lon:.7f}")
        if row.span and row.visit.number:
            _child(point, "time", row.span[0].isoformat())
        _child(point, "name", _name(row))
        _child(point, "desc", "\n".join([export.about(row), row.note]))
        _child(point, "type", row.visit.kind)
    for day, points in _paths(export):
        track = _child(root, "trk")
        _child(track, "name", export.day_label(day))
        segment = _child(track, "trkseg")
        for lon, lat in points:
            _child(segment, "trkpt", lat=f"{lat:.6f}", lon=f"{lon:.6f}")
    return _document(root)


def write_kml(export: Export) -> bytes:
    """A folder for each day, which Google My Maps makes a layer."""
    root = Element("kml", xmlns="http://www.opengis.net/kml/2.2")
    document = _child(root, "Document")
    _child(document, "name", export.title)
    _child(document, "description", html.escape(export.attribution))
    days, paths = range(len(export.schedule.days)), dict(_paths(export))
    for day in days:
        _style(document, day)
    for day in days:
        folder = _child(document, "Folder")
        _child(folder, "name", export.day_label(day))
        for row in (row for row in export.spots if row.day == day):
            mark = _placemark(folder, day, _name(row), export.about(row), row.note)
            _child(_child(mark, "Point"), "coordinates", f"{row.visit.lon:.7f},{row.visit.lat:.7f}")
        if day in paths:
            line = _child(_placemark(folder, day, export.day_label(day)), "LineString")
            _child(line, "tessellate", "1")
            _child(line, "coordinates", " ".join(f"{lon:.6f},{lat:.6f}" for lon, lat in paths[day]))
    return _document(root)


def _style(document: Element, day: int) -> None:
    style, colour = _child(document, "Style", id=f"day-{day + 1}"), day_colour(day)
    backwards = f"ff{colour[5:7]}{colour[3:5]}{colour[1:3]}"
    _child(_child(style, "IconStyle"), "color", backwards)
    line = _child(style, "LineStyle")
    _child(line, "color", backwards)
    _child(line, "width", "4")
    # The usual balloon would show the name as HTML.
    _child(_child(style, "BalloonStyle"), "text", "$[description]")


def _placemark(folder: Element, day: int, name: str, *lines: str) -> Element:
    mark = _child(folder, "Placemark")
    _child(mark, "name", name)
    # A description is HTML inside the XML, so its text is escaped twice.
    _child(mark, "description", html.escape("\n".join(filter(None, (name, *lines)))).replace("\n", "<br>"))
    _child(mark, "styleUrl", f"#day-{day + 1}")
    return mark


def write_geojson(export: Export) -> bytes:
    features = [
        _feature(
            "Point",
            (row.visit.lon, row.visit.lat),
            name=_name(row),
            kind=row.visit.kind,
            day=row.day + 1,
            number=row.visit.number,
            start=row.span[0].isoformat() if row.span else export.say.time(row.visit.start),
            end=row.span[1].isoformat() if row.span else export.say.time(row.visit.end),
            address=row.address or None,
            note=row.note or None,
            **{"marker-color": day_colour(row.day)},
        )
        for row in export.spots
    ]
    features += [
        _feature("LineString", points, kind="route", day=day + 1, stroke=day_colour(day))
        for day, points in _paths(export)
        if len(points) > 1
    ]
    collection = {"type": "FeatureCollection", "name": export.title, "attribution": export.attribution}
    return json.dumps(collection | {"features": features}, ensure_ascii=False).encode() + b"\n"


def _feature(shape: str, coordinates: object, **properties: object) -> dict[str, Any]:
    return {"type": "Feature", "geometry": {"type": shape, "coordinates": coordinates}, "properties": properties}
