"""A trip's route as a PNG, for link previews. It has no names on it, so it needs no font for any script."""

import io
import math
from collections.abc import Sequence

import numpy as np
from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

from geodata.maps.drawing import Drawing, Mark
from geodata.maps.ground import Feature, Ground, parts
from geodata.plane import LonLat, Plane
from geodata.tables import table

WIDTH, HEIGHT = 1200, 630
_MARGIN = 60
_MARK_RADIUS = 17
# Pillow does not smooth edges, so we draw larger and shrink.
SCALE = 2
_METRES_A_PIXEL_AT_ZOOM_0 = 156_543


class Canvas:
    """A map of this many pixels that holds a drawing, with its ground and its routes."""

    def __init__(self, drawing: Drawing, ground: Ground | None, width: int, height: int, margin: int = _MARGIN) -> None:
        west, south, east, north = drawing.bbox
        self.plane = Plane((west + east) / 2, (south + north) / 2)
        half_width, half_height = self.plane.metres((east, north))
        self.metres_a_pixel = float(max(half_width / (width / 2 - margin), half_height / (height / 2 - margin)))
        self.zoom = math.log2(_METRES_A_PIXEL_AT_ZOOM_0 * math.cos(math.radians(self.plane.lat)) / self.metres_a_pixel)
        self.image = Image.new("RGB", (width * SCALE, height * SCALE), table("map_look")["land"])
        self.draw = ImageDraw.Draw(self.image)
        corner = np.array([width, height]) * self.metres_a_pixel / 2
        west, south, east, north = self.plane.degrees([-corner, corner]).ravel()
        self.features = ground.within((west, south, east, north)) if ground else []
        self._ground(self.features)
        for line in drawing.lines:
            self.line(line.points, "white", 9)
        for line in drawing.lines:
            self.line(line.points, line.colour, 5)

    def _ground(self, features: list[Feature]) -> None:
        for style in table("map_look")["layers"]:
            rest = []
            for feature in features:
                layer, kind = feature["properties"]["layer"], feature["properties"].get("class")
                if layer != style["layer"] or kind not in style.get("classes", [kind]):
                    rest.append(feature)
                elif self.zoom >= style.get("from_zoom", 0):
                    for is_area, part in parts(feature["geometry"]):
                        if is_area:
                            self.area(part, style["colour"])
                        else:
                            self.line(part, style["colour"], style["width"] * 1.5 ** (self.zoom - 15))
            features = rest

    def pixels(self, points: Sequence[LonLat]) -> list[float]:
        centre, pixels_a_metre = np.array(self.image.size) / 2, SCALE / self.metres_a_pixel
        return list((self.plane.metres(points) * (pixels_a_metre, -pixels_a_metre) + centre).ravel().tolist())

    def line(self, points: Sequence[LonLat], colour: str, width: float) -> None:
        self.draw.line(self.pixels(points), colour, max(round(width * SCALE), 1), joint="curve")

    def area(self, rings: Sequence[Sequence[LonLat]], colour: str) -> None:
        # One outline that visits each hole and returns, which Pillow's even-odd filling leaves empty.
        outline = [point for ring in rings for point in (*ring, rings[0][0])]
        self.draw.polygon(self.pixels(outline), colour)

    def mark(self, mark: Mark) -> None:
        x, y = self.pixels([(mark.visit.lon, mark.visit.lat)])
        radius = _MARK_RADIUS * SCALE
        box = (x - radius, y - radius, x + radius, y + radius)
        self.draw.rounded_rectangle(box, radius if mark.visit.number else radius / 2.5, mark.colour, "white", 5)
        label = str(mark.visit.number or ("H" if mark.visit.kind == "hotel" else "S"))
        self.draw.text((x, y), label, "white", ImageFont.load_default(18 * SCALE), "mm", stroke_width=0.7)

    def credit(self, text: str) -> None:
        text = "©".join(map(anyascii, " ".join(text.split()).split("©")))[:160]
        corner, font = (self.image.width - 16, self.image.height - 12), ImageFont.load_default(13 * SCALE)
        left, top, *_ = self.draw.textbbox(corner, text, font, "rd")
        self.draw.rectangle((left - 16, top - 12, *self.image.size), "white")
        self.draw.text(corner, text, table("map_look")["ink"], font, "rd")


def picture(drawing: Drawing, *, basemap: bytes | None, credit: str) -> bytes:
    """`basemap` is gzipped GeoJSON."""
    canvas = Canvas(drawing, Ground(basemap) if basemap else None, WIDTH, HEIGHT)
    for mark in drawing.marks:
        canvas.mark(mark)
    if credit:
        canvas.credit(credit)
    png = io.BytesIO()
    canvas.image.reduce(SCALE).save(png, "PNG")
    return png.getvalue()
