"""A trip's route as a PNG, for link previews. It has no names on it, so it needs no font for any script."""

import gzip
import io
import json
import math
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from geodata.maps.drawing import Drawing, LonLat, Mark
from geodata.plane import Plane
from geodata.tables import table

WIDTH, HEIGHT = 1200, 630
_MARGIN = 60
_MARK_RADIUS = 17
# Pillow does not smooth edges, so we draw larger and shrink.
_SCALE = 2
_METRES_A_PIXEL_AT_ZOOM_0 = 156_543


class _Canvas:
    def __init__(self, drawing: Drawing) -> None:
        west, south, east, north = drawing.bbox
        self.plane = Plane((west + east) / 2, (south + north) / 2)
        half_width, half_height = self.plane.metres((east, north))
        metres_a_pixel = max(half_width / (WIDTH / 2 - _MARGIN), half_height / (HEIGHT / 2 - _MARGIN))
        self.zoom = math.log2(_METRES_A_PIXEL_AT_ZOOM_0 * math.cos(math.radians(self.plane.lat)) / metres_a_pixel)
        self.pixels_a_metre = np.array([1, -1]) * _SCALE / metres_a_pixel
        self.image = Image.new("RGB", (WIDTH * _SCALE, HEIGHT * _SCALE), table("map_look")["land"])
        self.draw = ImageDraw.Draw(self.image)

    def pixels(self, points: Sequence[LonLat]) -> list[float]:
        centre = np.array(self.image.size) / 2
        return list((self.plane.metres(points) * self.pixels_a_metre + centre).ravel().tolist())

    def line(self, points: Sequence[LonLat], colour: str, width: float) -> None:
        self.draw.line(self.pixels(points), colour, max(round(width * _SCALE), 1), joint="curve")

    def area(self, rings: Sequence[Sequence[LonLat]], colour: str) -> None:
        # One outline that visits each hole and returns, which Pillow's even-odd filling leaves empty.
        outline = [point for ring in rings for point in (*ring, rings[0][0])]
        self.draw.polygon(self.pixels(outline), colour)

    def mark(self, mark: Mark) -> None:
        x, y = self.pixels([(mark.visit.lon, mark.visit.lat)])
        radius = _MARK_RADIUS * _SCALE
        box = (x - radius, y - radius, x + radius, y + radius)
        self.draw.rounded_rectangle(box, radius if mark.visit.number else radius / 2.5, mark.colour, "white", 5)
        label = str(mark.visit.number or ("H" if mark.visit.kind == "hotel" else "S"))
        self.draw.text((x, y), label, "white", ImageFont.load_default(18 * _SCALE), "mm", stroke_width=0.7)

    def credit(self, text: str) -> None:
        text = "©".join(map(anyascii, " ".join(text.split()).split("©")))[:160]
        corner, font = (self.image.width - 16, self.image.height - 12), ImageFont.load_default(13 * _SCALE)
        left, top, *_ = self.draw.textbbox(corner, text, font, "rd")
        self.draw.rectangle((left - 16, top - 12, *self.image.size), "white")
        self.draw.text(corner, text, table("map_look")["ink"], font, "rd")


def picture(drawing: Drawing, *, basemap: bytes | None, credit: str) -> bytes:
    """`basemap` is gzipped GeoJSON."""
    canvas = _Canvas(drawing)
    if basemap:
        _draw_basemap(canvas, json.loads(gzip.decompress(basemap))["features"])
    for line in drawing.lines:
        canvas.line(line.points, "white", 9)
    for line in drawing.lines:
        canvas.line(line.points, line.colour, 5)
    for mark in drawing.marks:
        canvas.mark(mark)
    if credit:
        canvas.credit(credit)
    png = io.BytesIO()
    canvas.image.reduce(_SCALE).save(png, "PNG")
    return png.getvalue()


def _draw_basemap(canvas: _Canvas, features: list[dict[str, Any]]) -> None:
    for style in table("map_look")["layers"]:
        rest = []
        for feature in features:
            layer, kind = feature["properties"]["layer"], feature["properties"].get("class")
            if layer != style["layer"] or kind not in style.get("classes", [kind]):
                rest.append(feature)
            elif canvas.zoom >= style.get("from_zoom", 0):
                for is_area, part in _parts(feature["geometry"]):
                    if is_area:
                        canvas.area(part, style["colour"])
                    else:
                        canvas.line(part, style["colour"], style["width"] * 1.5 ** (canvas.zoom - 15))
        features = rest


def _parts(geometry: dict[str, Any]) -> Iterator[tuple[bool, Any]]:
    kind, coordinates = geometry["type"], geometry["coordinates"]
    if not kind.endswith("Point"):
        for part in coordinates if kind.startswith("Multi") else [coordinates]:
            yield kind.endswith("Polygon"), part
