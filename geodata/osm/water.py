"""Water whose outline is not closed in the file: the sea, which is mapped only by its coast, and cut rivers."""

import numpy as np
import shapely
from shapely import Geometry

from geodata.osm.extract import Feature

# More buildings than this to a square kilometre, and a stretch is land, whatever its shore suggests.
MAX_BUILDINGS_A_KM2 = 40
PROBE_METRES = 0.5
OVERSHOOT_METRES = 1


class Shores:
    """Cuts the frame along a shore and decides which of the pieces are water."""

    def __init__(self, frame: Geometry, buildings: list[Geometry]) -> None:
        self._frame = frame
        self._buildings = shapely.STRtree(shapely.centroid(buildings) if buildings else [])

    def sea(self, coastlines: list[Feature]) -> Geometry:
        """A coastline is drawn with the sea on its right."""
        shore = self._shore(coastlines)
        if not shore:
            return shapely.Polygon()
        segments = np.concatenate(
            [np.stack((run.points[:-1], run.points[1:]), 1) for f in coastlines for run in f.runs]
        )
        heading = segments[:, 1] - segments[:, 0]
        right = heading[:, ::-1] * (1, -1) * PROBE_METRES / np.maximum(np.hypot(*heading.T), 1e-9)[:, None]
        wet, dry = segments.mean(axis=1) + right, segments.mean(axis=1) - right
        return shapely.union_all(
            [
                piece
                for piece in self._pieces(shore)
                if shapely.contains_xy(piece, wet).sum() > shapely.contains_xy(piece, dry).sum()
                and self._is_bare(piece)
            ]
        )

    def river(self, feature: Feature) -> Geometry:
        """Banks have no direction, so the water is whatever lies along them and is not built on."""
        pieces = self._pieces(self._shore([feature]))
        bare = [piece for piece in pieces if self._is_bare(piece)]
        if len(bare) == len(pieces):  # nothing tells land from water
            return feature.shape if feature.shape.area else shapely.Polygon()
        # Land and water alternate, so of two bare neighbours the one that the banks enclose more is the water.
        water: list[Geometry] = []
        for piece in sorted(bare, key=lambda piece: -piece.intersection(feature.shape).area / piece.area):
            if not any(piece.intersection(other).length for other in water):
                water.append(piece)
        return shapely.union_all(water)

    def _shore(self, features: list[Feature]) -> list[Geometry]:
        lines = shapely.MultiLineString([run.points for feature in features for run in feature.runs])
        return [line for line in shapely.get_parts(shapely.line_merge(lines)) if line.intersects(self._frame)]

    def _pieces(self, shore: list[Geometry]) -> list[Geometry]:
        """A shore that stops inside the frame is carried on to its nearest side."""
        ends = [shapely.get_point(line, end) for line in shore if not line.is_closed for end in (0, -1)]
        rim = self._frame.buffer(OVERSHOOT_METRES, join_style="mitre").boundary
        links = [shapely.shortest_line(end, rim) for end in ends if self._frame.intersects(end)]
        pieces = shapely.get_parts(shapely.polygonize([shapely.union_all([self._frame.boundary, *shore, *links])]))
        return [piece for piece in pieces if self._frame.contains(piece.representative_point())]

    def _is_bare(self, piece: Geometry) -> bool:
        return bool(len(self._buildings.query(piece, "contains")) <= MAX_BUILDINGS_A_KM2 * piece.area / 1e6)
