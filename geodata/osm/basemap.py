"""Enough geometry to draw a city with no internet, as gzipped GeoJSON."""

import gzip
import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import numpy as np
import shapely
from shapely import Geometry
from shapely.geometry import mapping

from geodata.osm.extract import Extract, Feature
from geodata.osm.names import names_by_language
from geodata.osm.selectors import matches
from geodata.osm.water import Shores
from geodata.plane import Plane
from geodata.tables import table

TOLERANCE_METRES = 1
DECIMALS = 5
MIN_AREA = 20
# A browser loads the map whole. A large city keeps those nearest its middle.
MAX_SHAPES = {"building": 40_000, "path": 20_000}
LAYERS = ("green", "sea", "water", "building", "path", "road", "rail", "label")

_Key = tuple[str, str, str]


def base_map(extract: Extract, frame: Geometry) -> bytes:
    # Beyond the extract's own edge, a shore would be a guess.
    covered = shapely.box(*shapely.total_bounds([feature.shape for feature in extract.features]))
    frame = frame.intersection(covered) if covered.intersection(frame).area else frame
    shapely.prepare(frame)
    features = [feature for feature in extract.features if frame.intersects(feature.shape)]
    shores = Shores(frame, [feature.shape for feature in features if "building" in feature.tags])
    groups: dict[_Key, list[Geometry]] = defaultdict(list)
    groups["sea", "sea", ""].append(
        shores.sea([f for f in features if f.runs and matches(f.tags, "natural=coastline")])
    )
    for feature in features:
        if row := _row(feature):
            shape = shores.river(feature) if row["layer"] == "water" and feature.cut else feature.shape
            name = feature.tags.get("name", "") if row["layer"] == "road" else ""
            if shape.area or "line" in row:  # an area may be cut down to one wall
                groups[row["layer"], row["class"], name].append(shape)
    drawn = [
        _feature(shape, extract.plane, {"layer": layer, "class": kind} | ({"name": name} if name else {}))
        for (layer, kind, name), shapes in sorted(groups.items(), key=lambda item: (LAYERS.index(item[0][0]), item[0]))
        for shape in _tidied(shapes, frame, MAX_SHAPES.get(layer))
    ]
    collection = {"type": "FeatureCollection", "features": [*drawn, *_labels(features, frame, extract.plane)]}
    text = json.dumps(collection, ensure_ascii=False, separators=(",", ":"))
    return gzip.compress(text.encode(), compresslevel=6, mtime=0)


def _row(feature: Feature) -> dict[str, Any] | None:
    rules = table("osm_basemap")
    if not feature.runs or matches(feature.tags, rules["hidden"]):
        return None
    form = "area" if feature.cut or feature.shape.area else "line"
    return next((row for row in rules["rows"] if matches(feature.tags, row.get(form, ()))), None)


def _tidied(shapes: list[Geometry], frame: Geometry, limit: int | None) -> list[Geometry]:
    """Clipped and simplified, with lines joined end to end so that a street's name can run along it."""
    parts = shapely.get_parts(shapely.intersection(shapes, frame))
    dimensions = shapely.get_dimensions(parts)
    areas = parts[shapely.area(parts) >= MIN_AREA]
    lines = shapely.get_parts(
        shapely.line_merge(shapely.multilinestrings(parts[(dimensions == 1) & ~shapely.is_empty(parts)]))
    )
    kept = np.concatenate([shapely.orient_polygons(areas), lines])
    if limit and len(kept) > limit:
        kept = kept[np.argsort(shapely.distance(kept, frame.centroid), kind="stable")[:limit]]
    return list(shapely.simplify(kept, TOLERANCE_METRES))


def _labels(features: list[Feature], frame: Geometry, plane: Plane) -> Iterator[dict[str, Any]]:
    seen = set()
    for feature in features:
        if "name" not in feature.tags or feature.tags["name"] in seen:
            continue
        for rule in table("osm_basemap")["labels"]:
            if feature.shape.area >= rule.get("min_area", 0) and matches(feature.tags, rule["when"]):
                seen.add(feature.tags["name"])
                names = names_by_language(feature.tags)
                properties = {"layer": "label", "class": rule["class"], "name": feature.tags["name"]}
                properties |= {f"name_{language}": names[language] for language in ("en", "zh") if language in names}
                yield _feature(feature.shape.intersection(frame).representative_point(), plane, properties)
                break


def _feature(shape: Geometry, plane: Plane, properties: dict[str, str]) -> dict[str, Any]:
    geometry = mapping(shapely.transform(shape, lambda points: plane.degrees(points).round(DECIMALS)))
    return {"type": "Feature", "properties": properties, "geometry": geometry}
